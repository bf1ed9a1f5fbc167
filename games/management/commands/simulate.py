import argparse
import json
from collections.abc import Callable
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser
from msgspec import inspect
from tqdm import tqdm

from games.odds import settle_settings
from games.odds.intervals import Figure
from games.odds.simulation import BLUFF_BOTS, RACE_BOTS, BluffTrial, RaceTrial, Trial, simulate
from games.rules.bear_game.game import BearGame
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import Preset
from games.rules.contract import AnyGame
from games.rules.registry import GAMES

MOST_GAMES = 10_000_000
MOST_WORKERS = 256


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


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
                how = {"type": str.lower, "choices": values}
            case inspect.UnionType():
                how = {"type": _number_or_none, "metavar": "N|none"}
            case _:
                how = {"type": _number, "metavar": "N"}
        group.add_argument(
            _flag(field.name), default=argparse.SUPPRESS, help=f"default: {field.default}".lower(), **how
        )


def _settings(game: AnyGame, options: dict[str, Any]) -> Any:
    given = {name: options[name] for name in game.settings_type.__struct_fields__ if name in options}
    by_hand = given.keys() & {"energy_cap", "start"}
    if by_hand and given.setdefault("preset", Preset.CUSTOM) != Preset.CUSTOM:
        raise CommandError(f"--preset {given['preset']} sets {_flag(min(by_hand))} itself; leave one of them out.")
    settings = settle_settings(game.key, game.load_settings(given), options["players"])
    if refusals := game.check_settings(settings, options["players"]):
        raise CommandError(f"{_flag(refusals[0].field or 'players')}: {refusals[0]}")
    return settings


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

        def add_game(key: str, players: int) -> argparse.ArgumentParser:
            sub = games.add_parser(key, help=GAMES[key].title, usage=argparse.SUPPRESS)
            sub.add_argument("--players", type=_number, default=players, help="default: %(default)s")
            sub.add_argument("--games", type=_count_up_to(MOST_GAMES), default=2000, help="default: %(default)s")
            sub.add_argument("--seed", type=_number, default=1, help="default: %(default)s")
            sub.add_argument("--workers", type=_count_up_to(MOST_WORKERS), help="default: one for each core")
            sub.add_argument("--json", action="store_true", help="print one JSON object")
            _add_setting_flags(sub, GAMES[key])
            return sub

        race = add_game(BearRush.key, players=4)
        race.add_argument("--bots", type=str.lower, choices=RACE_BOTS, default="roll", help="default: %(default)s")
        race.add_argument("--challenger", type=str.lower, choices=RACE_BOTS, help="a different bot for one seat")
        bluff = add_game(BearGame.key, players=7)
        for flag in ("--human-bots", "--bear-bots"):
            bluff.add_argument(flag, type=str.lower, choices=BLUFF_BOTS, default="smart", help="default: %(default)s")

    def handle(self, *args: Any, **options: Any) -> None:
        game, players, games, seed = GAMES[options["game"]], options["players"], options["games"], options["seed"]
        settings = _settings(game, options)
        trial: Trial
        if game.key == BearRush.key:
            trial = RaceTrial(settings, players, options["bots"], options["challenger"])
        else:
            trial = BluffTrial(settings, players, options["human_bots"], options["bear_bots"])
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
        usual = msgspec.to_builtins(game.settings_type())
        changed = [f"{name} {value}" for name, value in msgspec.to_builtins(settings).items() if value != usual[name]]
        heading = [f"players {players}", *changed, f"games {games}", f"seed {seed}"]
        self.stdout.write(f"{game.title}: {', '.join(heading).replace('_', ' ').lower()}\n{_table(figures)}")
