"""Private working folders. What a killed command leaves of one, the next removes."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from portalocker import Lock, LockException

PREFIX = ".beargames-scratch-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    _remove_abandoned(parent)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent)).resolve()
    # The next command may work somewhere else, so the data folder keeps a note of this place.
    note = settings.DATA_DIR / f"{folder.name}.place"
    try:
        with Lock(folder / "lock", timeout=0):
            with suppress(OSError):  # A full data folder is a good reason to take a backup.
                note.write_bytes(os.fsencode(folder.parent))
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):
            note.unlink()


def _remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{PREFIX}*/"):
        _remove_unless_in_use(folder)
    for note in settings.DATA_DIR.glob(f"{PREFIX}*.place"):
        with suppress(OSError):
            folder = Path(os.fsdecode(note.read_bytes()), note.stem)
            _remove_unless_in_use(folder)
            if not folder.exists():
                note.unlink()


def _remove_unless_in_use(folder: Path) -> None:
    with suppress(LockException, OSError):  # It may be another user's, or gone already.
        with Lock(folder / "lock", timeout=0):
            pass  # Windows cannot remove a file that is open.
        shutil.rmtree(folder)
