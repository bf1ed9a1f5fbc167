"""What everyone is told of a case: the players round the fire, and each day's record. None of it reads the answer."""

from math import cos, hypot, sin, tau

from django.utils.translation import gettext, ngettext
from msgspec import Struct

from games.cases.case import GURU, Case, CaseDay, Claim
from games.presenters.daily.sentences import name, names

RADIUS = 39  # of the ring, in hundredths of its box, as in daily.css
FACE_CLEARANCE = 10


class Face(Struct, frozen=True):
    seat: int
    name: str
    avatar: str
    out_on: int | None  # a day
    killed: bool


class Votes(Struct, frozen=True):
    avatar: str
    name: str
    voters: str


class ToldDay(Struct, frozen=True):
    number: int
    claims: list[str]
    votes: list[Votes]
    outcome: list[str]
    arrows: list[str]  # SVG paths


def faces(case: Case) -> list[Face]:
    out_on = {seat: number for number, day in enumerate(case.days, 1) for seat in (day.voted_out, day.killed)}
    killed = {day.killed for day in case.days}
    return [
        Face(seat, name(case, seat), player.lower(), out_on.get(seat), seat in killed)
        for seat, player in enumerate(case.players)
    ]


def told_days(case: Case) -> list[ToldDay]:
    return [
        ToldDay(
            number,
            [_claim(case, claim) for claim in day.claims],
            _votes(case, day),
            _outcome(case, day),
            [_arrow(len(case.players), *ballot) for ballot in day.ballots],
        )
        for number, day in enumerate(case.days, 1)
    ]


def _claim(case: Case, claim: Claim) -> str:
    who = {"name": name(case, claim.seat)}
    if claim.role != GURU:
        return gettext("%(name)s claims to be the Healer.") % who
    if claim.names is None:
        return gettext("%(name)s claims to be the Guru.") % who
    return gettext("%(name)s claims to be the Guru, and names %(other)s.") % (who | {"other": name(case, claim.names)})


def _votes(case: Case, day: CaseDay) -> list[Votes]:
    voters: dict[int, list[int]] = {}
    for seat, target in day.ballots:
        voters.setdefault(target, []).append(seat)
    most_first = sorted(voters.items(), key=lambda pair: -len(pair[1]))
    return [Votes(case.players[target].lower(), name(case, target), names(case, seats)) for target, seats in most_first]


def _outcome(case: Case, day: CaseDay) -> list[str]:
    lines = [gettext("Nobody was voted out."), gettext("Nobody was killed in the night.")]
    if day.voted_out is not None:
        lines[0] = gettext("%(name)s was voted out.") % {"name": name(case, day.voted_out)}
    if day.killed is not None:
        lines[1] = gettext("%(name)s was killed in the night.") % {"name": name(case, day.killed)}
    if (count := day.bears_reported) is not None:
        report = ngettext("Status report: %(count)d bear is alive.", "Status report: %(count)d bears are alive.", count)
        lines.append(report % {"count": count})
    return lines


def _arrow(players: int, voter: int, target: int) -> str:
    """It bends to one side, so that two who vote for each other have an arrow each."""
    (x1, y1), (x2, y2) = (_place(players, seat) for seat in (voter, target))
    bend = ((x1 + x2) * 0.3 + 20 + (y2 - y1) * 0.06, (y1 + y2) * 0.3 + 20 - (x2 - x1) * 0.06)
    return "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
        *_clear_of(x1, y1, bend), *bend, *_clear_of(x2, y2, bend)
    )


def _place(players: int, seat: int) -> tuple[float, float]:
    return 50 + RADIUS * sin(tau * seat / players), 50 - RADIUS * cos(tau * seat / players)


def _clear_of(x: float, y: float, towards: tuple[float, float]) -> tuple[float, float]:
    share = FACE_CLEARANCE / hypot(towards[0] - x, towards[1] - y)
    return x + (towards[0] - x) * share, y + (towards[1] - y) * share
