"""Finds a short way from a case's clues to its bears, by steps that a person can follow."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from games.cases.case import Case
from games.cases.clues import Clue, Kind, clues_of

Known = dict[int, bool]  # by seat: whether it is a bear


class Inference(Struct, frozen=True):
    """If the seats are bears, the clue needs them all, as the `given` are human. If not, the `given` bears fill it."""

    clue: Clue
    given: tuple[int, ...]
    seats: tuple[int, ...]
    are_bears: bool


class Clash(Struct, frozen=True):
    """The `given` are more bears than the clue allows, or are humans who leave it too few."""

    clue: Clue
    given: tuple[int, ...]
    too_many: bool


class Step(Struct, frozen=True):
    """One inference; or, with a clash, all that would follow if its one seat were the opposite."""

    seats: tuple[int, ...]
    are_bears: bool
    chain: tuple[Inference, ...]
    clash: Clash | None = None

    @property
    def links(self) -> tuple[Inference | Clash, ...]:
        return (*self.chain, self.clash) if self.clash else self.chain

    @property
    def given(self) -> set[int]:
        """What it takes from earlier steps."""
        own = {*self.seats, *(seat for link in self.chain for seat in link.seats)}
        return {seat for link in self.links for seat in link.given} - own


Proof = tuple[Step, ...]


def cited(steps: Iterable[Step]) -> set[Clue]:
    """Their number grades a case."""
    return {link.clue for step in steps for link in step.links if link.clue.kind is not Kind.COUNT}


@lru_cache(maxsize=64)
def proof_of(case: Case) -> Proof | None:
    """It does not read the answer. None if it would take one supposition within another."""
    clues = clues_of(case)
    best = _prove(case, clues)
    for spare in reversed(clues) if best else ():
        fewer = [clue for clue in clues if clue is not spare]
        if best and spare in cited(best) and (other := _prove(case, fewer)) and _effort(other) < _effort(best):
            best, clues = other, fewer
    return best


def hints_of(case: Case) -> Proof:
    """The first steps, for as long as they leave a choice."""
    proof = proof_of(case) or ()
    unknown, bears = len(case.players), case.bears
    for count, step in enumerate(proof):
        unknown, bears = unknown - len(step.seats), bears - len(step.seats) * step.are_bears
        if comb(unknown, bears) == 1:
            return proof[:count]
    return ()


def _effort(steps: Sequence[Step]) -> tuple[int, int]:
    return len(cited(steps)), sum(len(step.links) for step in steps)


def _prove(case: Case, clues: Sequence[Clue]) -> Proof | None:
    known: Known = {}
    steps: list[Step] = []
    while sum(known.values()) < case.bears:
        if inference := _infer(clues, known):
            step = Step(inference.seats, inference.are_bears, (inference,))
        else:
            unknown = (seat for seat in range(len(case.players)) if seat not in known)
            refuted = (_refute(clues, known, seat, is_bear) for seat in unknown for is_bear in (True, False))
            if not (options := [option for option in refuted if option]):
                return None
            step = min(options, key=lambda option: len(option.links))
        steps.append(step)
        known |= dict.fromkeys(step.seats, step.are_bears)
    return _needed_steps(steps, {seat for seat in known if known[seat]})


def _split(clue: Clue, known: Known) -> Iterable[list[int]]:
    """Its bears, its humans, and the rest."""
    sides: dict[bool | None, list[int]] = {True: [], False: [], None: []}
    for seat in clue.seats:
        sides[known.get(seat)].append(seat)
    return sides.values()


def _infer(clues: Sequence[Clue], known: Known) -> Inference | None:
    for clue in clues:
        bears, humans, rest = _split(clue, known)
        if rest and len(bears) == clue.most:
            return Inference(clue, tuple(bears), tuple(rest), are_bears=False)
        if rest and len(bears) + len(rest) == clue.fewest:
            return Inference(clue, tuple(humans), tuple(rest), are_bears=True)
    return None


def _clash(clues: Sequence[Clue], known: Known) -> Clash | None:
    for clue in clues:
        bears, humans, rest = _split(clue, known)
        if len(bears) > clue.most:
            return Clash(clue, tuple(bears), too_many=True)
        if len(bears) + len(rest) < clue.fewest:
            return Clash(clue, tuple(humans), too_many=False)
    return None


def _refute(clues: Sequence[Clue], known: Known, seat: int, is_bear: bool) -> Step | None:
    supposed, chain = known | {seat: is_bear}, []
    while not (clash := _clash(clues, supposed)):
        if not (inference := _infer(clues, supposed)):
            return None
        chain.append(inference)
        supposed |= dict.fromkeys(inference.seats, inference.are_bears)
    return Step((seat,), not is_bear, _needed_links(chain, clash.given), clash)


def _needed_links(chain: Sequence[Inference], goal: Collection[int]) -> tuple[Inference, ...]:
    needed, kept = set(goal), []
    for link in reversed(chain):
        if seats := tuple(seat for seat in link.seats if seat in needed):
            kept.append(replace(link, seats=seats))
            needed.update(link.given)
    return tuple(reversed(kept))


def _needed_steps(steps: Sequence[Step], goal: Collection[int]) -> Proof:
    needed, kept = set(goal), []
    for step in reversed(steps):
        if seats := tuple(seat for seat in step.seats if seat in needed):
            kept.append(step if step.clash else Step(seats, step.are_bears, _needed_links(step.chain, seats)))
            needed.update(step.given)
    return tuple(reversed(kept))
