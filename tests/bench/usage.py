"""What server processes use. Each part counts with its children."""

from collections import Counter
from contextlib import suppress

import psutil

MEGABYTE = 1024 * 1024


def _total(part, read):
    if not part.running:
        raise RuntimeError(f"{part.name} has exited. Its log ends:\n{part.log()[-4000:]}")
    while True:
        # A child that ends meanwhile hands its time to its parent, which may have been read already.
        with suppress(psutil.NoSuchProcess):
            return sum(read(psutil.Process(pid)) for pid in part.pids)


def _cpu(process):
    times = process.cpu_times()
    return times.user + times.system + times.children_user + times.children_system


def cpu_seconds(parts):
    return Counter({part.name: _total(part, _cpu) for part in parts})


def memory_bytes(parts):
    """Resident memory. PostgreSQL is left out: it holds no socket, and its size follows the pages last read."""
    parts = [part for part in parts if part.name != "postgres"]
    return Counter({part.name: _total(part, lambda process: process.memory_info().rss) for part in parts})
