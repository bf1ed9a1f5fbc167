"""Play both games while the site's parts are killed, then check that nothing was lost. See docs/faults.md."""

import argparse
import asyncio
import json
import os
import shutil
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from config.ops.stack import Stack
from tests.faults import faults, trial
from tests.support.servers import Server, Shell


def on_stack(folder, total, random):
    with Stack(folder, BEARGAMES_LOG_FORMAT="text") as stack, closing(Shell(stack.env)) as shell:
        rounds = faults.plan(faults.of_stack(stack), total, random)
        return asyncio.run(trial.run(stack, stack.parts, shell, rounds, random))


def on_one_process(folder, total, random):
    with closing(Server(folder)) as server:
        server.start()
        rounds = faults.plan(faults.of_server(server), total, random)
        return asyncio.run(trial.run(server, [server], server.shell, rounds, random))


def summarize(outcomes, resume_within):
    counts = Counter()
    for outcome in outcomes:
        counts.update({kind: len(found) for kind, found in outcome.findings.items()})
    resumes = [seconds for outcome in outcomes for seconds in outcome.resumes]
    counts["slow"] = sum(seconds > resume_within for seconds in resumes)
    failed = any(counts.values())
    for outcome in outcomes:
        counts.update(outcome.counts)
    return {
        "ok": not failed and not counts["errors"],
        "faults": counts["faults"],
        **counts,
        "resume_median_seconds": round(statistics.median(resumes), 1),
        "resume_worst_seconds": round(max(resumes), 1),
    }


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--stack", type=int, default=90, metavar="N", help="faults in the production shape (90)")
    parser.add_argument("--serve", type=int, default=12, metavar="N", help="faults in the single process (12)")
    parser.add_argument("--seed", type=int, default=1, help="chooses the faults and the players' habits (1)")
    parser.add_argument("--resume-within", type=float, default=10, metavar="SECONDS", help="the time allowed (10)")
    options = parser.parse_args()
    if min(options.stack, options.serve) < 0 or not (options.stack or options.serve):
        parser.error("Ask for at least one fault.")
    return options


def main():
    options = read_options()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    began, outcomes = time.monotonic(), []
    for shape, total in ((on_stack, options.stack), (on_one_process, options.serve)):
        if total:
            folder = Path(tempfile.mkdtemp(prefix="beargames-faults-"))
            print(f"{total} faults. Data and logs are in {folder}, and are kept if a check fails.", flush=True)
            outcomes.append(shape(folder, total, Random(options.seed)))
            for kind, found in outcomes[-1].findings.items():
                for text in found:
                    print(f"{kind}: {text}")
            if summarize(outcomes[-1:], options.resume_within)["ok"]:
                shutil.rmtree(folder)
    summary = summarize(outcomes, options.resume_within)
    conditions = {
        "seed": options.seed,
        "seconds": round(time.monotonic() - began),
        "load": round(os.getloadavg()[1], 1),
    }
    print(json.dumps(summary | conditions))
    return 0 if summary["ok"] else 1


if __name__ == "__main__":
    sys.exit(main())
