"""Ghosts and spectators name the bears. Every ghost is asked alike, so that a glance at one's phone tells no role."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.rules.bear_game.record import cards_shown
from games.rules.bear_game.role import role_of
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
        shown = cards_shown(state.days)
        known, hidden = {viewer, *shown}, state.mix.bears - sum(role_of(state, seat).is_bear for seat in shown)
        others = tuple(seat for seat in range(state.mix.players) if seat not in known)  # a ghost may be a bear too
        return (Question(BEARS, others, most=max(1, hidden)),)

    def verdicts(self, state: State, viewer: int, guesses: Sequence[Guess], looked_in: int | None) -> list[Verdict]:
        if state.outcome is None or not guesses:
            return []
        own = view(state, viewer).own
        known = own.known_bears if own else ()
        ends = [*(guess.round for guess in guesses[1:]), (looked_in or len(state.days)) + 1]
        shown_on = {card.seat: day.number for day in state.days for card in day.cards}
        verdicts = []
        for guess, end in zip(guesses, ends, strict=True):
            right = tuple(seat for seat in guess.picks if seat is not None and role_of(state, seat).is_bear)
            if guess.picks:
                stood = (min(end, shown_on.get(seat, end) + 1) - guess.round for seat in right if seat not in known)
                verdicts.append(Verdict(guess, right, sum(max(0, days) for days in stood)))
        return verdicts

    def blindfolded(self, state: State) -> State:
        return replace(state, settings=replace(state.settings, ghosts_see_all=False))
