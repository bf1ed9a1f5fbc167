"""One person's guesses and marks during a match, and everyone's scores after it."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext
from msgspec import Struct

from games.models import Lobby
from games.models.notebooks import GuessScore
from games.presenters.scene import Fragment
from games.presenters.viewer import Viewer
from games.rules.guessing import AnyGuessing, Picks, Question, Topic
from games.snapshots.types import MatchSnapshot, Seat, TableSnapshot

SCORES_AT_THE_TABLE = 10  # and one's own; the match's page has them all
NOTHING = Fragment("sidelines/region.jinja", {})


class Pick(Struct, frozen=True):
    value: str
    name: str
    avatar: str
    on: bool  # chosen, or right


class Asked(Struct, frozen=True):
    """Cheap to build and compare, since that happens for every onlooker at every move."""

    question: Question
    chosen: Picks
    seats: tuple[Seat, ...]

    @property
    def options(self) -> list[Pick]:
        return _picks(self.question.topic, self.seats, self.question.options, self.chosen)

    @property
    def answer(self) -> list[Pick]:
        return _picks(self.question.topic, self.seats, self.chosen, self.chosen)


class Marks(Struct, frozen=True):
    me: int
    marks: dict[int, str]
    seats: tuple[Seat, ...]

    @property
    def rows(self) -> list[tuple[Seat, str]]:
        return [(seat, self.marks.get(seat.number, "")) for seat in self.seats if seat.number != self.me]

    @property
    def trusted(self) -> str:
        return self._seats_marked("trusted")

    @property
    def suspected(self) -> str:
        return self._seats_marked("suspected")

    def _seats_marked(self, mark: str) -> str:
        return " ".join(str(seat) for seat in sorted(self.marks) if self.marks[seat] == mark)


class Scoreboard(Struct, frozen=True):
    guessing: AnyGuessing
    scores: tuple[GuessScore, ...]
    seats: tuple[Seat, ...]
    user_id: int | None

    @property
    def rows(self) -> list[tuple[GuessScore, list[dict[str, Any]]]]:
        topics = {topic.key: topic for topic in self.guessing.topics}
        return [
            (
                score,
                [
                    {
                        "when": gettext(self.guessing.round_name) % {"number": verdict.guess.round},
                        "topic": gettext(topics[verdict.guess.topic].label) if len(topics) > 1 else "",
                        "picks": _picks(topics[verdict.guess.topic], self.seats, verdict.guess.picks, verdict.right),
                        "points": verdict.points,
                    }
                    for verdict in score.verdicts
                ],
            )
            for score in self.scores
        ]


def sidelines(table: TableSnapshot, viewer: Viewer) -> Fragment:
    match, user_id = table.match, viewer.member.user_id or 0
    if match is None or (guessing := match.guessing) is None:
        return NOTHING
    if table.setup.status != Lobby.Status.PLAYING:
        return _scores(match, guessing, user_id)
    sight, seats = match.sight(user_id), match.roster.seats
    notes, questions = sight.notes, sight.questions
    if not (questions or sight.may_look or sight.may_mark):
        return NOTHING
    settled = guessing.verdicts(match.state, sight.seat, notes.guesses, notes.looked_in) if notes.guesses else []
    context = {
        "code": table.setup.code,
        "asked": [Asked(question, question.standing(notes.guesses), seats) for question in questions],
        "points": sum(verdict.points for verdict in settled) if settled else None,
        "may_look": sight.may_look,
        "marks": Marks(sight.seat, notes.marks, seats) if sight.may_mark else None,
    }
    return Fragment(NOTHING.template, context)


def _scores(match: MatchSnapshot, guessing: AnyGuessing, user_id: int) -> Fragment:
    if not match.guess_scores:
        return NOTHING
    shown = tuple(s for n, s in enumerate(match.guess_scores) if n < SCORES_AT_THE_TABLE or s.user_id == user_id)
    return Fragment("sidelines/result.jinja", {"board": Scoreboard(guessing, shown, match.roster.seats, user_id)})


def _picks(topic: Topic, seats: Sequence[Seat], listed: Picks, on: Picks) -> list[Pick]:
    return [
        Pick("nobody", gettext(topic.nobody), "", None in on)
        if seat is None
        else Pick(str(seat), seats[seat].shown_name, seats[seat].avatar, seat in on)
        for seat in listed
    ]
