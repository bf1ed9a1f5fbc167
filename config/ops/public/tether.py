"""A script that runs a command until its own input closes, which happens however its parent ends, even by kill -9."""

import os
import subprocess
import sys
import threading


def _stop_when_input_closes(child: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    try:
        child.wait(2)
    except subprocess.TimeoutExpired:  # It would wait for its open connections.
        child.kill()


if __name__ == "__main__":
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    threading.Thread(target=_stop_when_input_closes, args=[child], daemon=True).start()
    sys.exit(child.wait())
