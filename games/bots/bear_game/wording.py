"""Has the bots take turns through their wordings, by counting how often the record shows that the like was said."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.bots.bear_game.manners import MANNERS
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Day, Reason
from games.rules.contract import Command

Said = tuple[int, str, int | None, Reason | None]  # a seat, the kind of its command, its target and its reason


def worded(mind: Mind, command: Command) -> Command:
    """Bots of one manner share their ways to open a line, and all share their ways to give a reason."""
    record = [said for day in mind.view.days for said in _said(day)]
    openings = sum(
        (seat - mind.seat) % len(MANNERS) == 0 and (kind, target == seat) == (command.kind, command.target == mind.seat)
        for seat, kind, target, _reason in record
    )
    reasons = sum(reason == command.option for *_rest, reason in record) if command.option else 0
    # Whoever spoke first sets where the turns begin, so that games do not all start with the same words.
    seat, _kind, target, _reason = record[0] if record else (mind.seat, "", command.target, None)
    start = seat + (target or 0)
    return replace(command, wording=(start + openings, start + reasons))


def _said(day: Day) -> Iterator[Said]:
    for said in day.statements:
        yield said.seat, said.kind, said.target, said.reason
    for question in day.questions:
        if question.answered:
            yield question.target, f"answer_{question.topic}", None, None
    before: tuple[object, ...] = ()
    for poll in day.polls:
        for ballot in poll.ballots:
            if poll.accused is None or ballot not in before:  # final words start from the ballots before them
                yield ballot.seat, "vote", ballot.target, ballot.reason
        before = poll.ballots
