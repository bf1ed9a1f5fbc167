"""Figures as lines for people."""

from operator import ge, le

# The figure that must be reached, and the one to tune toward.
TARGETS = {
    "cpu_ratio": (0.9, 0.6),
    "p50_ratio": (1.1, 0.8),
    "p99_ratio": (3, 1),
    "memory_ratio": (3, 2.4),
    "bluff_baseline_ratio": (0.5, 0.3),
    "paint_ratio": (0.5, 0.25),
    "race_frame_bytes": (1500, 700),
    "bluff_frame_bytes": (1500, 700),
    "capacity_ratio": (1.5, 2.5),
    "invitation_requests": (30, 30),
    "invitation_seconds": (2, 1.5),
    "neighbour_p99_ratio": (5, 5),
    "bear_late_p99_ms": (250, 50),
    "timer_late_p99_ms": (250, 50),
}


def _words(value):
    if not isinstance(value, dict):
        return str(value)
    return ", ".join(f"{k} ({_words(v)})" if isinstance(v, dict) else f"{k} {v}" for k, v in value.items())


def say(title, value):
    print(f"  {title}: {_words(value)}", flush=True)


def say_targets(figures):
    print(f"\n{'Figure':20}{'Measured':>10}{'Must':>8}{'Goal':>8}")
    for name, (must, goal) in TARGETS.items():
        if (value := figures.get(name)) is not None:
            meets = ge if goal > must else le
            verdict = "goal reached" if meets(value, goal) else "reached" if meets(value, must) else "MISSED"
            print(f"{name:20}{value:10}{must:8}{goal:8}  {verdict}")
