"""No test here may use the database, so each also shows that the command needs none."""

import io
import json

import pytest

from games.management.commands.hear import MAX_INPUT, Command

ACCUSATION = {"statements": [{"kind": "accuse", "target": "Zoë"}]}


def line(**changes):
    fields = {"speaker": "Bo", "players": ["Zoë", "Bo"], "text": "it's zoe"} | changes
    return json.dumps(fields, ensure_ascii=False).encode()


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr("django.core.management.base.connections.close_all", lambda: None)

    def run(data, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        code = 0
        try:
            Command().run_from_argv(["beargames", "hear", *arguments])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        return code, [json.loads(answer) for answer in out.splitlines()], err

    return run


def test_each_line_gets_one_answer(run):
    lines = [line(speaker="A spectator", id=7), line(text="hello"), line(text="I'm the Guru. Zoë, what are you?")]
    claim = {"kind": "claim_guru", "target": None}
    question = {"kind": "question", "target": "Zoë", "topic": "role"}
    assert run(b"\n".join(lines)) == (0, [ACCUSATION, {"statements": []}, {"statements": [claim, question]}], "")


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("I followed Zoë and she left", {"kind": "claim_tracker", "target": "Zoë", "finding": "left"}),
        ("thoughts on Zoë?", {"kind": "question", "target": None, "topic": "opinion", "about": "Zoë"}),
        ("why me, Zoë?", {"kind": "question", "target": "Zoë", "topic": "why", "about": "Bo"}),
    ],
)
def test_a_finding_and_whom_a_question_is_about(run, text, statement):
    assert run(line(text=text)) == (0, [{"statements": [statement]}], "")


def test_a_file_saved_on_windows(run, tmp_path):
    path = tmp_path / "chat.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + line() + b"\r\n\r\n" + line() + b"\r\n")
    assert run(b"", str(path)) == (0, [ACCUSATION, ACCUSATION], "")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"vote Ann", "one JSON object"),
        (b'{"text": "hi"}', "missing required field `players`"),
        (line(text=3), "`$.text`"),
        (line(text="a" * 501), "at most 500 characters; this one has 501"),
        (line(players=["Bo", "Bo"]), 'Two players are called "Bo"'),
        (line(players=["Bo", " "]), "A name has 1 to 24 characters"),
        (line(players=[str(number) for number in range(101)]), "at most 100 players"),
        (line().decode().encode("latin-1"), "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_and_keeps_its_place(run, bad, cause):
    code, answers, err = run(b"\n".join([line(), bad, line()]))
    assert code == 2
    assert answers[0] == answers[2] == ACCUSATION
    assert answers[1]["statements"] == []
    assert cause in answers[1]["error"]
    assert err == f"Line 2: {answers[1]['error']}\n"


@pytest.mark.parametrize(
    ("data", "arguments", "cause"),
    [
        (line().decode().encode("utf-16"), [], "Save it as UTF-8"),
        (b"x" * (MAX_INPUT + 1), [], "Line 1 has over"),
        (b"", ["no-such-file"], "Cannot read no-such-file"),
    ],
    ids=["utf-16", "endless", "missing"],
)
def test_input_that_cannot_be_read_at_all(run, data, arguments, cause):
    code, answers, err = run(data, *arguments)
    assert (code, answers) == (2, [])
    assert cause in err
