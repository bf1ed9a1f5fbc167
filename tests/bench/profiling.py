"""Where our processes spend their time under the comparison's load, by py-spy."""

import asyncio
import shutil
from collections import Counter
from pathlib import Path

from config.ops.processes import ProcessError
from tests.bench import ours
from tests.bench.load import Load

RATE = 200  # samples a second
SHOWN = 30


def _py_spy():
    if shutil.which("py-spy"):
        return ["py-spy"]
    if shutil.which("uv"):
        return ["uv", "tool", "run", "--quiet", "py-spy"]
    raise ProcessError("Profiling needs py-spy or uv on the PATH.")


def shares(collapsed):
    """From collapsed stacks, each function's samples: in its own code, and with all that it calls."""
    own, inclusive = Counter(), Counter()
    for line in collapsed.splitlines():
        stack, _, samples = line.rpartition(" ")
        frames = stack.split(";")
        own[frames[-1]] += int(samples)
        inclusive.update(dict.fromkeys(frames, int(samples)))
    return own, inclusive


async def _record(part, path, seconds):
    # Only the thread that holds the GIL: a thread that waits for the database would otherwise look busy.
    flags = ["--gil", "--nonblocking", "--nolineno", "--format=raw", f"--rate={RATE}", f"--duration={seconds}"]
    command = [*_py_spy(), "record", *flags, f"--output={path}", f"--pid={part.pids[0]}"]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)
    if await process.wait():
        raise ProcessError("py-spy failed. It needs the right to trace processes, which usually means root.")


async def profile(options):
    folder, seconds = Path(options.profile), max(1, round(options.seconds * 2))
    folder.mkdir(parents=True, exist_ok=True)
    with ours.stack(options.web, options.workers) as side:
        paths = {part: folder / f"{part.name}.txt" for part in side.parts if part.name.startswith(("web", "worker"))}
        async with Load(side) as load:
            await load.grow(options.tables)
            await load.warm_up()
            recordings = (_record(part, path, seconds) for part, path in paths.items())
            window, *_ = await asyncio.gather(load.measure(seconds), *recordings)
    for part, path in paths.items():
        own, inclusive = shares(path.read_text())
        for title, counts in (("in its own code", own), ("with what it calls", inclusive)):
            print(f"\n{part.name}, {own.total()} samples, {title}:")
            for function, samples in counts.most_common(SHOWN if counts is own else 3 * SHOWN):
                print(f"{samples / own.total():7.1%}  {function}")
    return {"profiled": window.summary()}
