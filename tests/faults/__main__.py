"""Play both games while the site's parts are killed, then check that nothing was lost. See docs/performance.md."""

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
from functools import partial
from pathlib import Path
from random import Random

from config.ops import stack
from config.ops.processes import ProcessError, require
from tests.faults import faults, sites, trial


def try_out(shape, faults_of, total, options):
    folder, random = Path(tempfile.mkdtemp(prefix="beargames-faults-")), Random(options.seed)
    print(f"{total} faults. Data and logs are in {folder}, and are kept if a check fails.", flush=True)
    with shape(folder) as site:
        kinds = [fault for fault in faults_of(site) if options.only in fault.name and fault.name != options.without]
        outcome = kinds and asyncio.run(trial.run(site, faults.plan(kinds, total, random), random))
    if not kinds or summarize([outcome], options.resume_within)["ok"]:
        shutil.rmtree(folder)
    return outcome or sys.exit(f"No fault of this shape has {options.only!r} in its name.")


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
    parser.add_argument("--stack", type=int, default=240, metavar="N", help="faults in the production shape (240)")
    parser.add_argument("--serve", type=int, default=63, metavar="N", help="faults in the single process (63)")
    parser.add_argument(
        "--pooled", type=int, default=1, choices=range(3), help="of each two processes, those behind PgBouncer (1)"
    )
    parser.add_argument("--only", default="", metavar="TEXT", help="use only the faults with this in their name")
    parser.add_argument("--without", metavar="NAME", help="leave out this fault")
    parser.add_argument("--seed", type=int, default=1, help="chooses the faults and the players' habits (1)")
    parser.add_argument("--resume-within", type=float, default=10, metavar="SECONDS", help="the time allowed (10)")
    options = parser.parse_args()
    if min(options.stack, options.serve) < 0 or not (options.stack or options.serve):
        parser.error("Ask for at least one fault.")
    return options


def main():
    options = read_options()
    if options.stack:
        try:
            require(*stack.PROGRAMS, "pgbouncer", "unshare", "mount")
        except ProcessError as error:
            sys.exit(str(error))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    began, outcomes = time.monotonic(), []
    for shape, faults_of, total in (
        (partial(sites.production_shape, pooled=options.pooled), faults.of_stack, options.stack),
        (sites.one_process, faults.of_server, options.serve),
    ):
        if total:
            outcomes.append(try_out(shape, faults_of, total, options))
            for kind, found in outcomes[-1].findings.items():
                for text in found:
                    print(f"{kind}: {text}")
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
