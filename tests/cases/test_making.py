import json
import re
from datetime import date, timedelta
from io import StringIO
from pathlib import Path

import msgspec
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import translation
from msgspec.structs import replace

from games.cases.case import FIRST_CASE, GURU, Case, CaseDay, Claim
from games.cases.clues import FACTS, Kind, broken_by, clues_of
from games.cases.maker import WEEK
from games.cases.proof import proof_of
from games.models import DailyCase
from games.presenters.daily import sentences
from games.services.daily.cases import made_for
from tests.cases import solver
from tests.cases.checks import check_case, piece_of_the_record

MONDAY = date(2027, 3, 1)
EVERY_KIND = Case(
    MONDAY,
    ("Fox", "Owl", "Hare", "Frog", "Duck", "Wolf", "Bee"),
    2,
    (0, 1),
    (CaseDay((Claim(0, GURU, 2), Claim(0, "healer"), Claim(3, "healer"), Claim(4, GURU)), ((1, 5),), 5, 6, 2),),
)


def printed(*arguments):
    call_command("case", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def test_the_first_case_is_sound_and_shows_all_five_facts():
    assert check_case(FIRST_CASE) <= 4
    assert {FACTS.get(clue.kind) for clue in clues_of(FIRST_CASE)} >= {1, 2, 3, 4, 5}


@pytest.mark.parametrize("weekday", [0, 1, 3])
def test_a_wrong_answer_breaks_a_clue_that_is_on_the_record(weekday):
    case = made_for(MONDAY + timedelta(weekday))
    check_case(case)
    record = msgspec.to_builtins(case)
    facts = solver.facts(record)
    for bears in solver.every_set(record):
        clue = broken_by(case, bears)
        assert (clue is None) == (bears == {*case.answer})
        assert clue is None or not facts[piece_of_the_record(clue)](bears)


def test_the_checks_catch_a_wrong_answer_and_a_false_step(monkeypatch):
    with pytest.raises(AssertionError):
        check_case(replace(FIRST_CASE, answer=(0, 1)))
    monkeypatch.setattr("tests.cases.checks.proof_of", lambda case: proof_of(case)[1:])
    with pytest.raises(AssertionError):
        check_case(FIRST_CASE)


def test_each_kind_of_clue_is_told_with_its_own_players():
    told = {(clue.kind, clue.role): sentences.clue_sentence(EVERY_KIND, clue) for clue in clues_of(EVERY_KIND)}
    assert {kind for kind, _ in told} == set(Kind)
    assert list(told.values()) == [
        "Bee was killed in night 1, and bears kill only humans.",
        "Fox claimed to be both the Guru and the Healer, which only a bear would do.",
        "Owl voted for Wolf on day 1, so they are not both bears.",
        "Fox claimed to be the Guru on day 1 and named Hare, so at least one of them is a bear.",
        "Fox and Frog both claimed to be the Healer, so at least one of them is a bear.",
        "Fox and Duck both claimed to be the Guru, so at least one of them is a bear.",
        "There are 2 bears in all.",
        "By the report after night 1, exactly 2 bears are among Fox, Owl, Hare, Frog and Duck.",
        "The report after night 1 leaves 0 bears among those who were out: Wolf and Bee.",
        "The game is not over, so at least one bear and two humans are among Fox, Owl, Hare, Frog and Duck.",
    ]


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_a_proof_is_told_in_every_language(language):
    case = made_for(MONDAY)
    with translation.override(language):
        steps = [sentences.told_step(case, step) for step in proof_of(case)]
        assert sentences.name(case, proof_of(case)[-1].seats[0]) in steps[-1].conclusion
    assert all(step.reasons and "%" not in "".join(step.reasons) for step in steps)


def test_the_ring_has_a_place_for_every_size():
    styled = re.findall(r"--players: (\d+)", Path("static/css/daily.css").read_text())
    assert {grade.players for grade in WEEK} == set(map(int, styled))


def test_the_command_prints_a_dates_case_and_stores_nothing(db):
    case = json.loads(printed("2027-03-01", "--json"))
    assert (list(case), case["date"]) == (["date", "players", "bears", "answer", "days"], "2027-03-01")
    assert list(case["days"][0]) == ["claims", "ballots", "voted_out", "killed", "bears_reported"]
    assert msgspec.convert(case, Case) == made_for(MONDAY) and not DailyCase.objects.exists()
    assert "was killed in the night" in printed("2027-03-01")


def test_the_command_prefers_the_stored_case(db):
    DailyCase.objects.create(day=MONDAY, case=msgspec.to_builtins(EVERY_KIND))
    assert json.loads(printed("2027-03-01", "--json"))["players"] == list(EVERY_KIND.players)


def test_the_command_names_a_bad_date():
    with pytest.raises(CommandError, match="'2027-02-30' is not a date"):
        printed("2027-02-30")
