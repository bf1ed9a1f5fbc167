"""The backups that the site takes by itself before it rewrites its data. Without one, nothing is rewritten."""

from contextlib import suppress
from pathlib import Path

from django.core.management import CommandError
from django.utils import timezone

from config.ops import database
from config.ops.backups import FAILURES, back_up
from config.ops.contents import Contents

KEPT = 5  # of each kind


def before_migrating(found: Contents) -> Path:
    """One for each version, or a failing upgrade that is tried again and again would push out the copy from before."""
    version = database.fingerprint(sorted(found.migrations))
    copy = _take(found, "migrate", f"-{version}", "beargames migrate --no-copy")
    _prune(f"before-migrate-*-{version}.zip", 1, copy)
    _prune("before-migrate-*.zip", KEPT, copy)
    return copy


def before_restoring(found: Contents, source: Path) -> Path:
    copy = _take(found, "restore", "", "beargames restore FILE --replace --no-copy")
    _prune("before-restore-*.zip", KEPT, copy, source.resolve())
    return copy


def stamp() -> str:
    return f"{timezone.now():%Y%m%dT%H%M%S.%fZ}"


def _take(found: Contents, kind: str, suffix: str, without: str) -> Path:
    path = database.copies_folder() / f"before-{kind}-{stamp()}{suffix}.zip"
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        back_up(path, found)
    except (CommandError, *FAILURES) as error:
        raise CommandError(
            f"Nothing was changed, since no copy of {database.describe()} could be kept in {path.parent} first: "
            f"{database.first_line(error).rstrip('.')}. Mend that, and see that the disk has room. "
            f"Or take a copy of your own, and then run `{without}`."
        ) from None
    return path


def _prune(pattern: str, kept: int, *spared: Path) -> None:
    """The new copy is spared by name, since the clock may have been set back."""
    newest_first = sorted(database.copies_folder().glob(pattern), key=lambda path: (path in spared, path), reverse=True)
    for path in newest_first[kept:]:
        with suppress(OSError):
            path.unlink()
