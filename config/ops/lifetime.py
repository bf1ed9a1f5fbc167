"""What a server process does for itself as it starts and as it stops."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

GRACE_SECONDS = 5


def raise_open_file_limit() -> None:
    """Every connection is a file, and macOS starts a process with 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit infinite, and may refuse anything above 10,240.
    for wanted in (65536, 10240):
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return


def limit_stopping(before_exit: Callable[[], None]) -> None:
    """End the process soon after a signal to stop, whatever its handlers, which must be in place, are waiting for.

    A request's thread may never finish, and Python would wait for it. What is not committed by then is undone.
    """

    def give_up() -> None:
        try:
            before_exit()
        finally:
            os._exit(0)

    def on_signal(handler: Any, number: int, frame: FrameType | None) -> None:
        timer = threading.Timer(GRACE_SECONDS, give_up)
        timer.daemon = True
        timer.start()
        handler(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(on_signal, signal.getsignal(number)))
