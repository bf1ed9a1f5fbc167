"""The two ways to install, each run from outside the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import httpx
import pytest
from django.utils.html import strip_tags

from tests.support.programs import need
from tests.support.racing import Race, expect_pushes
from tests.support.servers import ROOT

UV = shutil.which("uv") or ROOT / ".tools/bin/uv"


def run(*command, cwd=ROOT):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def words(page):
    return strip_tags(page.text).split()


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the working tree would hold."""
    need("git")
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", f"--git-dir={folder}/.git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", "--quiet", folder)
    run(*git, f"--work-tree={ROOT}", "add", "--all")
    run(*git, f"--work-tree={ROOT}", "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot")
    return folder


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "--out-dir", folder)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_template_static_file_and_translation(wheel):
    packed = set(zipfile.ZipFile(wheel).namelist())
    assets = [*ROOT.glob("templates/**/*.*"), *ROOT.glob("static/**/*.*")]
    catalogues = [path.with_suffix(".mo") for path in ROOT.glob("config/locale/**/*.po")]
    expected = {f"config/{path.relative_to(ROOT)}" for path in assets} | {str(p.relative_to(ROOT)) for p in catalogues}
    assert "config/templates/base.html" in expected
    assert expected - packed == set()


@pytest.mark.parametrize("source", ["wheel", "repository"])
def test_an_installed_copy_serves_the_site(source, request, start_server, server, tmp_path):
    python = tmp_path / "venv/bin/python"
    run(UV, "venv", "--python", sys.executable, tmp_path / "venv")
    if source == "wheel":
        # With only the dependencies that the wheel declares, at their locked versions.
        locked = tmp_path / "locked.txt"
        locked.write_text(run(UV, "export", "--frozen", "--no-hashes", "--no-emit-project"))
        run(UV, "pip", "install", "--python", python, "--constraint", locked, request.getfixturevalue(source))
    else:
        url = f"git+{request.getfixturevalue(source).as_uri()}"
        run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-compile", url)
        # Borrow the dependencies. A folder named in a .pth file does not bring its own link to the checkout.
        packages = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
        (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    assert run(python, "-c", "import config; print(config.__file__)", cwd=tmp_path).startswith(str(tmp_path))
    command = [str(python.with_name("beargames"))]
    checkout, server = server, start_server(command=command, cwd=tmp_path, first_run=source == "wheel")
    page = httpx.get(f"{server.url}/accounts/login/", headers={"Accept-Language": "es"})
    assert '<html lang="es"' in page.text
    assert words(page) == words(httpx.get(f"{checkout.url}/accounts/login/", headers={"Accept-Language": "es"}))
    links = set(re.findall(r'"(/static/[^"#]+)', page.text))
    assert links
    assert {httpx.get(server.url + link).status_code for link in links} == {200}
    with httpx.Client(base_url=server.url, timeout=20) as client, Race(client).socket(server.url) as socket:
        expect_pushes(socket)


@pytest.mark.parametrize("platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"])
def test_the_locked_libraries_need_no_compiler(platform, monkeypatch, tmp_path):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "13.0")
    monkeypatch.setenv("UV_PROJECT_ENVIRONMENT", str(tmp_path / "venv"))
    options = ["--frozen", "--no-dev", "--no-install-project", "--no-build", "--dry-run"]
    # It is published without a wheel, but is plain Python.
    assert "Tag: py3-none-any" in distribution("http-ece").read_text("WHEEL")
    options += ["--no-install-package", "http-ece"]
    run(UV, "sync", *options, "--python", sys.executable, "--python-platform", platform)
