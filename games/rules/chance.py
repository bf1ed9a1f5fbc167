"""Chance that anyone can check afterwards: every draw follows from one seed and the step it is drawn in."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")

OPENING_STEP = 0  # the step whose draws shuffle the order and deal the roles


class Chance(Protocol):
    def randrange(self, stop: int, /) -> int:
        """A uniform integer from 0 up to, but without, `stop`. `random.Random` fits."""


def commitment(secret: str) -> str:
    """The hash that is shown before the start and binds the site to its secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


def mix_seed(secret: str, contributions: Sequence[str]) -> bytes:
    """The match's seed: the site's secret mixed with one value from each seat, in seat order."""
    return hmac.digest(secret.encode(), ",".join(contributions).encode(), "sha256")


class SeededChance:
    """The draws of one step."""

    def __init__(self, seed: bytes, step: int) -> None:
        self._seed = seed
        self._step = step
        self._drawn = 0

    def randrange(self, stop: int, /) -> int:
        digest = hmac.digest(self._seed, f"{self._step}:{self._drawn}".encode(), "sha256")
        self._drawn += 1
        # With 256 bits the remainder's bias is below 2**-240.
        return int.from_bytes(digest) % stop


def roll(chance: Chance, sides: int) -> int:
    return chance.randrange(sides) + 1


def pick(chance: Chance, options: Sequence[T]) -> T:
    return options[chance.randrange(len(options))]


def shuffled(chance: Chance, items: Sequence[T]) -> list[T]:
    """Draws the items one at a time from those that are left."""
    left = list(items)
    return [left.pop(chance.randrange(len(left))) for _ in items]
