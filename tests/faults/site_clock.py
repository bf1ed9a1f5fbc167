"""A wall clock for the site's own processes. The machine's clock and monotonic time are left alone.

`python -m tests.faults.site_clock FILE ARGUMENTS…` is `beargames ARGUMENTS…`, as many seconds ahead as FILE says.
"""

import sys
import threading
import time
from pathlib import Path

import time_machine

from config import cli


class SiteClock:
    def __init__(self, folder):
        self.path = folder / "clock"
        self.path.write_text("0")
        self.beargames = [sys.executable, "-m", "tests.faults.site_clock", str(self.path)]

    @property
    def ahead(self):
        return int(self.path.read_text())

    def step(self, seconds):
        draft = self.path.with_suffix(".new")
        draft.write_text(str(self.ahead + seconds))
        draft.replace(self.path)


def follow(path):
    ahead = int(path.read_text())
    clock = time_machine.travel(time.time() + ahead).start()
    time.time()  # It starts to tick when it is first read.

    def keep_following(ahead):
        while True:
            time.sleep(0.05)
            before, ahead = ahead, int(path.read_text())
            clock.shift(ahead - before)

    threading.Thread(target=keep_following, args=[ahead], daemon=True).start()


if __name__ == "__main__":
    follow(Path(sys.argv.pop(1)))
    cli.main()
