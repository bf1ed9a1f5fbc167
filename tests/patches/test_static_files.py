import httpx
import pytest

from config.patches.static_files import StaticFiles, VersionedStorage, version


@pytest.mark.parametrize(("is_current", "lifetime"), [(True, "immutable"), (False, "max-age=0")])
async def test_only_a_file_of_this_version_may_be_kept(is_current, lifetime):
    path = VersionedStorage().url("admin/css/base.css").replace(version(), version() if is_current else "0" * 12)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(StaticFiles(None))) as client:
        response = await client.get(f"http://localhost{path}")
    assert "body {" in response.text
    assert response.headers["content-encoding"] == "gzip"
    assert lifetime in response.headers["cache-control"]
