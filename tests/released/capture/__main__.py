"""Writes one release's test data, with that release's own interpreter and code.

    git worktree add ../release a7cf391 && make -C ../release dev
    ../release/.venv/bin/python tests/released/capture v2

It needs PostgreSQL. To write only some parts, name them after the release: sites, records (after sites), interface.
Ids and keys are random, so each run writes another site. Run it once for a new release, and leave old folders alone.

This folder spells the project's names as the release does. The modules that it shares with the tests import none.
"""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path

import django

import tests

PARTS = ("sites", "records", "interface")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("release", help="the folder to write, such as v3")
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    released = Path(__file__).resolve().parents[1]
    # `tests.support` is the release's, and `tests.released` is this checkout's.
    import_module("tests.support")
    tests.__path__.insert(0, str(released.parent))
    with tempfile.TemporaryDirectory() as data_dir:
        for name in [name for name in os.environ if name.startswith(("BEARGAMES_", "DATABASE_URL", "REDIS_URL"))]:
            del os.environ[name]
        os.environ.update(BEARGAMES_DATA_DIR=data_dir, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        for part in options.parts or PARTS:
            import_module(f"tests.released.capture.{part}").capture(released / options.release)
            print(f"Wrote the {part} of {options.release}.")


if __name__ == "__main__":
    main()
