"""What the settings make of environment variables. Nothing is connected to."""

import json
import os
import subprocess
import sys

_READ = """
import json, sys
import config.settings
print(json.dumps([eval(expression, vars(config.settings)) for expression in sys.argv[1:]], default=str))
"""


def settings_under(variables, expressions, folder):
    """The value of each expression, in a fresh process that works in `folder`."""
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": os.pathsep.join(sys.path)} | variables
    command = [sys.executable, "-c", _READ, *expressions]
    result = subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
