"""The Bear Game between random players, worked out exactly. Tested against the real rules."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Outlook(NamedTuple):
    human_win_rate: float
    mean_days: float


def _blend(branches: Iterable[tuple[float, Outlook]]) -> Outlook:
    weighted = [(chance * outlook.human_win_rate, chance * outlook.mean_days) for chance, outlook in branches]
    return Outlook(*map(sum, zip(*weighted, strict=True)))


@cache
def random_play(humans: int, bears: int, healer: bool) -> Outlook:
    """From the start of a day. `humans` counts the Healer. Random ballots put each living player out equally often."""
    if humans <= 1:
        return Outlook(0, 0)
    living = humans + bears
    after = _blend(
        (
            (bears / living, after_vote(humans, bears - 1, healer)),
            (healer / living, after_vote(humans - 1, bears, False)),
            ((humans - healer) / living, after_vote(humans - 1, bears, healer)),
        )
    )
    return Outlook(after.human_win_rate, after.mean_days + 1)


def after_vote(humans: int, bears: int, healer: bool) -> Outlook:
    """From the start of a night."""
    if bears == 0 or humans <= 1:
        return Outlook(float(bears == 0), 0)
    saved = healer / (humans + bears)
    return _blend(
        (
            (saved, random_play(humans, bears, healer)),
            ((1 - saved) * healer / humans, random_play(humans - 1, bears, False)),
            ((1 - saved) * (humans - healer) / humans, random_play(humans - 1, bears, healer)),
        )
    )
