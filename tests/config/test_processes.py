import sys

import psutil
import pytest

from config.ops import processes
from config.ops.processes import Process
from tests.faults.__main__ import main as run_faults
from tests.support.servers import eventually


def test_a_process_that_is_forking_is_frozen_with_every_child(tmp_path):
    script = "echo forking; for _ in $(seq 1000); do sleep 60 & done; wait"
    forking = Process("forking", tmp_path, ["sh", "-c", script], "forking")
    forking.start()
    try:
        forking.freeze()
        eventually(lambda: {psutil.Process(pid).status() for pid in forking.pids} == {psutil.STATUS_STOPPED})
    finally:
        forking.kill()


@pytest.mark.parametrize(
    ("missing", "packages"), [(["pgbouncer"], "pgbouncer"), (["postgres", "unshare"], "postgresql util-linux")]
)
def test_the_run_of_faults_names_the_packages_that_it_lacks(monkeypatch, missing, packages):
    monkeypatch.setattr(processes, "find_program", lambda name: None if name in missing else "/bin/true")
    monkeypatch.setattr(sys, "argv", ["faults"])
    with pytest.raises(SystemExit, match=f"^Not installed: .* apt-get install {packages}$"):
        run_faults()
