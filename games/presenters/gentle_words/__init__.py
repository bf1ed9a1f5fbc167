"""What a family table says instead. Only the gentle side is marked, so a message that has gone is noticed.

| Elsewhere | At a family table |
|---|---|
| kill, die, victim | carry off |
| attack, which may still fail | go for |
| alive, living | still in |
| eat, meal | catch |
"""

import pkgutil
from importlib import import_module

from config.patches.wordings import Rewording

GENTLE_WORDS: Rewording = {
    harsh: gentle
    for game in pkgutil.iter_modules(__path__, f"{__name__}.")
    for harsh, gentle in import_module(game.name).WORDS.items()
}
