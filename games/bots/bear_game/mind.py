"""One bot's picture of the table, worked out afresh for each decision."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from games.bots.bear_game import beliefs
from games.bots.bear_game.hearsay import hearsay
from games.bots.bear_game.manners import manner_of
from games.rules.bear_game.record import ATTACKS, GURU, Saying, Statement, shown_out
from games.rules.bear_game.role import ROLES, Own
from games.rules.bear_game.view import View
from games.rules.contract import Command


class Skill(Struct, frozen=True):
    reads_votes: bool  # notices who backs whom
    whim: float  # how far a mood can outweigh the evidence, on the scale of a probability
    cunning: float  # scales how often it uses a role's tactics
    has_habits: bool = True  # or else it uses its role at random


class Mind:
    """Every role reasons from the same cover story, that of an honest human, and only then leans on its secrets."""

    def __init__(self, view: View, own: Own, seat: int, seed: int, skill: Skill) -> None:
        self.view = view
        self.own = own
        self.seat = seat
        self.skill = skill
        self.manner = manner_of(seat)
        days = view.days
        # Ballots that can still change are not evidence yet.
        self._record = (*days[:-1], replace(days[-1], polls=days[-1].polls[:-1])) if view.poll else days
        self.hearsay = hearsay(self._record)
        self.appeals: list[float] = []  # kept here by `suspects`
        self._seed = seed

    def luck(self, *about: object) -> float:
        """A number from 0 to 1 that stays the same for this seat, match and question."""
        return int.from_bytes(self._digest(4, about)) / 2**32

    def _digest(self, size: int, about: object) -> bytes:
        return blake2b(repr((self._seed, self.seat, about)).encode(), digest_size=size).digest()

    @property
    def moods(self) -> list[float]:
        """Today's unreasoned dislike of each seat."""
        whim = self.skill.whim / 256
        return [whim * byte for byte in self._digest(self.view.mix.players, self.view.day)]

    @cached_property
    def others_votes(self) -> dict[int, int]:
        """While secret ballots are cast, today's accusations stand in for them."""
        poll = self.view.poll
        if poll is None:
            return {}
        if poll.counts == ():
            stances = {said.seat: said.target for said in self.said_today if said.kind in ATTACKS}
            return Counter(target for seat, target in stances.items() if seat != self.seat and target is not None)
        votes = Counter(dict(poll.tally))
        own = [ballot for ballot in poll.ballots if ballot.seat == self.seat]
        votes.subtract({ballot.target: ballot.weight for ballot in own})
        return votes

    def dares(self, chance: float, *about: object) -> bool:
        return self.luck(*about) < chance * self.skill.cunning

    def command(self, kind: str, target: int | None = None, option: str | None = None) -> Command:
        return Command(str(kind), self.view.step, self.seat, target, option=option)

    @cached_property
    def others(self) -> list[int]:
        return [seat for seat in self.view.living if seat != self.seat]

    @property
    def pack(self) -> tuple[int, ...]:
        """For a bot on the bears' side, all the bears."""
        return self.own.known_bears if ROLES[self.own.role].side == "bears" else ()

    @property
    def said_today(self) -> tuple[Statement, ...]:
        return self.view.days[-1].statements

    @cached_property
    def accusers(self) -> set[int]:
        """Who has accused this bot today."""
        return {said.seat for said in self.said_today if said.target == self.seat and said.kind == Saying.ACCUSE}

    @property
    def defenders(self) -> set[int]:
        """Who has ever defended it."""
        return self.hearsay.defenders.get(self.seat, set())

    @cached_property
    def silent(self) -> set[int]:
        """The first day is too soon to tell, and talk aloud goes unheard."""
        return set(self.others) - self.hearsay.speakers if self.view.day > 1 and not self.view.aloud else set()

    @cached_property
    def gurus(self) -> dict[int, tuple[int, ...]]:
        """Each claimant, with the bears that they named."""
        return self.hearsay.named_by(GURU)

    @property
    def has_claimed(self) -> bool:
        return self.seat in self.hearsay.claimed

    @property
    def is_about_to_go(self) -> bool:
        return self.view.poll is not None and self.view.poll.accused == self.seat

    @property
    def is_time_to_come_out(self) -> bool:
        """Coming out early draws the attack, but whoever waits too long dies unheard."""
        patience = self.luck("patience")
        return self.spare_days <= 0 or self.view.day >= (1 if patience < 0.3 else 2 if patience < 0.85 else 3)

    def may_be_about(self, role: str) -> bool:
        """Whether the role is in the cast, and has not been shown to be out."""
        return role in self.view.mix.special and role not in shown_out(self.view.days, self.view.living)

    @cached_property
    def suspicion(self) -> list[float]:
        return beliefs.suspicion(self.view.mix, self._record, self.seat, self.skill.reads_votes)

    def most_suspect(self, among: Iterable[int], leanings: dict[int, float]) -> int:
        moods = self.moods
        return max(among, key=lambda seat: self.suspicion[seat] + leanings.get(seat, 0) + moods[seat])

    @property
    def spare_days(self) -> int:
        """How many days the humans can be sure to waste and still win, judged by the head count alone."""
        return (len(self.view.living) - 2 * self.view.mix.bears - 1) // 2
