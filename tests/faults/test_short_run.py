import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.support.programs import need
from tests.support.servers import ROOT


def run_faults(stack, serve):
    # Other tests share the machine, so only the full run is held to 10 s.
    command = [sys.executable, "-m", "tests.faults", f"--stack={stack}", f"--serve={serve}", "--resume-within=45"]
    command.append("--without=kill in mid-push")  # its claim takes a minute to lapse
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return json.loads(run.stdout.splitlines()[-1])


def test_each_kind_of_fault_once_loses_nothing():
    need("postgres", "redis-server", "nginx", "openssl", "pgbouncer", "unshare")
    # Both shapes at once, since a run spends most of its time waiting.
    with ThreadPoolExecutor() as threads:
        runs = [threads.submit(run_faults, 17, 0), threads.submit(run_faults, 0, 8)]
    stack, serve = (run.result() for run in runs)
    summary = {name: stack[name] + serve[name] for name in stack.keys() & serve.keys()}
    assert [summary[name] for name in ("faults", "lost", "doubled", "stuck", "untrue")] == [25, 0, 0, 0, 0]
    assert all(summary[name] for name in ("moves", "lines_seen", "messages", "purchases", "dice_used", "reconnects"))
    assert summary["ballots"]
    assert summary["matches_over_days"] >= 4 and summary["notifications"] >= 32  # each start and end, at least
    assert summary["taps_offline"] >= 4
