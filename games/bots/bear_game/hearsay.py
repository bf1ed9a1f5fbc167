"""What the public record says of roles and of who has spoken. It is the same for every bot."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from games.rules.bear_game.record import Day, Saying, Statement, cards_shown
from games.rules.bear_game.role import ROLES


class Report(Struct, frozen=True):
    """What a claim says of another seat: how much likelier than a lie it is, if that seat is a bear and if not."""

    seat: int
    if_bear: float
    if_human: float

    @property
    def incriminates(self) -> bool:
        return self.if_bear > self.if_human


Claims = dict[int, tuple[Report, ...]]  # each claimant to one role, with what they reported

# By role. Each gets a claim that names a seat, and the days before it.
WEIGHERS: dict[str, Callable[[Statement, tuple[Day, ...]], tuple[float, float]]] = {}


class Hearsay(Struct, frozen=True):
    claims: dict[str, Claims]  # by role
    claimed: dict[int, str]  # each claimant's latest role
    cards: dict[int, str]
    defenders: dict[int, set[int]]  # by whom they ever defended
    speakers: set[int]  # who has ever tapped or typed a word

    def to(self, role: str) -> Claims:
        return self.claims.get(role, {})

    def is_disproved(self, seat: int, role: str) -> bool:
        """By the cards that all have seen."""
        if seat in self.cards:
            return self.cards[seat] != role
        return list(self.cards.values()).count(role) >= ROLES[role].seats

    def named_by(self, role: str) -> dict[int, tuple[int, ...]]:
        """Each claimant, with the seats that they reported on."""
        return {seat: tuple(report.seat for report in reports) for seat, reports in self.to(role).items()}


@lru_cache(maxsize=256)
def hearsay(days: tuple[Day, ...]) -> Hearsay:
    heard = Hearsay({}, {}, cards_shown(days), {}, set())
    for index, day in enumerate(days):
        heard.speakers.update(day.chatted, (card.seat for card in day.cards))
        for question in day.questions:
            heard.speakers.update((question.seat, question.target)[: 1 + question.answered])
        for said in day.statements:
            heard.speakers.add(said.seat)
            if said.kind == Saying.DEFEND and said.target is not None and said.target != said.seat:
                heard.defenders.setdefault(said.target, set()).add(said.seat)
            elif role := said.role:
                heard.claimed[said.seat] = role
                _note_claim(heard.claims.setdefault(role, {}), said, role, days[:index])
    return heard


def _note_claim(claims: Claims, said: Statement, role: str, before: tuple[Day, ...]) -> None:
    reports = claims.setdefault(said.seat, ())
    if said.target is not None and role in WEIGHERS:
        report = Report(said.target, *WEIGHERS[role](said, before))
        if report not in reports:
            claims[said.seat] = (*reports, report)
