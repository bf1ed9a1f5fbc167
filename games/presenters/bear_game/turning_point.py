"""The vote or the night on which a finished game turned, and what brought it about."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.odds.bear_game.random_play import after_vote, random_play
from games.presenters.bear_game import words
from games.presenters.bear_game.words import Seats, about
from games.presenters.scene import sentence
from games.rules.bear_game.record import Day, Role, Saying, leaders, tally
from games.rules.bear_game.view import Secrets, View

GURU_WEIGHT = 2  # random play makes nothing of what the Guru knows


class Turn(Struct, frozen=True):
    """A day's vote, or a night, with who was left after it."""

    day: Day
    at_night: bool
    removed: Role | None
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
        return sign * (turn.after - turn.before) * (GURU_WEIGHT if turn.removed is Role.GURU else 1)

    def is_telling(turn: Turn) -> bool:
        # With an even number alive, a lost human can raise the humans' odds. Nobody would call that their gain.
        if turn.removed is None:
            return sign > 0 and turn.at_night and _secrets(view).nights[turn.day.number - 1].attacked is not None
        return (turn.removed is Role.BEAR) == (sign > 0)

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
        bears = list(living.values()).count(Role.BEAR)
        return len(living) - bears, bears, Role.HEALER in living.values()

    chance = random_play(*count()).human_win_rate
    for day in view.days:
        for at_night, removed in ((False, day.voted_out), (True, day.killed)):
            if at_night and day.number > len(secrets.nights):
                return
            role = None if removed is None else living.pop(removed)
            humans, bears, healer = count()
            before, chance = chance, (random_play if at_night else after_vote)(humans, bears, healer).human_win_rate
            yield Turn(day, at_night, role, bears, humans, before, chance)


def told(turn: Turn, view: View, seats: Seats) -> list[SafeString]:
    secrets = _secrets(view)
    lines = list(_night(turn.day, view, seats) if turn.at_night else _vote(turn.day, view, seats, secrets.roles))
    if turn.bears and turn.humans > 1:
        left = gettext("That left %(bears)s and %(humans)s.")
        return [*lines, sentence(left, bears=words.bear_count(turn.bears), humans=words.human_count(turn.humans))]
    return [*lines, sentence(gettext("That decided the game."))]


def _night(day: Day, view: View, seats: Seats) -> Iterator[SafeString]:
    secrets = _secrets(view)
    victim = secrets.nights[day.number - 1].attacked
    assert victim is not None
    if day.killed is None:
        yield about(gettext("The bears attacked %(name)s, and the Healer was there."), seats, name=victim)
        return
    wording = {
        Role.GURU: gettext("The bears killed %(name)s, the Guru."),
        Role.HEALER: gettext("The bears killed %(name)s, the Healer."),
    }
    yield about(wording.get(secrets.roles[victim], gettext("The bears killed %(name)s.")), seats, name=victim)


def _vote(day: Day, view: View, seats: Seats, roles: Sequence[Role]) -> Iterator[SafeString]:
    out, ballots = day.voted_out, day.polls[-1].ballots
    assert out is not None
    wording = {
        Role.BEAR: gettext("%(name)s, a bear, was voted out with %(votes)s."),
        Role.GURU: gettext("%(name)s, the Guru, was voted out with %(votes)s."),
        Role.HEALER: gettext("%(name)s, the Healer, was voted out with %(votes)s."),
        Role.HUMAN: gettext("%(name)s, a human, was voted out with %(votes)s."),
    }
    votes = words.vote_count(dict(tally(ballots)).get(out, 0))
    yield sentence(wording[roles[out]], name=words.name(seats, out), votes=votes)
    if cause := _cause(out, view.days[: day.number], seats, roles):
        yield cause
    by_humans = leaders(ballot for ballot in ballots if roles[ballot.seat] is not Role.BEAR)
    if roles[out] is not Role.BEAR and by_humans and out not in by_humans:
        yield sentence(gettext("The humans' votes alone would have gone another way."))


def _cause(out: int, days: Sequence[Day], seats: Seats, roles: Sequence[Role]) -> SafeString | None:
    """A claim that named them on any day, or else that day's first accusation."""
    claims = (said for day in days for said in day.statements if said.kind is Saying.CLAIM_GURU)
    if claim := next((said for said in claims if said.target == out), None):
        if roles[claim.seat] is Role.GURU:
            return about(gettext("%(name)s, the real Guru, had named them."), seats, name=claim.seat)
        return about(gettext("%(name)s had named them, posing as the Guru."), seats, name=claim.seat)
    accuser = next((s.seat for s in days[-1].statements if s.kind is Saying.ACCUSE and s.target == out), None)
    if accuser is None:
        return None
    if roles[accuser] is Role.BEAR:
        return about(gettext("%(name)s, a bear, was the first to accuse them that day."), seats, name=accuser)
    return about(gettext("%(name)s was the first to accuse them that day."), seats, name=accuser)
