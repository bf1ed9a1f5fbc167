"""Ghosts and spectators name the bears. Every ghost is asked alike, so that a glance at one's phone tells no role."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.rules.bear_game.record import Role
from games.rules.bear_game.state import State
from games.rules.bear_game.view import view
from games.rules.contract import gettext_noop as _
from games.rules.guessing import Guess, Guessing, Question, Topic, Verdict

BEARS = Topic(
    "bears",
    _("Your guess"),
    _("Who is a bear?"),
    _("Each bear earns a point for every day that your guess stands. One whom you already knew earns nothing."),
)


class BearGuesses(Guessing[State]):
    topics = (BEARS,)
    heading = _("Guesses from the sidelines")
    round_name = _("Day %(number)d")
    about_secrets = True

    def round(self, state: State) -> int:
        return len(state.days)

    def questions(self, state: State, viewer: int) -> tuple[Question, ...]:
        if viewer in state.living or not state.days:
            return ()
        others = tuple(seat for seat in range(state.mix.players) if seat != viewer)  # a ghost may be a bear too
        return (Question(BEARS, others, most=state.mix.bears),)

    def verdicts(self, state: State, viewer: int, guesses: Sequence[Guess], looked_in: int | None) -> list[Verdict]:
        if state.outcome is None or not guesses:
            return []
        own = view(state, viewer).own
        known = own.known_bears if own else ()
        ends = [*(guess.round for guess in guesses[1:]), (looked_in or len(state.days)) + 1]
        verdicts = []
        for guess, end in zip(guesses, ends, strict=True):
            right = tuple(seat for seat in guess.picks if seat is not None and state.cast.roles[seat] is Role.BEAR)
            if guess.picks:
                verdicts.append(Verdict(guess, right, sum(seat not in known for seat in right) * (end - guess.round)))
        return verdicts

    def blindfolded(self, state: State) -> State:
        return replace(state, settings=replace(state.settings, ghosts_see_all=False))
