import argparse
import json
from collections.abc import Callable
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser
from msgspec import inspect
from tqdm import tqdm

from games.definitions.contract import GameDefinition
from games.forms.keys import read_key, read_keys
from games.odds.intervals import Figure
from games.odds.simulation import simulate
from games.registry import DEFINITIONS
from games.rules.contract import AnyGame

MOST_GAMES = 10_000_000
MOST_WORKERS = 256


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _shown(value: object) -> str:
    return ("+".join(value) or "none") if isinstance(value, tuple) else str(value)


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None


def _number_or_none(text: str) -> int | None:
    return None if text.lower() == "none" else _number(text)


def _count_up_to(most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not 1 <= (count := _number(text)) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most}")
        return count

    return parse


class _Players(argparse.Action):
    """Tells a number that was typed from the default, which may give way to the settings."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        namespace.players, namespace.players_given = values, True


def _add_setting_flags(parser: argparse.ArgumentParser, game: AnyGame) -> None:
    """One flag for each field of the game's settings. A flag that is not given stays out of the options."""
    group = parser.add_argument_group("game settings")
    for field in msgspec.structs.fields(game.settings_type):
        how: dict[str, Any]
        match inspect.type_info(field.type):
            case inspect.BoolType():
                how = {"action": argparse.BooleanOptionalAction}
            case inspect.EnumType(cls=choices):
                how = {"type": str.lower, "choices": [choice.value for choice in choices]}
            case inspect.LiteralType(values=values):
                how = {"type": read_key, "choices": values}
            case inspect.StrType() if field.name == "dusk_zone":
                how = {"metavar": "ZONE"}
            case inspect.StrType():
                how = {"type": read_key, "metavar": "NAME"}
            case inspect.VarTupleType():
                how = {"type": read_keys, "action": "extend", "metavar": "NAME,NAME"}
            case inspect.UnionType():
                how = {"type": _number_or_none, "metavar": "N|none"}
            case _:
                how = {"type": _number, "metavar": "N"}
        group.add_argument(
            _flag(field.name), default=argparse.SUPPRESS, help=f"default: {_shown(field.default)}".lower(), **how
        )


def _settings_and_players(game: GameDefinition, options: dict[str, Any]) -> tuple[Any, int]:
    rules, players = game.rules, options["players"]
    given = {name: options[name] for name in rules.settings_type.__struct_fields__ if name in options}
    try:
        given = game.odds.settings_from_flags(given)
    except ValueError as contradiction:
        raise CommandError(contradiction) from None
    settings = rules.load_settings(given)
    if not options.get("players_given"):
        players = max(players, rules.fewest_players(settings))
    settings = game.odds.settle(settings, players)
    if refusals := rules.check_settings(settings, players):
        raise CommandError(f"{_flag(refusals[0].field or 'players')}: {refusals[0]}")
    return settings, players


def _table(figures: dict[str, Figure]) -> str:
    lines = [f"{'':26}{'Result':>8}   95% interval"]
    for name, figure in figures.items():
        value, low, high = (format(number, ".2f" if name.startswith("mean_") else ".2%") for number in figure)
        lines.append(f"{name.replace('_', ' ').capitalize():26}{value:>8}   {low} to {high}")
    return "\n".join(lines)


class Command(BaseCommand):
    help = "Play many games between bots by the real rules, and print how they went."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.usage = argparse.SUPPRESS  # so that an error is one line
        games = parser.add_subparsers(dest="game", required=True, prog=parser.prog)

        for game in DEFINITIONS.values():
            sub = games.add_parser(game.key, help=game.rules.title, usage=argparse.SUPPRESS)
            usual = "default: %(default)s, or more if the settings need them"
            sub.add_argument("--players", type=_number, default=game.odds.usual_players, action=_Players, help=usual)
            sub.add_argument("--games", type=_count_up_to(MOST_GAMES), default=2000, help="default: %(default)s")
            sub.add_argument("--seed", type=_number, default=1, help="default: %(default)s")
            sub.add_argument("--workers", type=_count_up_to(MOST_WORKERS), help="default: one for each core")
            sub.add_argument("--json", action="store_true", help="print one JSON object")
            _add_setting_flags(sub, game.rules)
            game.odds.add_flags(sub)

    def handle(self, *args: Any, **options: Any) -> None:
        game, games, seed = DEFINITIONS[options["game"]], options["games"], options["seed"]
        settings, players = _settings_and_players(game, options)
        try:
            trial = game.odds.trial(settings, players, options)
        except ValueError as misfit:
            raise CommandError(misfit) from None
        try:
            with tqdm(total=games, unit="game", leave=False) as bar:
                figures = simulate(trial, games, seed, options["workers"], bar.update)
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last game.", returncode=130) from None
        if options["json"]:
            report = {
                "game": game.key,
                "games": games,
                "seed": seed,
                **{name: figure.value for name, figure in figures.items()},
                "intervals": {name: [figure.low, figure.high] for name, figure in figures.items()},
                **msgspec.to_builtins(trial),
            }
            self.stdout.write(json.dumps(report))
            return
        usual = msgspec.to_builtins(game.rules.settings_type())
        changed = [
            f"{name} {_shown(value)}" for name, value in msgspec.to_builtins(settings).items() if value != usual[name]
        ]
        heading = [f"players {players}", *changed, f"games {games}", f"seed {seed}"]
        self.stdout.write(f"{game.rules.title}: {', '.join(heading).replace('_', ' ').lower()}\n{_table(figures)}")
