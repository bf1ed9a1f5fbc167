"""What a lesson's learner can tell from their own card and the public record. It never reads `view.secrets`."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from games.bots.bear_game import beliefs
from games.bots.bear_game.hearsay import hearsay
from games.rules.bear_game.record import ATTACKS, GURU, Saying
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.view import View

TELLING = 1.25  # how far above the average a suspicion must be to stand out


def first(seats: Iterable[int | None]) -> int | None:
    return next(iter(seats), None)


class Learner:
    def __init__(self, view: View) -> None:
        assert view.own is not None
        self.view, self.me, self.own, self.role = view, view.viewer, view.own, view.own.role
        self.others = [seat for seat in view.living if seat != self.me]
        self.known = [seat for seat in self.others if seat in view.own.known_bears]
        self.strangers = [seat for seat in self.others if seat not in self.known]
        self.is_bear, self.helps_bears = ROLES[self.role].is_bear, ROLES[self.role].side == "bears"
        self.heard = hearsay(view.days)
        self.gurus = self.heard.named_by(GURU)
        self.has_claimed = self.me in self.heard.claimed or self.me in self.heard.cards
        shown_humans = (seat for seat, card in self.heard.cards.items() if not ROLES[card].is_bear)
        self.trusted = {*view.own.known_humans, *shown_humans}  # surely no bears
        self.killed = {day.killed for day in view.days if day.killed is not None}
        self.today = view.days[-1].statements if view.days else ()
        self.said_now = [said for said in self.today if said.seat == self.me and said.step == view.step]
        self.my_ballot = first(each.target for each in view.poll.ballots if each.seat == self.me) if view.poll else None

    @cached_property
    def impostors(self) -> list[int]:
        """Who has claimed the learner's own role."""
        return [seat for seat in self.heard.to(self.role) if seat not in (self.me, *self.own.known_humans)]

    @cached_property
    def namers(self) -> list[int]:
        """Who has named the learner, claiming to be the Guru."""
        return [seat for seat, named in self.gurus.items() if self.me in named]

    @cached_property
    def disproved(self) -> dict[int, str]:
        """Who has claimed a role that the cards shown rule out for them, with that role."""
        return {
            seat: role
            for role, claimants in self.heard.claims.items()
            for seat in claimants
            if self.heard.cards.get(seat, None if self.is_shown(role) else role) != role
        }

    @cached_property
    def liars(self) -> set[int]:
        """Whose claims the learner knows to be false."""
        humans = self.killed | self.trusted | (set() if self.is_bear else {self.me})
        return {*self.impostors, *self.disproved, *(seat for seat, named in self.gurus.items() if humans & {*named})}

    def believable(self, role: str) -> list[int]:
        """The others who have claimed it, living or not, and are not known to lie."""
        return [seat for seat in self.heard.to(role) if seat != self.me and seat not in self.liars]

    def is_shown(self, role: str) -> bool:
        """Whether all have seen who holds it."""
        return list(self.heard.cards.values()).count(role) >= ROLES[role].seats

    def is_hidden(self, role: str) -> bool:
        """Whether it is in the cast, and could be anyone's."""
        return role in self.view.mix.special and not self.is_shown(role)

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
        return max(among, key=self.suspicion.__getitem__)

    def least_suspect(self, among: Sequence[int]) -> int:
        return min(among, key=self.suspicion.__getitem__)

    def stands_out(self, seat: int) -> bool:
        return self.suspicion[seat] > TELLING * sum(self.suspicion[other] for other in self.others) / len(self.others)

    def accuser_of(self, seat: int) -> int | None:
        """Another player who accused this seat today, and has not defended them since."""
        stances = {s.seat: s.kind for s in self.today if s.target == seat and s.kind in (*ATTACKS, Saying.DEFEND)}
        return first(other for other, kind in stances.items() if kind in ATTACKS and other != self.me)

    def has_told(self, seat: int, finding: str | None = None, *, today: bool = False) -> bool:
        """Whether the learner has claimed their own role, naming this seat."""
        told = self.today if today else (said for day in self.view.days for said in day.statements)
        return any((s.seat, s.role, s.target, s.finding) == (self.me, self.role, seat, finding) for s in told)

    @property
    def last_target(self) -> int | None:
        """Whom the learner chose last night, if they are another player who still lives."""
        return first(seat for seat in self.own.night_targets[-1:] if seat in self.others)

    @property
    def last_victim(self) -> int | None:
        return first(day.killed for day in self.view.days[-2:-1])
