"""One bot's picture of the table, worked out afresh for each decision."""

from collections import Counter
from functools import cached_property
from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from games.bots.bear_game import beliefs
from games.bots.bear_game.manners import manner_of
from games.rules.bear_game.record import Role, Saying, Statement
from games.rules.bear_game.view import Own, View
from games.rules.contract import Command


class Skill(Struct, frozen=True):
    reads_votes: bool  # notices who backs whom
    whim: float  # how far a mood can outweigh the evidence, on the scale of a probability
    cunning: float  # scales how often it uses a role's tactics


class Mind:
    """Every role reasons from the same cover story, that of an honest human, and only then leans on its secrets."""

    def __init__(self, view: View, own: Own, seat: int, seed: int, skill: Skill) -> None:
        self.view = view
        self.own = own
        self.seat = seat
        self.skill = skill
        self.manner = manner_of(seat)
        self._seed = seed

    def luck(self, *about: object) -> float:
        """A number from 0 to 1 that stays the same for this seat, match and question."""
        return int.from_bytes(self._digest(4, about)) / 2**32

    def _digest(self, size: int, about: object) -> bytes:
        return blake2b(repr((self._seed, self.seat, about)).encode(), digest_size=size).digest()

    @cached_property
    def moods(self) -> list[float]:
        """Today's unreasoned dislike of each seat."""
        return [self.skill.whim * byte / 256 for byte in self._digest(self.view.mix.players, self.view.day)]

    @cached_property
    def others_votes(self) -> Counter[int]:
        ballots = self.view.poll.ballots if self.view.poll else ()
        return Counter(ballot.target for ballot in ballots if ballot.seat != self.seat)

    def dares(self, chance: float, *about: object) -> bool:
        return self.luck(*about) < chance * self.skill.cunning

    def command(self, kind: str, target: int | None = None) -> Command:
        return Command(str(kind), self.view.step, self.seat, target)

    @cached_property
    def others(self) -> list[int]:
        return [seat for seat in self.view.living if seat != self.seat]

    @property
    def pack(self) -> tuple[int, ...]:
        """For a bear, all the bears."""
        return self.own.known_bears if self.own.role is Role.BEAR else ()

    @property
    def said_today(self) -> tuple[Statement, ...]:
        return self.view.days[-1].statements

    @cached_property
    def accusers(self) -> set[int]:
        """Who has accused this bot today."""
        return {said.seat for said in self.said_today if said.kind is Saying.ACCUSE and said.target == self.seat}

    @cached_property
    def defenders(self) -> set[int]:
        """Who has ever defended it."""
        said = (said for day in self.view.days for said in day.statements)
        return {each.seat for each in said if each.kind is Saying.DEFEND and each.target == self.seat} - {self.seat}

    @cached_property
    def silent(self) -> set[int]:
        """Who has never tapped or typed a word. The first day is too soon to tell, and talk aloud goes unheard."""
        silent = set(self.others) if self.view.day > 1 and not self.view.aloud else set()
        for day in self.view.days:
            silent -= {*day.chatted, *(each.seat for each in day.statements), *(each.seat for each in day.questions)}
            silent -= {question.target for question in day.questions if question.answered}
        return silent

    @cached_property
    def gurus(self) -> beliefs.Claims:
        return beliefs.claims(self.view.days, Saying.CLAIM_GURU)

    @cached_property
    def healers(self) -> beliefs.Claims:
        return beliefs.claims(self.view.days, Saying.CLAIM_HEALER)

    @cached_property
    def suspicion(self) -> list[float]:
        days = self.view.days
        if self.view.poll:
            # Ballots that can still change are not evidence yet.
            days = (*days[:-1], replace(days[-1], polls=days[-1].polls[:-1]))
        return beliefs.suspicion(self.view.mix, days, self.seat, self.skill.reads_votes)

    @property
    def spare_days(self) -> int:
        """How many days the humans can be sure to waste and still win, judged by the head count alone."""
        return (len(self.view.living) - 2 * self.view.mix.bears - 1) // 2
