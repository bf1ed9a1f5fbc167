"""Does one job for `games.views.long_work`: the order comes pickled on standard input, and the result goes out so."""

import os
import pickle
import sys

import django
from django.utils import translation


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(19)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    django.setup()
    job, match, arguments, language = pickle.load(sys.stdin.buffer)
    with translation.override(language):
        pickle.dump(job(match, *arguments), results)


if __name__ == "__main__":
    main()
