"""What is heard in typed lines, and questions with their answers."""

import pytest

from games.rules.bear_game.hearing import LINES_PER_STEP
from games.rules.bear_game.record import Phase
from games.rules.contract import PUBLIC
from tests.rules.bear_game.table import GAME, Table, kinds


def types(table, seat, *understood):
    return [event for command in GAME.on_hearing(table.state, seat, understood) for event in table.apply(command)]


def on_record(table):
    return [(said.seat, said.kind, said.target) for said in table.state.today.statements]


def test_a_typed_statement_is_on_record_as_a_tapped_one_is():
    typed, tapped = Table(), Table()
    types(typed, 4, ("accuse", 0), ("defend", 5))
    tapped.do(4, "accuse", 0)
    tapped.do(4, "defend", 5)
    assert typed.view() == tapped.view()


def test_what_the_rules_would_refuse_is_not_heard_and_the_rest_is():
    table = Table("BBG......")
    table.day(out=8)
    table.night()
    types(table, 4, ("accuse", 8), ("accuse", 4), ("claim_healer", None), ("why", 8), ("accuse", 1), ("accuse", 1))
    assert on_record(table) == [(4, "accuse", 1)]
    assert types(table, 8, ("accuse", 1)) == []


@pytest.mark.parametrize("phase", [Phase.CHOOSING, Phase.BEARS])
def test_nothing_is_heard_outside_the_day(phase):
    assert types(Table(phase=phase), 0, ("accuse", 4)) == []


@pytest.mark.parametrize("order", [1, -1])
def test_a_claim_and_its_bear_may_come_on_two_lines(order):
    table = Table()
    for line in [("claim_guru", None), ("accuse", 0)][::order]:
        types(table, 2, line)
    assert on_record(table)[-1] == (2, "claim_guru", 0)


def test_only_its_author_is_offered_a_line_back_and_only_they_can_take_it():
    table = Table()
    types(table, 4, ("defend", 5))
    types(table, 4, ("accuse", 0), ("why", 1))
    assert [table.view(viewer).typed for viewer in (5, PUBLIC)] == [None, None]
    number = table.view(4).typed.number
    assert table.do(5, "take_back", value=number) == []
    assert kinds(table.do(4, "take_back", value=number)) == ["unsaid"]
    assert table.do(4, "take_back", value=number) == [], "a second tap must not take the line before"
    assert (on_record(table), table.state.today.questions) == ([(4, "defend", 5)], ())


def test_typing_and_taking_back_cannot_go_on_for_ever():
    table = Table()
    for number in range(1, LINES_PER_STEP + 1):
        assert types(table, 4, ("accuse", 0))
        table.do(4, "take_back", value=number)
    assert types(table, 4, ("accuse", 0)) == []


def test_a_player_cannot_put_words_in_anothers_mouth():
    assert Table().refusal(0, "heard", 4, value=1, option="accuse", seats=(5,)) == "not_allowed"


def test_one_answer_serves_all_who_asked_the_same():
    table = Table(bots=(0,))
    assert table.refusal(0, "answer_suspect", 5, option="hunch") in ("not_asked", "not_allowed")
    table.do(4, "ask", 0, option="suspect")
    types(table, 6, ("suspect", 0))
    assert table.do(4, "ask", 0, option="suspect") == []
    table.do(0, "answer_suspect", 5, option="hunch")
    assert (table.last("answered")["to"], on_record(table)) == ([4, 6], [(0, "accuse", 5)])
    assert "answer_suspect" not in table.view(0).actions


@pytest.mark.parametrize(("target", "topic", "code"), [(4, "why", "own_seat"), (0, "how", "bad_topic")])
def test_a_bad_question_is_refused(target, topic, code):
    assert Table().refusal(4, "ask", target, option=topic) == code
