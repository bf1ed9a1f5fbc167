"""How everyone's guesses came out."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from games.models.notebooks import Notes
from games.rules.guessing import AnyGuessing, Verdict


class GuessScore(Struct, frozen=True):
    user_id: int
    name: str
    avatar: str
    rank: int  # from 1; ties share a rank
    points: int
    verdicts: tuple[Verdict, ...]


def guess_scores(guessing: AnyGuessing | None, state: Any, notebooks: Iterable[Notes]) -> tuple[GuessScore, ...]:
    """For a finished match, best first."""
    if guessing is None:
        return ()
    judged = [(notes, guessing.verdicts(state, notes.seat, notes.guesses, notes.looked_in)) for notes in notebooks]
    totals = [sum(verdict.points for verdict in verdicts) for _, verdicts in judged]
    scores = [
        GuessScore(notes.user_id, notes.name, notes.avatar, 1 + sum(t > total for t in totals), total, tuple(verdicts))
        for (notes, verdicts), total in zip(judged, totals, strict=True)
        if verdicts
    ]
    return tuple(sorted(scores, key=lambda score: (score.rank, score.name)))
