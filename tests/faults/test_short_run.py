import json
import subprocess
import sys

from tests.support.programs import need
from tests.support.servers import ROOT


def test_each_kind_of_fault_once_loses_nothing():
    need("postgres", "redis-server", "nginx", "openssl", "pgbouncer", "unshare")
    # Other tests share the machine, so only the full run is held to 10 s.
    command = [sys.executable, "-m", "tests.faults", "--stack", "16", "--serve", "4", "--resume-within", "45"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    summary = json.loads(run.stdout.splitlines()[-1])
    assert [summary[name] for name in ("faults", "lost", "doubled", "stuck", "untrue")] == [20, 0, 0, 0, 0]
    assert all(summary[name] for name in ("moves", "lines_seen", "messages", "purchases", "dice_used", "reconnects"))
    assert summary["taps_offline"] >= 4
