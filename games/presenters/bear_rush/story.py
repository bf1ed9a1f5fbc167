"""A race in two charts, its turning points, and each racer's luck."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from msgspec import Struct

from games.presenters.bear_rush.chart import Mark, chart_of
from games.presenters.bear_rush.narration import CARD_NAMES
from games.presenters.bear_rush.trail_story import trail_grid
from games.presenters.scene import Fragment, isolated, sentence
from games.records.format import Entry
from games.rules.bear_rush.pieces import Card
from games.rules.bear_rush.state import View
from games.snapshots.types import Seat

NEAR_MISS = 3  # squares between the bear and a racer it did not catch
MOST_NEAR_MISSES = 12
MOST_CARD_MARKS = 150
BEAR = "bear"


class Moment(Struct, frozen=True):
    kind: str  # "near", "eaten" or "escaped"
    entry: int
    seat: int
    round: int
    squares: int  # by how much it was missed, or where it ended


class Course:
    """What a race's log says of each round."""

    def __init__(self, view: View, entries: Sequence[Entry]) -> None:
        self.bear = [view.settings.bear_start]
        self.squares = [[view.settings.start] for _ in view.racers]
        self.cards: list[tuple[int, int, Card]] = []  # seat, round, card
        self.endings: list[Moment] = []
        self._bear_entries = [0]
        for number, entry in enumerate(entries):
            for event in entry.events:
                data = event.data
                if event.kind in ("roll", "custom", "draw", "trail"):
                    self.squares[data["seat"]].append(data["square"])
                    if data.get("card"):
                        self.cards.append((data["seat"], data["round"], Card(data["card"])))
                elif event.kind == "bear":
                    self.bear.append(data["square"])
                    self._bear_entries.append(number)
                elif event.kind in ("eaten", "escaped"):
                    self.endings.append(Moment(event.kind, number, data["seat"], data["round"], data["square"]))

    def leads(self, seat: int) -> list[int]:
        """After the bear's move. It has none in the round in which someone escapes."""
        last = len(self.bear) - 1
        return [square - self.bear[min(round_, last)] for round_, square in enumerate(self.squares[seat])]

    def near_misses(self) -> list[Moment]:
        """The closest call of each spell with the bear at a racer's heels."""
        misses = []
        for seat in range(len(self.squares)):
            leads = enumerate(self.leads(seat)[: len(self.bear)])
            for close, spell in groupby(leads, key=lambda pair: 0 < pair[1] <= NEAR_MISS):
                if close:
                    round_, lead = min(spell, key=lambda pair: pair[1])
                    misses.append(Moment("near", self._bear_entries[round_], seat, round_, lead))
        return misses


def story(match_id: str, view: View, seats: Sequence[Seat], entries: Sequence[Entry]) -> Fragment:
    course = Course(view, entries)
    misses = course.near_misses()
    closest = sorted(misses, key=lambda miss: miss.squares)[:MOST_NEAR_MISSES]
    moments = [(m, _told(m, seats[m.seat])) for m in sorted(closest + course.endings, key=lambda m: m.entry)]
    cards = course.cards if len(course.cards) <= MOST_CARD_MARKS else []
    marks = [Mark("card", seat, round_, gettext(CARD_NAMES[card])) for seat, round_, card in cards]
    marks += [Mark(moment.kind, moment.seat, moment.round, text) for moment, text in moments]
    squares: dict[int | str, Sequence[int]] = {seat.number: course.squares[seat.number] for seat in seats}
    leads: dict[int | str, Sequence[int]] = {seat.number: course.leads(seat.number) for seat in seats}
    drawn = Counter((seat, card) for seat, _, card in course.cards)
    context = {
        "match_id": match_id,
        "race": chart_of({**squares, BEAR: course.bear}, marks, view.settings.end_line, view.settings.bear_start),
        "chase": chart_of({**leads, BEAR: [0] * len(course.bear)}, marks),
        "seats": seats,
        "grid": trail_grid(view, seats, entries) if view.trails else None,
        "cards_marked": cards == course.cards,
        "moments": [(moment, seats[moment.seat], text) for moment, text in moments],
        "luck": [
            {
                "seat": seat,
                "cards": [
                    (f"card-{card}", gettext(name), drawn[seat.number, card])
                    for card, name in CARD_NAMES.items()
                    if drawn[seat.number, card]
                ],
                "dice": view.racers[seat.number].dice_used,
                "misses": sum(miss.seat == seat.number for miss in misses),
            }
            for seat in seats
        ],
    }
    return Fragment("bear_rush/story.html", context)


def _told(moment: Moment, seat: Seat) -> SafeString:
    if moment.kind == "near":
        wording = ngettext(
            "Round %(round)s: the bear missed %(name)s by %(squares)s square.",
            "Round %(round)s: the bear missed %(name)s by %(squares)s squares.",
            moment.squares,
        )
    elif moment.kind == "eaten":
        wording = gettext("Round %(round)s: the bear ate %(name)s on square %(squares)s.")
    else:
        wording = gettext("Round %(round)s: %(name)s escaped, on square %(squares)s.")
    return sentence(wording, round=moment.round, name=isolated(seat.shown_name), squares=moment.squares)
