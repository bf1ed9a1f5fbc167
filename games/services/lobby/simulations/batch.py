"""The process that plays one batch: its order comes pickled on standard input, and its counts go out as JSON."""

import json
import pickle
import signal
import sys
import time
from collections import Counter

import django

from games.odds.simulation import play_batch

SECONDS = 2  # so it soon ends by itself if the site is killed
SEED = 1  # the default of `beargames simulate`, which therefore plays the same games


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C on the site is no error
    results, sys.stdout = sys.stdout, sys.stderr
    if pickle.load(sys.stdin.buffer):  # setting Django up costs as much as a batch, so only where it is needed
        django.setup()
    trial, numbers = pickle.load(sys.stdin.buffer)
    counts: Counter[str] = Counter()
    deadline = time.monotonic() + SECONDS
    for number in numbers:
        counts.update(play_batch(trial, SEED, range(number, number + 1)))
        if time.monotonic() > deadline:
            break
    json.dump(counts, results)


if __name__ == "__main__":
    main()
