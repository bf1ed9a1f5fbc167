"""What someone enters while their network is down is what happens when it is back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import agree, button, connected
from tests.browser.test_waiting_moves import audit, choice, enter, go_offline, moves_stored
from tests.support.servers import eventually
from tests.support.wifi import WiFi

ROLES = {"Zoe": "bear", "Yan": "guru", "Xia": "healer"}

# As `ageing` does for days. The server may note contact once more, for a socket that it has yet to see close.
BE_SILENT_FOR_95_SECONDS = """
    from datetime import timedelta
    from django.utils import timezone
    from games import tasks
    Member.objects.filter(lobby__code=table).update(last_seen=timezone.now() - timedelta(seconds=95))
    tasks.check_absences()
    Match.objects.get(lobby__code=table).pause
"""
OTHERS_TAKE_THE_MIDDLE_TRAIL = """
    from games.services.match import play
    for member in Member.objects.filter(lobby__code=table).exclude(name="Ann"):
        play.make_move(table, member.user_id, play.Move("trail", 1, value=1))
"""
AS_HOST = """
    from games.services.lobby import hosting
    from games.services.seats import invitations
    host = Lobby.objects.get(code=table).host_id
"""


@pytest.fixture
def wifi(server, visit):
    visit.allow_outage()
    with WiFi(server) as wifi:
        yield wifi


@pytest.fixture
def phone(visit, wifi, director):
    return lambda code, name: director.show(visit(wifi, None, phone=True), code, name)


def narrated(director, phase):
    """Ann narrates to players with no device. By the Healer's step, the bear has chosen Wim."""
    code = director.open_table("bear-game", 1, narrator="person", bears=1)
    director.deal_without_devices(code, [*ROLES, "Wim", "Val", "Uma"], ROLES)
    while (now := director.ask(code, "state.phase")) != phase:
        if now == "bears":
            director.move(code, "Zoe", "pick", "Wim")
            director.time_out(code)
        director.move(code, None, "advance")
    if phase == "healer":
        director.time_out(code)
    return code


def bring_the_morning(page):
    button(page, "Bring the morning").click()
    agree(page)


def undo(page):
    page.locator("#bg-undo button").click()


def expect_waiting(page, *labels):
    listed = " · ".join(f".{label}." for label in labels)  # each between its marks of direction
    expect(page.locator("#waiting-labels")).to_have_text(re.compile(f"^{listed}$"))


def expect_all_answered(page):
    expect(page.locator("#waiting-moves")).to_be_hidden()
    expect(page.locator("#missed-moves")).to_be_hidden()


def ballots(director, code):
    return director.ask(code, "{names[each.seat]: names[each.target] for each in state.poll.ballots}")


def change_code(server, code):
    return server.run(AS_HOST + "    invitations.change_code(table, host)", table=code)


def set_paused(server, code, paused):
    server.run(AS_HOST + "    hosting.set_paused(table, host, paused)", table=code, paused=paused)


def test_a_narrators_entries_end_the_pause_that_their_silence_began(server, director, wifi, phone):
    code = narrated(director, "healer")
    page = phone(code, "Ann")
    wifi.cut()
    eventually(lambda: server.run(BE_SILENT_FOR_95_SECONDS, table=code))
    enter(page, "Xia", "Wim")
    bring_the_morning(page)
    expect(page.locator("#waiting-moves")).to_contain_text("morning")

    wifi.mend(posts_only=True)
    expect_all_answered(page)
    wifi.mend()
    expect(page.locator(".bg-news")).to_have_text("Nobody was killed in the night.")


def test_what_waits_behind_a_refused_move_is_held_for_its_sender(server, director, wifi, phone):
    code = narrated(director, "healer")
    page = phone(code, "Ann")
    wifi.cut()
    enter(page, "Xia", "Wim")
    bring_the_morning(page)
    expect(page.locator("#waiting-moves")).to_contain_text("morning")
    set_paused(server, code, True)
    wifi.mend()
    missed = page.locator("#missed-moves")
    expect(missed).to_contain_text(re.compile("Wim.” did not count. The game is paused."))
    expect(missed).to_contain_text(re.compile("Held back: .Bring the morning"))
    assert audit(page) == []

    set_paused(server, code, False)
    page.reload()
    enter(connected(page), "Xia", "Wim")
    expect(page.locator("#bg-entries > button")).to_contain_text("Wim")
    assert director.ask(code, "state.phase") == "healer"
    button(missed, "Send anyway").click()
    expect(page.locator(".bg-news")).to_have_text("Nobody was killed in the night.")
    expect_all_answered(page)


