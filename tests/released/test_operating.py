"""What operators' scripts and files rely on: commands, flags, make targets, settings and task names."""

import inspect
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from config.celery import app
from config.ops.stack import site_environment
from tests.released.command_lines import arguments_of
from tests.released.environment import settings_under
from tests.released.releases import promised
from tests.support.programs import need
from tests.support.servers import ROOT


def output_of(*command, env=None):
    result = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, f"{command}: {result.stderr}"
    return result.stdout


def test_commands_take_the_same_flags_and_choices():
    released = dict(line.split(": ", 1) for line in promised("commands"))
    today = {words: facts for name in released if " " not in name for words, facts in arguments_of(name).items()}
    for words, text in released.items():
        before, now = json.loads(text), today[words]
        choices = before.pop("choices", None)
        assert "choices" not in now or (choices and set(choices) <= set(now["choices"])), words
        assert before.pop("required", False) or not now.get("required"), words
        assert before.items() <= now.items(), words
    described = {words.rpartition(" ")[0] for words in released}
    added = [words for words in today.keys() - released.keys() if words.rpartition(" ")[0] in described]
    assert [words for words in added if today[words].get("required")] == []


def test_the_console_script_is_installed(tmp_path):
    script = Path(sys.executable).with_name("beargames")
    listed = output_of(script, "help", "--commands", env=site_environment(tmp_path)).split()
    assert {re.match(r"\w+", line)[0] for line in promised("commands")} <= set(listed)


def test_the_documented_modules_run_as_programs(tmp_path):
    def check(line):
        words, offered = line.split(":")
        printed = output_of(sys.executable, "-m", *words.split(), env=site_environment(tmp_path))
        assert printed, f"{words} does nothing"
        assert set(offered.split()) <= set(re.findall(r"[\w-]+", printed)), words

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, promised("programs")))


def test_make_has_the_same_targets_and_variables():
    need("make")
    for target, *variables in map(str.split, promised("make")):
        recipe = output_of(
            "make", "--dry-run", "--always-make", "--silent", target, *(f"{name}=given-{name}" for name in variables)
        )
        assert recipe, f"make {target} does nothing"
        assert all(f"given-{name}" in recipe for name in variables), target


def test_deployment_files_stay_where_they_were_and_read_the_same_variables():
    for name, *variables in map(str.split, promised("files")):
        assert set(variables) <= set(re.findall(r"\$\{(\w+)", (ROOT / name).read_text())), name


def test_environment_variables_have_the_same_effect(tmp_path):
    lines = [re.fullmatch(r"(\w+)=(\S+) gives (.+) == (.+)", line).groups() for line in promised("environment")]
    expected = {expression: json.loads(result) for _, _, expression, result in lines}
    found = settings_under({name: value for name, value, _, _ in lines}, expected, tmp_path)
    assert dict(zip(expected, found, strict=True)) == expected


def test_tasks_keep_their_names_and_arguments():
    app.loader.import_default_modules()
    for name, *arguments in map(str.split, promised("tasks")):
        inspect.signature(app.tasks[name].run).bind(*arguments)
