"""Has the bots take turns through their wordings, by counting how often the record shows that the like was said."""

from functools import lru_cache
from zlib import crc32

from msgspec.structs import replace

from games.bots.bear_game.manners import MANNERS
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Ballot, Day, Phase, Statement
from games.rules.contract import Command

Opening = tuple[int, str, bool]  # a manner, the kind of command, and whether the speaker is its target

FIRST_STATEMENTS = 3  # with fewer, many games would begin alike
STARTS = 10_000  # far more than any list has wordings


def worded(mind: Mind, command: Command) -> Command:
    """Bots of one manner share their ways to open a line, and all share their ways to give a reason."""
    opening = (mind.seat % len(MANNERS), command.kind, command.target == mind.seat)
    openings = reasons = 0
    for day in mind.view.days:
        opened, given, answers = _heard(day)
        openings += opened.count(opening)
        reasons += given.count(command.option) + answers  # the record lacks an answer's reason, so it may be any
    game = _game_number(mind)
    turns = _start(game, f"{opening[0]} {command.kind} {opening[2]}") + openings, _start(game, command.option) + reasons
    # Negative numbers reach the voices' full lists.
    return replace(command, wording=(-1 - turns[0], -1 - turns[1]))


def _game_number(mind: Mind) -> int:
    """Differs between games. The bots' seeds differ too, so they can only agree on it once the record has begun."""
    first: tuple[Statement, ...] = ()
    for day in mind.view.days:
        first += day.statements[: FIRST_STATEMENTS - len(first)]
        if len(first) == FIRST_STATEMENTS:
            return _checksum(first)
    return int(mind.luck("wording") * 2**32)


@lru_cache(maxsize=256)
def _checksum(statements: tuple[Statement, ...]) -> int:
    return crc32(repr(tuple((said.seat, said.target) for said in statements)).encode())


def _start(game: int, key: str | None) -> int:
    return crc32(f"{key}".encode(), game) % STARTS


@lru_cache(maxsize=256)
def _heard(day: Day) -> tuple[list[Opening], list[str | None], int]:
    """A day's openings, its reasons, and how many questions were answered."""
    manners = len(MANNERS)
    ballots: list[Ballot] = []
    before: tuple[Ballot, ...] = ()
    for poll in day.polls:
        # Final words start from the ballots before them.
        ballots += [each for each in poll.ballots if poll.phase is not Phase.FINAL_WORDS or each not in before]
        before = poll.ballots
    answers = [(each.target % manners, f"answer_{each.topic}", False) for each in day.questions if each.answered]
    openings: list[Opening] = [(each.seat % manners, each.kind, each.target == each.seat) for each in day.statements]
    openings += [(each.seat % manners, "vote", each.target == each.seat) for each in ballots]
    reasons: list[str | None] = [each.reason for each in day.statements]
    reasons += [each.reason for each in ballots]
    return openings + answers, reasons, len(answers)