def test_a_later_trail_replaces_one_that_never_arrived(server, director, wifi, phone):
    code = director.open_table("bear-rush", 3, preset="stampede")
    director.start(code)
    server.run(OTHERS_TAKE_THE_MIDDLE_TRAIL, table=code)
    page = phone(code, "Ann")
    wifi.cut()
    page.locator("#trail-0").click()
    page.locator("#trail-2").click()
    expect(page.locator("#waiting-moves")).to_contain_text("Fast")
    wifi.mend()
    expect(page.locator("#waiting-moves")).to_be_hidden()
    trails = "TurnLog.objects.filter(match__lobby__code=table, command__kind='trail')"
    assert server.run(f"[entry.command['value'] for entry in {trails}]", table=code) == [1, 1, 2]
    expect_all_answered(page)


def test_a_players_later_ballot_replaces_the_first_and_their_statements_all_stand(server, director, wifi, phone):
    code = director.open_table("bear-game", 5)
    director.start(code)
    director.play_until(code, "state.phase == 'vote'")
    page = phone(code, "Ann")
    before = len(moves_stored(server, code))
    wifi.cut()
    for name in ("Ben", "Cleo"):
        steps.face(page, name).click()
        choice(steps.open_sayings(page, "Accuse"), name).click()
    expect_waiting(page, "Cleo", "Accuse: Ben", "Accuse: Cleo")
    wifi.mend()
    expect_all_answered(page)
    assert moves_stored(server, code)[before:] == [["vote", 2], ["accuse", 1], ["accuse", 2]]


def test_a_later_entry_for_a_seat_takes_the_place_of_the_first_and_undo_takes_back_the_last(
    server, director, wifi, phone
):
    code = narrated(director, "vote")
    page = phone(code, "Ann")
    before = len(moves_stored(server, code))
    wifi.cut()
    for who, target in [("Zoe", "Yan"), ("Yan", "Zoe"), ("Zoe", "Wim"), ("Yan", "Val")]:
        enter(page, who, target)
    expect_waiting(page, "Ballot of .Zoe.: Wim", "Ballot of .Yan.: Val")
    undo(page)
    expect_waiting(page, "Ballot of .Zoe.: Wim", "Ballot of .Yan.: Zoe")
    wifi.mend()
    expect_all_answered(page)
    assert ballots(director, code) == {"Zoe": "Wim", "Yan": "Zoe"}
    assert len(moves_stored(server, code)) == before + 2


@pytest.mark.parametrize("arrived", [False, True])
def test_undo_takes_back_an_entry_that_got_no_answer(server, director, wifi, phone, arrived):
    code = narrated(director, "vote")
    director.move(code, "Yan", "vote", "Zoe")
    page = phone(code, "Ann")
    wifi.lose_answers() if arrived else wifi.cut()
    enter(page, "Zoe", "Yan")
    eventually(lambda: len(ballots(director, code)) == 1 + arrived)
    undo(page)
    expect(page.locator("#waiting-moves")).to_contain_text("Undo")
    wifi.mend()
    expect_all_answered(page)
    assert ballots(director, code) == {"Yan": "Zoe"}


def test_undo_is_there_for_a_waiting_entry_when_the_server_has_nothing_to_undo(director, phone):
    code = director.open_table("bear-game", 1, narrator="person", bears=1)
    director.deal_without_devices(code, [*ROLES, "Wim", "Val", "Uma"], ROLES)
    page = phone(code, "Ann")
    go_offline(page)
    button(page, "Begin the day").click()
    expect(page.locator("#bg-undo button")).to_be_enabled()
    undo(page)
    expect(page.locator("#bg-undo button")).to_be_disabled()
    page.context.set_offline(False)
    expect_all_answered(page)
    assert director.ask(code, "(state.phase, state.undoable)") == ["choosing", []]


@pytest.mark.parametrize("in_time", [True, False])
def test_a_roll_follows_the_table_to_its_new_code_or_is_named_there(server, director, wifi, phone, in_time):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    page = phone(code, director.ask(code, "names[state.turn]"))
    wifi.cut()
    button(page, "Roll").click()
    expect(page.locator("#waiting-moves")).to_be_visible()
    new_code = change_code(server, code)
    if in_time:
        page.route(f"**/{code}/move/", lambda route: route.abort())  # the page gets to the new code first
    else:
        director.time_out(new_code)
        wifi.mend(posts_only=True)
        expect(page.locator("#missed-moves")).to_be_visible()
    wifi.mend()
    expect(page).to_have_url(f"/t/{new_code}/")
    if in_time:
        expect_all_answered(connected(page))
        eventually(lambda: moves_stored(server, new_code) == [["roll", None]])
    else:
        expect(page.locator("#missed-moves")).to_contain_text(re.compile("“.Roll.” did not count."))


def test_the_cover_stays_through_a_change_of_code(server, director, phone):
    code = narrated(director, "choosing")
    page = phone(code, "Ann")
    button(page.locator("#bg-handovers"), "Yan").click()
    page.wait_for_url(f"**/t/{change_code(server, code)}/")
    expect(connected(page).get_by_role("heading", name="For Yan only")).to_be_visible()
