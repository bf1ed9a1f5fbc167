from types import SimpleNamespace

import httpx
import pytest
from django.contrib.staticfiles import finders

from config.patches import static_files
from config.patches.static_files import StaticFiles, VersionedStorage, version


@pytest.mark.parametrize(("is_current", "lifetime"), [(True, "immutable"), (False, "max-age=0")])
async def test_only_a_file_of_this_version_may_be_kept(is_current, lifetime):
    path = VersionedStorage().url("admin/css/base.css").replace(version(), version() if is_current else "0" * 12)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(StaticFiles(None))) as client:
        response = await client.get(f"http://localhost{path}")
    assert "body {" in response.text
    assert response.headers["content-encoding"] == "gzip"
    assert lifetime in response.headers["cache-control"]


def test_files_are_collected_where_their_names_hold_backslashes(monkeypatch, settings, tmp_path):
    sources = {"css/parts/ring.css": ".ring {}", "art/avatar-fox.svg": "<svg ></svg>"}
    for name, text in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    storage = SimpleNamespace(path=lambda name: tmp_path / name.replace("\\", "/"))
    finder = SimpleNamespace(list=lambda ignored: [(name.replace("/", "\\"), storage) for name in sources])
    monkeypatch.setattr(finders, "get_finders", lambda: [finder])
    for cached in ("_sources", "version"):
        monkeypatch.setattr(static_files, cached, getattr(static_files, cached).__wrapped__)
    settings.DATA_DIR = tmp_path
    folder = static_files._collect()
    assert 'id="fox"' in (folder / "art/avatars.svg").read_text()
    assert (folder / "css/parts/ring.css").read_text() == ".ring {}"
