"""What eaten racers and spectators call. A call earns more the longer it stood, so waiting to be sure pays little."""

from collections.abc import Collection, Sequence

from games.rules.bear_rush.state import State
from games.rules.contract import gettext_noop as _
from games.rules.guessing import Guess, Guessing, Question, Topic, Verdict

EATEN = Topic(
    "eaten",
    _("Eaten next"),
    _("Who is eaten next?"),
    _("A right call earns a point for each round that it stood, up to 5."),
    nobody=_("Nobody"),
)
ESCAPES = Topic(
    "escapes",
    _("Escapes"),
    _("Who escapes?"),
    _("A right call earns a point for each round that it stood, up to 10."),
    nobody=_("Nobody"),
)
MOST_POINTS = {EATEN.key: 5, ESCAPES.key: 10}


class Calls(Guessing[State]):
    topics = (EATEN, ESCAPES)
    heading = _("Calls from the sidelines")
    round_name = _("Round %(number)d")

    def round(self, state: State) -> int:
        return state.round

    def questions(self, state: State, viewer: int) -> tuple[Question, ...]:
        if state.decided or viewer in state.living:
            return ()
        running = (*sorted(state.living), None)
        last_meal = max(racer.eaten_in or 0 for racer in state.racers)
        return Question(EATEN, running, since=last_meal + 1), Question(ESCAPES, running)

    def verdicts(self, state: State, viewer: int, guesses: Sequence[Guess], looked_in: int | None) -> list[Verdict]:
        meals = sorted({racer.eaten_in for racer in state.racers if racer.eaten_in})
        # Each meal settles the last call before it. After the last meal, None stands for the end of the race.
        by_meal = {
            next((meal for meal in meals if meal >= guess.round), None): guess
            for guess in guesses
            if guess.topic == EATEN.key
        }
        verdicts = [
            _judge(guess, [seat for seat, racer in enumerate(state.racers) if racer.eaten_in == meal], meal)
            for meal, guess in by_meal.items()
            if meal
        ]
        if state.over:
            if None in by_meal:
                verdicts.append(_judge(by_meal[None], [None], state.round))
            if escapes := [guess for guess in guesses if guess.topic == ESCAPES.key]:
                verdicts.append(_judge(escapes[-1], [state.winner], state.round))
        return [verdict for verdict in verdicts if verdict.guess.picks]


def _judge(guess: Guess, answers: Collection[int | None], settled_in: int) -> Verdict:
    right = tuple(pick for pick in guess.picks if pick in answers)
    return Verdict(guess, right, min(settled_in - guess.round + 1, MOST_POINTS[guess.topic]) if right else 0)
