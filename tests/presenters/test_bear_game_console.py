import re

from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.console import console as narrators_console
from games.presenters.engines import render_fragment
from games.rules.bear_game.record import Phase
from games.rules.contract import NARRATOR, SITE, TIMEOUT
from tests.presenters.bear_game_scenes import panel, scene, seats_for, stage, text
from tests.rules.bear_game.table import Table


def narrated(cast="BBGH.....", **options):
    return Table(cast, narrator="person", **options)


def console(table, kind="deviceless"):
    return panel(table, NARRATOR, seats=seats_for(table, kind))


def entered_for(html, kind):
    return re.findall(rf'name="kind" value="{kind}">[^\n]*\n+<input type="hidden" name="for_seat" value="(\d+)"', html)


def test_the_draft_is_the_narrators_alone():
    table = narrated(phase=Phase.CASTING)
    before = stage(table), panel(table, 0)
    assert "Deal at random" in console(table)
    table.do(NARRATOR, "assign", 0, option="bear")
    table.do(NARRATOR, "assign", 1, option="bear")
    table.do(NARRATOR, "show_guru", seats=(0,))
    assert "Bears: 2 of 2." in console(table)
    # A tap on Ann takes her off the Guru's list, and a tap on Ben puts him in her place.
    assert re.findall(r'name="seats" value="(\d)"', console(table)) == ["1"]
    assert (stage(table), panel(table, 0)) == before


def test_the_choosing_script_names_whom_to_tap():
    script = text(console(narrated(phase=Phase.CHOOSING)))
    for note in ("Tap Ann and Ben on the shoulder.", "Tap Cy on the shoulder. Point at Ann.", "Tap Dee on"):
        assert note in script


def test_the_dead_healer_is_called_in_the_same_words():
    living, dead = narrated(), narrated()
    for table, out in ((living, 8), (dead, 3)):
        table.day(out)
        table.end_step()
    assert re.findall("<q>.*?</q>", console(living)) == re.findall("<q>.*?</q>", console(dead)) != []
    assert "The Healer is out." in console(dead)
    assert "The Healer is out." not in console(living)


def test_a_night_step_cannot_be_ended_before_its_time():
    table = narrated(phase=Phase.BEARS)
    assert "disabled>Call the Healer" in console(table)
    table.do(SITE, TIMEOUT)
    assert '"submit">Call the Healer' in console(table)


def test_moves_are_entered_only_for_living_players_without_a_device():
    table = narrated(phase=Phase.VOTE)
    assert entered_for(console(table), "vote") == [*"012345678"]
    assert entered_for(console(table, "person"), "vote") == []
    table.day(out=0)
    assert entered_for(console(table), "point") == ["1"]
    table.end_step()
    assert entered_for(console(table), "protect") == ["3"]


def test_the_third_night_bear_is_chosen_and_then_shown_on_the_gurus_card():
    table = narrated(third_night=True)
    for out in (8, 7):
        table.day(out)
        table.night()
    table.day(6)
    assert "Which bear is the Guru shown tonight? 2 Ben" in text(console(table))
    table.do(NARRATOR, "give_bear", 1)
    table.end_step()
    assert "Point at Ben." in text(console(table))
    assert "The third night showed you that Ben is a bear too." in text(console(table))
    table.end_step()
    assert "Everyone, wake up. Nobody was killed in the night. Still alive: 2 bears and 4 humans." in console(table)


def test_a_second_tap_takes_a_ready_mark_off():
    table = narrated("B...")
    table.do(2, "ready")
    marks = re.findall(r'value="(\w*ready)">[^\n]*\s*<input type="hidden" name="for_seat" value="(\d)"', console(table))
    assert marks[-4:] == [("ready", "0"), ("ready", "1"), ("unready", "2"), ("ready", "3")]


def spoken(table):
    return text(" ".join(re.findall("<q>.*?</q>", console(table))))


def test_the_opening_has_every_role_open_its_eyes():
    opening = spoken(narrated(phase=Phase.CHOOSING))
    for role in ("Bears", "Guru", "Healer", "Everyone"):
        assert f"{role}, open your eyes" in opening
    assert "Bear, open your eyes" in spoken(narrated("B...", phase=Phase.CHOOSING))


def lot_between(names, name):
    return {text(wording("lot_drawn", variant, names=names, name=name)) for variant in range(3)}


def test_the_script_tells_each_count_and_each_lot():
    table = narrated(phase=Phase.VOTE)
    table.ballots({0: 5, 1: 6})
    table.end_step()
    assert spoken(table).startswith("The count: Flo 1, Gus 1.")
    table.end_step(2)
    assert any(spoken(table).startswith(f"Nobody voted. {lot}") for lot in lot_between("Flo and Gus", "Gus"))
    table.ballots({0: 7, 1: 8})
    table.end_step(1)
    told = "The count: Hal 1, Ida 1. {} Hal was voted out. Night falls."
    assert any(spoken(table).startswith(told.format(lot)) for lot in lot_between("Hal and Ida", "Hal"))


def test_a_tie_that_puts_the_speaker_out_is_no_lot():
    table = narrated(phase=Phase.VOTE)
    table.do(0, "vote", 5)
    table.end_step()
    table.do(1, "vote", 6)
    table.end_step()
    assert spoken(table).startswith("The count: Flo 1, Gus 1. Flo was voted out.")


def test_the_script_warns_of_the_draw_and_tells_every_ending():
    def ending(table):
        return text(render_fragment(narrators_console(scene(table, NARRATOR))))

    quiet, caught = narrated("B..."), narrated("B...")
    for day in range(3):
        assert ("the game is a draw" in spoken(quiet)) == (day == 2)
        quiet.day()
        assert spoken(quiet).endswith("Bears, close your eyes.")
        quiet.night()
    assert re.search(r"Nobody was killed in the night\..* draw\. The bear was Ann\.", ending(quiet))
    caught.day(out=0)
    assert re.search(r"The count: Ann 1\. Ann was voted out\..* The humans win!", ending(caught))


def test_the_morning_waits_until_a_guru_with_no_device_has_an_answer():
    table = narrated(third_night=True, deviceless=range(9))
    for out in (8, 7):
        table.day(out)
        table.night()
    table.day(6)
    table.end_step()
    table.do(SITE, TIMEOUT)
    assert "disabled>Bring the morning" in console(table)
    assert '"submit">Bring the morning' in console(table, "person")
    table.do(NARRATOR, "give_bear", 1)
    assert '"submit">Bring the morning' in console(table)
    assert 'hx-confirm="Has the Guru seen your answer?' in console(table)


def test_the_forms_that_ask_first_are_those_that_the_rules_call_final():
    def asking(table):
        return set(re.findall(r'hx-confirm="[^>]*>\s*<input type="hidden" name="kind" value="(\w+)"', console(table)))

    assert asking(narrated(phase=Phase.CASTING)) == {"confirm", "shuffle"}
    table = narrated(phase=Phase.VOTE, deviceless=range(8))
    table.do(0, "vote", 8)
    found = []
    for _step in range(4):
        found.append(asking(table))
        table.end_step()
        if table.step.seconds:
            table.do(SITE, TIMEOUT)
    assert found == [set(), {"advance"}, {"point", "advance"}, {"protect", "advance"}]
