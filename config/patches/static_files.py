"""Static files under /static/VERSION/, where VERSION changes with their content, so browsers keep them for good.

Why: Django's manifest versions each name, which needs a build step to keep relative imports and url() working.
"""

import hashlib
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor

from config.ops import avatar_sheet, hatted_avatars

_VERSIONED = re.compile(r"^/static/[0-9a-f]{12}/")


@cache
def _sources() -> dict[str, Path]:
    sources: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list([".*"]):
            sources.setdefault(name.replace("\\", "/"), Path(storage.path(name)))  # Windows lists css\site.css.
    return sources


@cache
def version() -> str:
    digest = hashlib.sha256(Path(avatar_sheet.__file__).read_bytes() + Path(hatted_avatars.__file__).read_bytes())
    for name, path in sorted(_sources().items()):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


class VersionedStorage(StaticFilesStorage):
    def __init__(self) -> None:
        super().__init__(base_url=f"{settings.STATIC_URL}{version()}/")


def _collect() -> Path:
    """Copy and compress this version into the data folder, unless that is done already."""
    folder = settings.DATA_DIR / "static" / version()
    if folder.is_dir():
        return folder
    folder.parent.mkdir(exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent))
    compressor = Compressor(quiet=True)
    for name, source in _sources().items():
        target = draft / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    (draft / avatar_sheet.NAME).write_text(avatar_sheet.draw(_sources()), encoding="utf-8")
    for name, picture in hatted_avatars.draw(_sources()):  # too many and too small to be worth compressing
        (draft / name).parent.mkdir(exist_ok=True)
        (draft / name).write_text(picture, encoding="utf-8")
    for name in (*_sources(), avatar_sheet.NAME):
        if compressor.should_compress(name):
            compressor.compress(str(draft / name))
    try:
        draft.rename(folder)
    except OSError:  # Another process finished first.
        shutil.rmtree(draft)
    return folder


class StaticFiles(ServeStaticASGI):
    def __init__(self, application: Any) -> None:
        super().__init__(application, max_age=0, immutable_file_test=_VERSIONED.pattern)
        folder = _collect()
        self.add_files(folder, settings.STATIC_URL)
        self.add_files(folder, f"{settings.STATIC_URL}{version()}/")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # A page from before an upgrade gets today's file, but may not keep it.
        if scope["path"] not in self.files and _VERSIONED.match(scope["path"]):
            scope = scope | {"path": _VERSIONED.sub(settings.STATIC_URL, scope["path"])}
        await super().__call__(scope, receive, send)
