"""The benchmark's arithmetic."""

import math
from collections import Counter
from dataclasses import dataclass, field

# A load is held when this share of its moves is played, and nearly all arrive before the table's next is due.
HELD_SHARE = 0.98
HELD_P99_MS = 1000
FLAT_LAPS, FLAT_BYTES = 3, 1_000_000


def percentile(values, percent):
    """By nearest rank, so always a value that was measured."""
    return sorted(values)[max(1, math.ceil(len(values) * percent / 100)) - 1]


def spread_ms(seconds):
    if not seconds:
        return {"count": 0, "p50_ms": None, "p99_ms": None, "max_ms": None}
    marks = {"p50_ms": 50, "p99_ms": 99, "max_ms": 100}
    return {"count": len(seconds)} | {name: round(percentile(seconds, p) * 1000, 2) for name, p in marks.items()}


def ratio(ours, peers):
    return round(ours / peers, 2) if ours is not None and peers and peers > 0 else None


def is_flat(readings):
    """Whether memory has stopped growing: by less than FLAT_BYTES over the last FLAT_LAPS."""
    return len(readings) > FLAT_LAPS and readings[-1] - readings[-1 - FLAT_LAPS] < FLAT_BYTES


@dataclass
class Window:
    """What one stretch of play measured. Windows add up, so that rounds are pooled."""

    seconds: float = 0
    due: float = 0  # moves, at one a second for each table
    latencies: list = field(default_factory=list)  # in seconds, one for each move sent
    cpu: Counter = field(default_factory=Counter)  # seconds, by server process
    own_cpu: float = 0  # the clients'

    def __add__(self, other):
        return Window(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    @property
    def held(self):
        enough = len(self.latencies) >= HELD_SHARE * self.due
        return enough and percentile(self.latencies, 99) * 1000 < HELD_P99_MS

    def summary(self):
        moves = len(self.latencies)
        if not moves:
            raise ValueError("No move was played in the time given.")
        return spread_ms(self.latencies) | {
            "played": round(moves / self.due, 3),
            "cpu_ms": round(self.cpu.total() / moves * 1000, 2),
            "cpu_ms_by_process": {name: round(used / moves * 1000, 2) for name, used in self.cpu.items()},
            "server_cores": round(self.cpu.total() / self.seconds, 2),
            "client_cores": round(self.own_cpu / self.seconds, 2),
        }
