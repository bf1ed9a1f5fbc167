import json
import logging

import pytest

from config.ops.logs import JsonFormatter, redact


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("Forbidden: /t/HUSHED/", "Forbidden: /t/*"),
        ("Forbidden: /accounts/password/reset/key/1-HUSHED/", "Forbidden: /accounts/*"),
        ("uri=/?code=HUSHED", "uri=//*"),
        ("from https://example.org/t/HUSHED/ today", "from https://example.org today"),
        ("Cannot connect to redis://:HUSHED@cache:6379/0", "Cannot connect to redis://cache:6379"),
        ("3/4 done at /healthz", "3/4 done at /healthz"),
    ],
)
def test_links_and_passwords_are_cut(text, safe):
    assert redact(text) == safe


def test_a_failure_is_logged_by_type_and_place_but_never_quoted(caplog):
    chat = "I am the Guru"
    try:
        try:
            raise KeyError(chat)
        except KeyError as error:
            raise ValueError(f"Failing row contains {chat}") from error
    except ValueError as error:
        logging.getLogger("games").exception("Task failed: %s", error, extra={"data": {"args": [chat]}})
    line = JsonFormatter().format(caplog.records[0])
    assert "Guru" not in line
    entry = json.loads(line)
    assert [cause["type"] for cause in entry["traceback"]] == ["builtins.ValueError", "builtins.KeyError"]
    assert "test_logs.py" in entry["traceback"][0]["frames"][0]
