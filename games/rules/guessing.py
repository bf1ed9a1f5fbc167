"""Guesses from the sidelines: what a game asks those who do not play, and how it scores them.

A guess is no command. It is kept beside the match, so it cannot change one, its record or its replay.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from msgspec import Struct

from games.rules.contract import StateT

Picks = tuple[int | None, ...]  # seats, the latest last; None is "nobody"


class Topic(Struct, frozen=True):
    """The words for one kind of guess, untranslated."""

    key: str
    label: str
    question: str
    scoring: str
    nobody: str = ""  # the answer that names no seat, if there is one


class Guess(Struct, frozen=True, array_like=True):
    """It stands from its round until a later one on the same topic, or until the game settles it."""

    topic: str
    round: int
    picks: Picks


class Question(Struct, frozen=True):
    topic: Topic
    options: Picks
    most: int = 1  # picks
    since: int = 0  # the guesses of earlier rounds are settled

    def standing(self, guesses: Sequence[Guess]) -> Picks:
        """The picks that can still come true."""
        last = next((guess for guess in reversed(guesses) if guess.topic == self.topic.key), None)
        return tuple(pick for pick in last.picks if pick in self.options) if last and last.round >= self.since else ()


class Verdict(Struct, frozen=True):
    guess: Guess
    right: Picks
    points: int


class Guessing(ABC, Generic[StateT]):
    """Takes the states of every version of its game's rules."""

    topics: tuple[Topic, ...]
    heading: str  # over the scores
    round_name: str  # around %(number)d
    about_secrets: bool = False  # so whoever has been shown them may not guess, and players may keep private marks

    @abstractmethod
    def round(self, state: StateT) -> int: ...

    @abstractmethod
    def questions(self, state: StateT, viewer: int) -> tuple[Question, ...]:
        """What a seat or PUBLIC is asked in a running match. It must not depend on a secret."""

    @abstractmethod
    def verdicts(self, state: StateT, viewer: int, guesses: Sequence[Guess], looked_in: int | None) -> list[Verdict]:
        """The guesses that everyone can know to be settled. `looked_in` is the round in which the guesser gave up."""

    def blindfolded(self, state: StateT) -> StateT:
        """The same state, under rules that show nothing more to those who are out."""
        return state


AnyGuessing = Guessing[Any]


def with_picks(guesses: Sequence[Guess], question: Question, round: int, picks: Picks) -> tuple[Guess, ...]:
    """A round keeps one guess on a topic. Going back to the guess before it keeps that one's age."""
    key = question.topic.key
    kept = tuple(guess for guess in guesses if (guess.topic, guess.round) != (key, round))
    return kept if set(question.standing(kept)) == set(picks) else (*kept, Guess(key, round, picks))
