import psutil

from config.ops.processes import Process
from tests.support.servers import eventually


def test_a_process_that_is_forking_is_frozen_with_every_child(tmp_path):
    script = "echo forking; for _ in $(seq 1000); do sleep 60 & done; wait"
    forking = Process("forking", tmp_path, ["sh", "-c", script], "forking")
    forking.start()
    try:
        forking.freeze()
        eventually(lambda: {psutil.Process(pid).status() for pid in forking.pids} == {psutil.STATUS_STOPPED})
    finally:
        forking.kill()
