"""The operations page's own lines, run by a shell, with a `beargames` that only prints what it was given."""

import os
import re
import subprocess

import pytest

from tests.support.servers import ROOT

PAGE = (ROOT / "docs" / "operating.md").read_text()
URL = "postgres://ann:pa$s;word@db.example.org/bears?sslmode=require&application_name=bears&options="


def example(start):
    """The block that has a line which starts so, with the reader's own database in it."""
    [block] = [block for block in re.findall(r"```sh\n(.*?)```", PAGE, re.S) if f"\n{start}" in f"\n{block}"]
    return re.sub(r"postgres://[^\s']*", URL, block)


def program(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def shell(tmp_path):
    """Runs lines with the page's folders moved under `tmp_path`."""
    program(tmp_path / "bin/runuser", 'shift 3; exec "$@"')
    program(tmp_path / "opt/beargames/.venv/bin/beargames", 'echo "$1 $DATABASE_URL $BEARGAMES_EMAIL_FROM"')
    for folder in ("etc", "usr/local/bin"):
        (tmp_path / folder).mkdir(parents=True)

    def run(lines, beargames_in="usr/local/bin"):
        moved = re.sub(r"/(etc|opt|usr/local)/", rf"{tmp_path}\g<0>", lines)
        env = {"PATH": os.pathsep.join([str(tmp_path / beargames_in), str(tmp_path / "bin"), os.defpath])}
        return subprocess.run(["sh", "-c", moved], env=env, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("quote", ["'", '"', ""])
def test_the_wrapper_hands_on_every_value_whole(shell, tmp_path, quote):
    settings = example("BEARGAMES_URL=").replace("'", quote)
    (tmp_path / "etc/beargames.env").write_text(f"# A note\n\n{settings.strip()}")
    result = shell(example("cat > /usr/local/bin/beargames"))
    assert (result.stdout.splitlines()[0], result.stderr) == (f"migrate {URL} Bear Games <games@example.org>", "")


def test_the_wrapper_runs_nothing_without_its_settings(shell):
    result = shell(example("cat > /usr/local/bin/beargames"))
    assert (result.returncode != 0, result.stdout) == (True, "")


def test_moving_to_postgres_keeps_the_whole_url(shell):
    result = shell(example("DATABASE_URL='postgres://user"), beargames_in="opt/beargames/.venv/bin")
    assert result.stdout.split() == ["backup", "restore", URL]
