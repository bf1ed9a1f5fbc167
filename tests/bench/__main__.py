"""Measures Bear Games beside boardgame.io. docs/performance.md gives the method. The last line printed is JSON."""

import argparse
import asyncio
import json
import os
import platform
import resource
import signal
import sys
import time
import traceback

from tests.bench import bytes_sent, comparing, invitation, neighbours, phone, profiling, scaling, simulating, waiting
from tests.bench.report import say, say_targets

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

PARTS = {
    "compare": comparing.compare,
    "idle": comparing.idle,
    "phone": phone.phone,
    "lateness": scaling.lateness,
    "capacity": scaling.capacity,
    "frames": bytes_sent.frames,
    "invitation": invitation.invitation,
    "neighbours": neighbours.neighbours,
    "simulating": simulating.simulating,
    "vote": scaling.vote,
    "stampede": scaling.stampede,
    "length": scaling.length,
    "soak": scaling.soak,
    "history": scaling.history,
    "waiting": waiting.waiting,
}


def positive(text):
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def read_options():
    parser = argparse.ArgumentParser(
        prog="python -m tests.bench", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, default=list(PARTS), metavar="PART", help="the parts to run")
    add("--profile", metavar="FOLDER", help="instead, profile our side under load, and keep the stacks in FOLDER")
    add("--web", type=positive, default=1, help="Daphne processes")
    add("--workers", type=positive, default=1, help="Celery workers")
    add("--tables", type=positive, default=50, help="tables under load")
    add("--rounds", type=positive, default=3, help="rounds of the comparison")
    add("--seconds", type=positive, default=12, help="what the length of every window scales with")
    add("--moves", type=positive, default=45, help="moves at the one table, over all rounds")
    add("--release", metavar="COMMIT", default="e87c5fb", help="whose capacity ours is set beside; '' for none")
    add("--baseline", metavar="COMMIT", default="a7cf391", help="whose Bear Game and phone ours are set beside")
    add("--sockets", type=positive, default=2000, help="idle sockets")
    add("--steps", type=positive, nargs="+", default=list(range(20, 401, 20)), help="tables to try for capacity")
    add("--spectators", type=positive, default=200, help="spectators at the vote")
    add("--soak-laps", type=positive, default=30, help="the most laps of the soak, which stops once memory is flat")
    options = parser.parse_args()
    options.steps = sorted(set(options.steps))
    return options


async def run(part, options):
    """A signal cancels the part, once. An exception raised at an arbitrary line could strand the servers instead."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()

    def stop(*_):
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: None)
        loop.call_soon_threadsafe(task.cancel)

    for number in STOP_SIGNALS:
        signal.signal(number, stop)
    try:
        return await part(options)
    finally:
        if signal.getsignal(signal.SIGINT) is not stop:
            raise asyncio.CancelledError  # whatever else failed on the way out
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)


def main():
    options = read_options()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    machine = {
        "cores": os.cpu_count(),
        "load_before": round(os.getloadavg()[0], 1),
        "python": platform.python_version(),
    }
    figures = {"cpu_ratio": None, "p50_ratio": None, "p99_ratio": None, "failed": []}
    figures["shape"] = {"web": options.web, "workers": options.workers, "tables": options.tables} | machine
    say("PostgreSQL and Redis, no nginx or TLS", figures["shape"])
    parts = {"profile": profiling.profile} if options.profile else {name: PARTS[name] for name in options.only}
    for name, part in parts.items():
        print(f"\n{name}", flush=True)
        began = time.monotonic()
        try:
            found = asyncio.run(run(part, options))
        except Exception:  # the other parts' figures are still worth having
            traceback.print_exc()
            figures["failed"].append(name)
            continue
        for title, value in found.items():
            say(title, value)
        say("took", f"{time.monotonic() - began:.0f} s")
        figures |= found
    say_targets(figures)
    print(json.dumps(figures))
    return bool(figures["failed"])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except asyncio.CancelledError:
        sys.exit("Stopped.")
