"""Makes a date's case from games between hard bots."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from games.bots.bear_game import hard_bot
from games.bots.playout import play_out
from games.cases.case import Case, CaseDay, Claim
from games.cases.clues import clues_of, sets_that_fit
from games.cases.proof import cited, hints_of, proof_of
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.record import GURU, Day
from games.rules.bear_game.role import bears_of
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import State
from games.rules.contract import Seating


class Grade(NamedTuple):
    players: int
    bears: int
    clues: range  # in its proof


# From Monday. Each is met by about one game in 8 to 20.
WEEK = (
    Grade(6, 2, range(3, 7)),
    Grade(7, 2, range(6, 8)),
    Grade(7, 2, range(8, 10)),
    Grade(9, 3, range(9, 10)),
    Grade(9, 3, range(10, 12)),
    Grade(10, 3, range(10, 14)),
    Grade(12, 3, range(11, 19)),
)
PATIENCE = 400  # seats dealt, after which the nearest case will do

_RULES = BearGame()


def make_case(day: date, animals: Sequence[str]) -> Case:
    """The same for one date, for as long as the bots stay the same."""
    rng, grade = Random(f"case:{day.isoformat()}"), WEEK[day.weekday()]
    players = tuple(rng.sample(animals, grade.players))
    nearest: tuple[int, Case] | None = None
    dealt = 0
    while nearest is None or (nearest[0] and dealt < PATIENCE):
        dealt += grade.players
        case = _case_in_game(day, players, grade.bears, rng)
        if case and (proof := proof_of(case)) and len(cited(proof)) >= WEEK[0].clues.start and hints_of(case):
            miss = min(abs(len(cited(proof)) - wanted) for wanted in grade.clues)
            nearest = nearest if nearest and nearest[0] <= miss else (miss, case)
    return nearest[1]


def _case_in_game(day: date, players: tuple[str, ...], bears: int, rng: Random) -> Case | None:
    """Up to the first morning at which one set of bears fits, if the five facts hold until then."""
    for state in _mornings(len(players), bears, rng):
        answer = bears_of(state.cast.roles)
        case = Case(day, players, bears, answer, tuple(map(_public, state.days[:-1])))
        fitting = sets_that_fit(case, clues_of(case))
        if answer not in fitting:
            return None
        if len(fitting) == 1:
            return case
    return None


def _mornings(players: int, bears: int, rng: Random) -> Iterator[State]:
    seats = tuple(range(players))
    state, _events = _RULES.start(Settings(bears=bears), Seating(players, seats), rng)
    seed = rng.getrandbits(32)
    for _command, after, events in play_out(
        _RULES, state, dict.fromkeys(seats, hard_bot), lambda _: seed, lambda _: rng
    ):
        if after.nights and any(event.kind == "day_began" for event in events):
            yield after


def _public(day: Day) -> CaseDay:
    claims = (
        Claim(said.seat, said.role, said.target if said.role == GURU else None) for said in day.statements if said.role
    )
    return CaseDay(
        claims=tuple(dict.fromkeys(claims)),
        ballots=tuple(sorted((ballot.seat, ballot.target) for ballot in day.polls[-1].ballots)),
        voted_out=day.voted_out,
        killed=day.killed,
        bears_reported=day.report.bears if day.report else None,
    )
