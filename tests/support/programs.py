import os

import pytest

from config.ops.processes import find_program


def leave_out(reason):
    """Skip the test and say why. In CI nothing may be left out."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def need(*programs):
    if missing := [name for name in programs if not find_program(name)]:
        leave_out(f"not installed: {', '.join(missing)}")
