"""How many players suspected each one, moment by moment, and each player's line in the chart of that."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext
from msgspec import Struct

from games.presenters.bear_game.chronicle import telling_polls
from games.rules.bear_game.record import ATTACKS, Day, Saying, leaving_of

DAYLIGHT = 0.75  # the share of a day's width that comes before its night

Suspects = dict[int, int]  # each living player's suspect, if they have one
Point = tuple[str, str]  # percentages of the plot, as text that no locale reformats


class Reading(Struct, frozen=True):
    """The table's mind at the end of a day's talk, or of one of its polls."""

    day: int
    at: float  # in days from the start
    suspects: Suspects
    living: frozenset[int]

    def count(self, seat: int) -> int:
        return sum(suspect == seat for suspect in self.suspects.values())

    def share(self, seat: int) -> float:
        return self.count(seat) / (len(self.living) - 1)


class Curve(Struct, frozen=True):
    line: str
    area: str
    end: Point
    peak: Point
    most: int  # who suspected them at the peak
    spoken: str


def readings(days: Sequence[Day], players: int) -> list[Reading]:
    """A player's suspect is whom they last accused, named or voted for, until they defend them or either is out."""
    living: frozenset[int] = frozenset(range(players))
    taken: list[Reading] = []
    for day in days:
        last = taken[-1].suspects if taken else {}
        minds = list(_minds(day, {seat: other for seat, other in last.items() if {seat, other} <= living}, living))
        for number, suspects in enumerate(minds, 1):
            taken.append(Reading(day.number, day.number - 1 + DAYLIGHT * number / len(minds), suspects, living))
        living = living.difference(leaving.seat for leaving in day.leavings)
    return taken


def _minds(day: Day, suspects: Suspects, living: frozenset[int]) -> Iterator[Suspects]:
    """After the day's first step of talk, and after each poll. Once ballots are open, they outweigh words."""
    for said in day.statements:
        if said.step != day.statements[0].step:
            break
        if said.kind in ATTACKS and said.target is not None and said.target in living:
            suspects[said.seat] = said.target
        elif said.kind == Saying.DEFEND and suspects.get(said.seat) == said.target:
            del suspects[said.seat]
    yield suspects
    for poll in telling_polls(day):
        suspects = suspects | {ballot.seat: ballot.target for ballot in poll.ballots}
        yield suspects


def curve(seat: int, taken: Sequence[Reading], days: Sequence[Day]) -> Curve:
    def point(at: float, share: float) -> Point:
        return f"{100 * at / len(days):.1f}", f"{100 - 100 * share:.1f}"

    def highest(among: Sequence[Reading]) -> Reading:
        return max(among, key=lambda reading: reading.share(seat))

    lived = [reading for reading in taken if seat in reading.living]
    last, peak = lived[-1], highest(lived)
    points = [point(0, 0), *(point(reading.at, reading.share(seat)) for reading in lived)]
    if (left := leaving_of(days, seat)) is None or left.at_night:
        points.append(point(last.day, last.share(seat)))
    line = " ".join(map(",".join, points))
    daily = [highest([each for each in lived if each.day == day]) for day in range(1, last.day + 1)]
    spoken = gettext("Day %(day)d: %(count)d of %(others)d.")
    return Curve(
        line=line,
        area=f"{line} {points[-1][0]},100",
        end=points[-1],
        peak=point(peak.at, peak.share(seat)),
        most=peak.count(seat),
        spoken=" ".join(
            spoken % {"day": each.day, "count": each.count(seat), "others": len(each.living) - 1} for each in daily
        ),
    )
