"""House roles on the narrator's console, the board and the cards."""

from msgspec.structs import replace

from games.rules.bear_game.record import Phase
from games.rules.contract import NARRATOR
from tests.presenters.bear_game_scenes import panel, seats_for, stage, text
from tests.rules.bear_game.table import Table

ANN, BEN, CY, DEE, ELI, FLO, GUS, HAL, IDA = range(9)


def narrated(cast, **settings):
    return Table(cast, narrator="person", deviceless=range(len(cast)), **settings)


def console(table):
    return text(panel(table, NARRATOR, seats=seats_for(table, "deviceless")))


def second_step(**settings):
    """Dee, the Healer, is out."""
    table = narrated("BBGHKY...", **settings)
    table.day(out=DEE)
    table.do(ANN, "point", IDA)
    table.end_step()
    return table


def test_each_night_role_is_called_in_turn_and_a_dead_one_unless_its_card_was_shown():
    calls = ("Beekeeper, wake up.", "Healer, wake up.", "The Healer is out.", "Tracker, wake up.", "Tracker, close")
    places = [console(second_step()).index(call) for call in calls]
    assert places == sorted(places)
    assert "Healer, wake up." not in console(second_step(roles_shown=True))


def test_a_tracker_with_no_device_is_given_a_sign_before_anyone_wakes():
    for target, sign in ((ANN, "Put your thumb up."), (BEN, "Put your thumb down."), (None, "Say it anyway")):
        table = second_step()
        if target is not None:
            table.do(ELI, "follow", target)
        table.end_step()
        said = console(table)
        assert said.index("Tracker, open your eyes.") < said.index(sign) < said.index("Everyone, wake up.")


def test_the_script_tells_a_dart_once():
    table = narrated("BBGR.....")
    table.day(out=DEE)
    assert "Dee was voted out. Dee was the Ranger." in console(table)
    table.do(DEE, "dart", ANN)
    assert "Dee sent a dart at Ann" in console(table) and "was voted out" not in console(table)


def test_a_move_from_a_phone_does_not_take_away_what_the_narrator_has_yet_to_say():
    table = Table("BBGRKE...", narrator="person", deviceless=(ELI,), phase=Phase.BEARS)
    seats = [replace(seat, kind="deviceless") if seat.number == ELI else seat for seat in seats_for(table)]
    table.do(ANN, "point", DEE)
    table.end_step()
    table.do(ELI, "follow", ANN)
    table.end_step()
    table.do(DEE, "dart", HAL)
    table.do(FLO, "show_card")
    said = text(panel(table, NARRATOR, seats=tuple(seats)))
    cues = ("Put your thumb up.", "Dee was killed in the night.", "Dee sent a dart at Hal", "Flo shows their card")
    assert [cue for cue in cues if cue not in said] == []


def test_only_a_deviceless_elder_in_a_discussion_has_a_card_for_the_narrator_to_show():
    table = narrated("BBGE.....")
    assert "shows their card" in console(table)
    table.skip_to(Phase.VOTE)
    assert "shows their card" not in console(table)


def test_the_record_does_not_credit_a_move_that_honey_stopped():
    table = Table("BBGHY....", phase=Phase.BEARS)
    table.do(ANN, "point", IDA)
    table.end_step()
    table.do(DEE, "protect", IDA)
    table.do(ELI, "leave_honey", DEE)
    table.end_step()
    assert "leaves honey for Dee. The Healer protects nobody." in text(stage(table, NARRATOR))


def test_the_sheet_has_the_same_tabs_for_the_elder_as_for_anyone():
    table = Table("BBGE.....")
    assert "Show my card to everyone" in panel(table, DEE) and "Show my card" not in panel(table, ELI)
    assert panel(table, DEE).count('name="saying"') == panel(table, ELI).count('name="saying"')
