"""The games on the menu, in order."""

from typing import Any

from firstpress.table.games.kwirky import KwirkyMode
from firstpress.table.games.mode import Mode
from firstpress.table.games.plain import PlainMode
from firstpress.table.games.riddle_wizard import RiddleWizardMode

_ALL: tuple[Mode[Any], ...] = (RiddleWizardMode(), KwirkyMode(), PlainMode())
MODES = {mode.name: mode for mode in _ALL}
