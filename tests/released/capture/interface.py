"""Lists what others may have come to rely on: routes, commands, settings and tasks."""

import inspect
import json
import re
import subprocess
import sys
import tempfile

from django.core.management import get_commands
from django.urls import URLResolver, get_resolver, resolve
from django.utils.regex_helper import normalize

import config.settings
from config.celery import app
from games.urls.actions import ACTIONS
from tests.released.command_lines import arguments_of
from tests.released.environment import settings_under
from tests.support.servers import ROOT

DOCS = "\n".join(path.read_text() for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")))
SAMPLES = {"code": "ABC234", "game": "bear-rush", "action": "start", "app_label": "games", "public_id": "abc123"}
# Each is run as written.
PROGRAMS = (
    "games.odds.bear_game.survey --help",
    "games.odds.chart --help",
    "games.odds.bear_rush.fair_search --help",
    "tests.bench --help",
    "tests.bench.history --help",
    "tests.faults --help",
)
# A value for each variable, and where in the settings it shows.
VARIABLES = {
    "BEARGAMES_DATA_DIR": ("honeypot", "DATA_DIR.name"),
    "DATABASE_URL": ("postgres://bear@127.0.0.1/den", "DATABASES['default']['NAME']"),
    "BEARGAMES_DATABASE_POOL": ("7", "DATABASES['default']['OPTIONS']['pool']['max_size']"),
    "REDIS_URL": ("redis://127.0.0.1/3", "CELERY_BROKER_URL"),
    "BEARGAMES_WORKER_THREADS": ("9", "CELERY_WORKER_CONCURRENCY"),
    "BEARGAMES_URL": ("https://games.example.org", "[SITE_URL, SESSION_COOKIE_SECURE]"),
    "BEARGAMES_ALLOWED_HOSTS": ("a.example.org,b.example.org", "'b.example.org' in ALLOWED_HOSTS"),
    "BEARGAMES_PROXY_COUNT": ("2", "PROXY_COUNT"),
    "BEARGAMES_SECRET_KEY": ("not-a-secret", "SECRET_KEY"),
    "BEARGAMES_HSTS_SECONDS": ("60", "SECURE_HSTS_SECONDS"),
    "BEARGAMES_ACME_URL": ("https://acme.example.org/directory", "ACME_URL"),
    "BEARGAMES_CADDY_HTTP": ("8080", "CADDY_HTTP"),
    "BEARGAMES_CADDY_HTTPS": ("8443", "CADDY_HTTPS"),
    "BEARGAMES_DEBUG": ("1", "DEBUG"),
    "BEARGAMES_LOG_FORMAT": ("text", "LOGGING['handlers']['console']['formatter']"),
    "BEARGAMES_LOG_LEVEL": ("error", "LOGGING['loggers']['games']['level']"),
    "BEARGAMES_METRICS_TOKEN": ("not-a-token", "METRICS_TOKEN"),
    "BEARGAMES_EMAIL_URL": ("smtp+tls://bear@mail.example.org:587", "[EMAIL_HOST, EMAIL_PORT, EMAIL_USE_TLS]"),
    "BEARGAMES_EMAIL_FROM": ("bear@example.org", "DEFAULT_FROM_EMAIL"),
    **{
        f"BEARGAMES_LIMIT_{scope.upper()}": (f"{uses}/5", f"RATE_LIMITS['{scope}']")
        for uses, scope in enumerate(config.settings.RATE_LIMITS, 1)
    },
}


def capture(release):
    lists = {
        "routes": ("PATH NAME ARGUMENTS, with - for no name", routes(get_resolver().url_patterns)),
        "actions": ("POST /t/CODE/ACTION/", ACTIONS),
        "commands": ("beargames WORDS: what is known of the last word", commands()),
        "programs": ("python -m WORDS: flags and choices that it prints", programs()),
        "make": ("A target, and the variables that it takes", make_targets()),
        "files": ("A file, and the variables that it reads", files()),
        "environment": ("With all of these set: VARIABLE=VALUE gives EXPRESSION == JSON", environment()),
        "tasks": ("A Celery task, and its arguments", tasks()),
    }
    (release / "interface").mkdir(parents=True, exist_ok=True)
    for topic, (heading, lines) in lists.items():
        (release / "interface" / f"{topic}.txt").write_text("\n".join([f"# {heading}", *lines, ""]))


def routes(patterns, prefix="", namespace=""):
    for entry in patterns:
        pattern = prefix + entry.pattern.regex.pattern.removeprefix("^")
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, pattern, f"{entry.namespace}:" if entry.namespace else namespace)
            continue
        template, parameters = normalize(pattern)[0]
        if "url" in parameters:  # the admin's catch-all, which answers 404
            continue
        arguments = {name: SAMPLES.get(name, "7") for name in parameters}
        path = "/" + template % arguments
        assert resolve(path).url_name == entry.name or "action" in parameters, path  # that name only reverses
        yield f"{path} {namespace + entry.name if entry.name else '-'} {json.dumps(arguments)}"


def commands():
    for name, owner in sorted(get_commands().items()):
        if owner in ("accounts", "config", "games"):
            yield from (f"{words}: {json.dumps(facts)}" for words, facts in arguments_of(name).items())
        elif f"beargames {name}" in DOCS:
            yield f"{name}: {{}}"


def programs():
    for words in PROGRAMS:
        printed = subprocess.check_output([sys.executable, "-m", *words.split()], cwd=ROOT, text=True)
        usage = printed.split("\n\n")[0] if words.endswith("--help") else ""
        choices = [choice for group in re.findall(r"\{(.*?)\}", usage) for choice in group.split(",")]
        yield " ".join([f"{words}:", *re.findall(r"--[\w-]+", usage), *choices])


def make_targets():
    makefile = (ROOT / "Makefile").read_text().replace("$(PYTEST)", "$(JOBS)")
    for target in re.search(r"^\.PHONY: (.*)", makefile, re.MULTILINE)[1].split():
        recipe = re.search(rf"^{target}:.*\n((?:\t.*\n)*)", makefile, re.MULTILINE)[1]
        yield " ".join([target, *dict.fromkeys(re.findall(r"\$\((HOST|PORT|JOBS|ARGS)\)", recipe))])


def files():
    tracked = subprocess.check_output(["git", "ls-files", "config/deploy"], cwd=ROOT, text=True).split()
    for name in ("manage.py", ".ci/run", *(name for name in tracked if not name.endswith(".py"))):
        yield " ".join([name, *sorted(set(re.findall(r"\$\{([A-Z_]+)\b", (ROOT / name).read_text())))])


def environment():
    documented = set(re.findall(r"BEARGAMES_[A-Z_]+", (ROOT / "docs/reference.md").read_text()))
    assert documented <= VARIABLES.keys(), f"Add {documented - VARIABLES.keys()} to VARIABLES."
    values = {name: value for name, (value, _) in VARIABLES.items()}
    with tempfile.TemporaryDirectory() as folder:
        results = settings_under(values, [expression for _, expression in VARIABLES.values()], folder)
    for (name, (value, expression)), result in zip(VARIABLES.items(), results, strict=True):
        yield f"{name}={value} gives {expression} == {json.dumps(result)}"


def tasks():
    app.loader.import_default_modules()
    ours = {name: task for name, task in app.tasks.items() if name.startswith("games.")}
    return [" ".join([name, *inspect.signature(task.run).parameters]) for name, task in sorted(ours.items())]
