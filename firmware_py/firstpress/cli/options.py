"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ConfigFile = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="The box's TOML file.")
]
DataDir = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        metavar="DIR",
        envvar="FIRSTPRESS_DATA_DIR",
        help="Where games, settings and packs are kept.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

BOX_CONFIG = Path("/etc/firstpress/config.toml")


def data_dir_or_default(chosen: Path | None) -> Path:
    import platformdirs

    return chosen or platformdirs.user_data_path("firstpress", appauthor=False)


def config_or_default(chosen: Path | None) -> Path | None:
    return chosen or (BOX_CONFIG if BOX_CONFIG.exists() else None)
