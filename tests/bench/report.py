"""Figures as lines for people."""

# The figure that must be reached, and the one to tune toward.
TARGETS = {
    "cpu_ratio": (1.5, 0.8),
    "p50_ratio": (1.5, 0.8),
    "p99_ratio": (3, 1),
    "memory_ratio": (2, 1.25),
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
            verdict = "goal reached" if value <= goal else "reached" if value <= must else "MISSED"
            print(f"{name:20}{value:10}{must:8}{goal:8}  {verdict}")
