"""The games that the site offers. Shared code reaches a game only through here."""

import pkgutil
from importlib import import_module
from typing import Any

from games import definitions
from games.bots.contract import Bot, Level
from games.definitions.contract import GameDefinition, League, Text
from games.odds.contract import Experiment, Odds
from games.rules.contract import AnyGame, Refusal

DEFINITIONS: dict[str, GameDefinition] = {}  # by key, in the order that pages list them


def register(game: GameDefinition) -> None:
    """Called for each module in `games/definitions/`. A game kept elsewhere calls it from its app's `ready`."""
    if taken := {game.key} & DEFINITIONS.keys() or game.leagues.keys() & leagues().keys():
        raise ValueError(f"Another game has registered {min(taken)!r}.")
    if sorted(rules.version for rules in game.earlier_rules) != list(range(1, game.rules.version)):
        raise ValueError(f"{game.key} must keep each version of its rules before {game.rules.version}.")
    listed = sorted([*DEFINITIONS.values(), game], key=lambda each: each.position)
    DEFINITIONS.clear()
    DEFINITIONS.update({each.key: each for each in listed})


def rules_for(game_key: str, version: int | None = None) -> AnyGame:
    """The rules that a stored match began under, or with no `version` those for a new one."""
    game = DEFINITIONS[game_key]
    return game.rules if version is None else game.versions[version]


def bot_for(game_key: str, level: Level | str) -> Bot:
    return DEFINITIONS[game_key].bots[Level(level)]


def settle_settings(game_key: str, settings: Any, players: int) -> Any:
    """What a match of that size really starts with."""
    return DEFINITIONS[game_key].odds.settle(settings, players)


def estimate(game_key: str, settings: Any, players: int, bots: int = 0) -> Odds:
    """The odds for `players` seats, of which `bots` are bots. Raises Refusal if the table cannot be played.

    It takes seconds for a table that has an `experiment_for` it.
    """
    return DEFINITIONS[game_key].odds.estimate(_playable(game_key, settings, players), players, bots)


def experiment_for(game_key: str, settings: Any, players: int) -> Experiment | None:
    """What must be simulated to know a table's odds. None if they are at hand, or the table cannot be played."""
    try:
        return DEFINITIONS[game_key].odds.experiment(_playable(game_key, settings, players), players)
    except Refusal:
        return None


def _playable(game_key: str, settings: Any, players: int) -> Any:
    settings = settle_settings(game_key, settings, players)
    if refusals := rules_for(game_key).check_settings(settings, players):
        raise refusals[0]
    return settings


def leagues() -> dict[str, League]:
    return {name: league for game in DEFINITIONS.values() for name, league in game.leagues.items()}


def role_names() -> dict[str, Text]:
    return {role: name for game in DEFINITIONS.values() for role, name in game.roles.items()}


for _module in pkgutil.iter_modules(definitions.__path__, f"{definitions.__name__}."):
    if _game := getattr(import_module(_module.name), "DEFINITION", None):
        register(_game)
