"""Rebuild the .hex files here: `python extract.py /usr/share/fonts/X11/misc`."""

import sys
import unicodedata
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

CELLS = {
    "5x8": (5, 8),
    "6x10": (6, 10),
    "6x13": (6, 13),
    "7x13B": (7, 13),
    "9x15B": (9, 15),
    "10x20": (10, 20),
}
# Latin, Greek and Cyrillic; then punctuation, currency, arrows, mathematics and a few symbols.
BLOCKS = ((0x21, 0x24F), (0x370, 0x4FF), (0x1E00, 0x1EFF), (0x2010, 0x20AF))
SYMBOLS = "№™←↑→↓−√∞≈≠≤≥□▲▶▼◀●★☺♠♣♥♦♪"


def extract(source: Path, width: int, height: int) -> str:
    font = ImageFont.truetype(source, height, layout_engine=ImageFont.Layout.BASIC)

    def bitmap(character: str) -> bytes:
        cell = Image.new("1", (width, height))
        ImageDraw.Draw(cell).text((0, 0), character, font=font, fill=1)
        return cell.tobytes()

    missing = bitmap("\u4e00")
    wanted = [chr(code) for first, last in BLOCKS for code in range(first, last + 1)]
    return "".join(
        f"{ord(character):04X}:{rows.hex().upper()}\n"
        for character in (*wanted, *SYMBOLS)
        if unicodedata.category(character)[0] in "LNPS"
        and any(rows := bitmap(character))
        and (rows != missing or character == "?")
    )


if __name__ == "__main__":
    for name, cell in CELLS.items():
        glyphs = extract(Path(sys.argv[1], f"{name}.pcf.gz"), *cell)
        Path(__file__).with_name(f"{name}.hex").write_text(glyphs, encoding="ascii")
