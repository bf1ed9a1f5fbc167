"""What a lesson's learner can tell from their own card and the public record. It never reads `view.secrets`."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from games.bots.bear_game import beliefs
from games.bots.bear_game.hearsay import hearsay
from games.presenters.bear_game.pins import pins_of
from games.rules.bear_game.record import ATTACKS, GURU, HEALER, Day
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.view import View

TELLING = 1.25  # how far above the average a suspicion must be to stand out


def first(seats: Iterable[int]) -> int | None:
    return next(iter(seats), None)


def voters_against(day: Day, seat: int) -> set[int]:
    return {ballot.seat for poll in day.polls for ballot in poll.ballots if ballot.target == seat}


class Learner:
    def __init__(self, view: View) -> None:
        assert view.own is not None
        self.view, self.me, self.own, self.role = view, view.viewer, view.own, view.own.role
        self.others = [seat for seat in view.living if seat != self.me]
        self.known = [seat for seat in self.others if seat in view.own.known_bears]
        self.strangers = [seat for seat in self.others if seat not in self.known]
        self.is_bear, self.helps_bears = ROLES[self.role].is_bear, ROLES[self.role].side == "bears"
        self.heard = hearsay(view.days)
        self.gurus, self.healers = self.heard.named_by(GURU), self.heard.to(HEALER)
        self.has_claimed = self.me in self.heard.claimed or self.me in self.heard.cards
        self.trusted = {*view.own.known_humans, *self.heard.cards}  # if they live, surely human
        self.today = view.days[-1].statements if view.days else ()
        self.said_now = {said.kind for said in self.today if said.seat == self.me and said.step == view.step}

    @cached_property
    def impostors(self) -> list[int]:
        """Who has claimed the learner's own role."""
        return [seat for seat in self.heard.to(self.role) if seat not in (self.me, *self.own.known_humans)]

    @cached_property
    def namers(self) -> list[int]:
        """Who has named the learner, claiming to be the Guru."""
        return [seat for seat, named in self.gurus.items() if self.me in named]

    @cached_property
    def liars(self) -> set[int]:
        """Whose claims the learner knows to be false. Whoever was killed was human, so was no bear to name."""
        killed = {day.killed for day in self.view.days}
        liars = {*self.impostors, *(seat for seat, named in self.gurus.items() if killed.intersection(named))}
        return liars if self.is_bear else liars.union(self.namers)

    @cached_property
    def believable_gurus(self) -> list[int]:
        return [seat for seat in self.gurus if seat != self.me and seat not in self.liars]

    @cached_property
    def suspicion(self) -> list[float]:
        """How the record makes each seat look, without known lies, and without ballots that can still change."""
        days = [
            replace(day, statements=tuple(s for s in day.statements if not s.role or s.seat not in self.liars))
            for day in self.view.days
        ]
        if self.view.poll:
            days[-1] = replace(days[-1], polls=days[-1].polls[:-1])
        return beliefs.suspicion(self.view.mix, tuple(days), self.me, True)

    def most_suspect(self, among: Sequence[int]) -> int:
        return max(among, key=lambda seat: (seat not in self.trusted, self.suspicion[seat]))

    def least_suspect(self, among: Sequence[int]) -> int:
        return min(among, key=self.suspicion.__getitem__)

    def stands_out(self, seat: int) -> bool:
        return self.suspicion[seat] > TELLING * sum(self.suspicion[other] for other in self.others) / len(self.others)

    def doubter_of(self, seat: int) -> int | None:
        """Another living player whose latest accusation is of this seat, and stands."""
        suspects = pins_of(self.view.days).suspects
        return first(other for other in self.others if suspects.get(other) == seat)

    def was_attacked_today(self, seat: int) -> bool:
        accused = any(said.kind in ATTACKS and said.target == seat for said in self.today)
        return accused or bool(voters_against(self.view.days[-1], seat))

    @property
    def bear_to_name(self) -> int:
        """For the Guru: a living one, if there is one."""
        return (*self.known, *self.own.known_bears)[0]
