"""The vote or the night on which a finished game turned, and what brought it about."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.odds.bear_game.random_play import after_vote, random_play
from games.presenters.bear_game import deeds, words
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats, about
from games.presenters.scene import sentence
from games.rules.bear_game.record import GURU, HEALER, HUMAN, Ballot, Day, Saying, leaders, tally
from games.rules.bear_game.role import ROLES, bears_of
from games.rules.bear_game.view import Secrets, View

GURU_WEIGHT = 2  # random play makes nothing of what the Guru knows


class Turn(Struct, frozen=True):
    """A day's vote, or a night, with who was left after it."""

    day: Day
    at_night: bool
    removed: tuple[str, ...]  # roles, with whoever a dart took
    bears: int
    humans: int
    before: float  # the humans' chance, if everyone played at random from there
    after: float


def turning_point(view: View) -> Turn | None:
    """Of the gains that the winners never gave back, the largest. The last blow counts only if there is no other."""
    if view.outcome == "draw":
        return None
    sign, turns = 1 if view.outcome == "humans" else -1, list(_turns(view))

    def gain(turn: Turn) -> float:
        return sign * (turn.after - turn.before) * (GURU_WEIGHT if GURU in turn.removed else 1)

    def is_telling(turn: Turn) -> bool:
        # With an even number alive, a lost human can raise the humans' odds. Nobody would call that their gain.
        if not turn.removed:
            return sign > 0 and turn.at_night and _secrets(view).nights[turn.day.number - 1].attacked is not None
        return bool(bears_of(turn.removed)) == (sign > 0)

    lasting = [
        turn
        for index, turn in enumerate(turns[:-1])
        if is_telling(turn) and all(sign * (later.after - turn.before) > 0 for later in turns[index:])
    ]
    return max(lasting, key=gain, default=turns[-1])


def _secrets(view: View) -> Secrets:
    assert view.secrets is not None
    return view.secrets


def _turns(view: View) -> Iterator[Turn]:
    secrets = _secrets(view)
    living = dict(enumerate(secrets.roles))

    def count() -> tuple[int, int, bool]:
        bears = len(bears_of(list(living.values())))
        return len(living) - bears, bears, HEALER in living.values()

    chance = random_play(*count()).human_win_rate
    for day in view.days:
        for at_night in (False, True):
            if at_night and day.number > len(secrets.nights):
                return
            removed = tuple(living.pop(left.seat) for left in day.leavings if left.at_night == at_night)
            humans, bears, healer = count()
            outlook = random_play if at_night and bears else after_vote
            before, chance = chance, outlook(humans, bears, healer).human_win_rate
            yield Turn(day, at_night, removed, bears, humans, before, chance)


def told(turn: Turn, view: View, seats: Seats) -> list[SafeString]:
    secrets = _secrets(view)
    lines = list(_night(turn.day, view, seats) if turn.at_night else _vote(turn.day, view, seats, secrets.roles))
    lines += deeds.dart_unmasked(
        turn.day, turn.day.killed if turn.at_night else turn.day.voted_out, secrets.roles, seats
    )
    if turn.bears and turn.humans > 1:
        left = gettext("That left %(bears)s and %(humans)s.")
        return [*lines, sentence(left, bears=words.bear_count(turn.bears), humans=words.human_count(turn.humans))]
    return [*lines, sentence(gettext("That decided the game."))]


def _night(day: Day, view: View, seats: Seats) -> Iterator[SafeString]:
    secrets = _secrets(view)
    night = secrets.nights[day.number - 1]
    victim = night.attacked
    assert victim is not None
    if day.killed is None:
        yield about(gettext("The bears attacked %(name)s, and the Healer was there."), seats, name=victim)
        return
    role = secrets.roles[victim]
    text = gettext("The bears killed %(name)s.") if role == HUMAN else gettext("The bears killed %(name)s, %(role)s.")
    yield sentence(text, name=words.name(seats, victim), role=WORDS[role].named)
    yield from deeds.unsaved(night, day, secrets.roles, seats)


def _vote(day: Day, view: View, seats: Seats, roles: Sequence[str]) -> Iterator[SafeString]:
    out, ballots = day.voted_out, day.polls[-1].ballots
    assert out is not None
    text = gettext("%(name)s, %(role)s, was voted out with %(votes)s.")
    votes = words.vote_count(dict(tally(ballots)).get(out, 0))
    yield sentence(text, name=words.name(seats, out), role=WORDS[roles[out]].named, votes=votes)
    if cause := _cause(out, view.days[: day.number], seats, roles):
        yield cause
    if out in _secrets(view).lone_winners:
        yield deeds.lone_win(seats, out, roles[out])
    elif not ROLES[roles[out]].is_bear and _humans_were_outvoted(out, ballots, roles):
        yield sentence(gettext("The humans' votes alone would have gone another way."))


def _humans_were_outvoted(out: int, ballots: Sequence[Ballot], roles: Sequence[str]) -> bool:
    """Whether or not the reader counts a human who helps the bears among them."""
    humans = [ballot for ballot in ballots if not ROLES[roles[ballot.seat]].is_bear]
    loyal = [ballot for ballot in humans if ROLES[roles[ballot.seat]].side != "bears"]
    return all(cast and out not in leaders(cast) for cast in (humans, loyal))


def _cause(out: int, days: Sequence[Day], seats: Seats, roles: Sequence[str]) -> SafeString | None:
    """A claim that named them on any day, or else that day's first accusation."""
    claims = (said for day in days for said in day.statements if said.kind == Saying.CLAIM_GURU)
    if claim := next((said for said in claims if said.target == out), None):
        if roles[claim.seat] == GURU:
            return about(gettext("%(name)s, the real Guru, had named them."), seats, name=claim.seat)
        return about(gettext("%(name)s had named them, posing as the Guru."), seats, name=claim.seat)
    accuser = next((s.seat for s in days[-1].statements if s.kind == Saying.ACCUSE and s.target == out), None)
    if accuser is None:
        return None
    if ROLES[roles[accuser]].is_bear:
        return about(gettext("%(name)s, a bear, was the first to accuse them that day."), seats, name=accuser)
    return about(gettext("%(name)s was the first to accuse them that day."), seats, name=accuser)
