"""Every phase of The Bear Game is accessible, and a phone shows the phase, the clock and the move without scrolling."""

import pytest
from django.utils.translation import pgettext
from playwright.sync_api import expect

from tests.browser.auditor import SIDEWAYS
from tests.browser.ruler import CHAT, LONG_WORDS, TIGHTEST, USUAL, Ruler
from tests.browser.steps import button, from_menu, say

PLAYER = (".bg-phase h2", ".bg-phase .clock", "[data-peek-toggle]", "#say")
PICKER = (*PLAYER, "#bg-question", "[id^=choose-]")
BALLOT = (*PLAYER, "#bg-question", "[data-pick~=open]")
CONTROLLER = (*PLAYER[:-1], "#bg-question", "[id^=choose-]")
LOBBY = (".lobby-only .table-code", "#open-settings", "#start")
SAYINGS = "#bg-sayings > button"
READY = "#panel [data-key=r]"


def test_every_phase(tour, director):
    auditor = tour.auditor
    code = director.open_table("bear-game", tour.seats, long_names=True, options={"size": 24})
    tour.stop(
        code, "Ann", "the lobby", ".lobby-only .table-code", "#open-settings", "#start", also=[5, 24], audit=False
    )
    tour.screen(code, "the lobby", ".screen-invite .qr", ".lobby-seat .avatar")
    director.start(code)
    cast = director.ask(code, "list(zip(names, state.cast.roles))")
    bears, (healer,), (guru,), (human, *_) = (
        [name for name, held in cast if held == role] for role in ("bear", "healer", "guru", "human")
    )

    def now(phase, name, *wanted, **options):
        assert director.ask(code, "state.phase") == phase
        tour.stop(code, name, f"{phase} for {name}", *wanted, **options)

    now("choosing", bears[0], *PLAYER, READY)
    if tour.is_audited:
        button(tour.page, "My role").click()
        auditor.check("a role")

    director.time_out(code)
    director.say(code, guru, f"I think it is @{human}.")
    now("discussion", human, *PLAYER, READY, SAYINGS, "#chat", ".bg-seat > label", shares=CHAT, also=[24])
    if tour.is_audited:
        auditor.check_wide("the discussion")
        auditor.dialog("Say…")

    director.time_out(code)
    director.move(code, human, "vote", guru)
    director.move(code, guru, "vote", human)
    now("vote", human, *BALLOT, SAYINGS, also=[5, 24])
    tour.usual_phone("the vote", shares=CHAT if tour.seats <= 8 else {}, most_controls={"#panel": 2})
    if tour.is_audited:
        auditor.check_wide("the vote", SIDEWAYS)
    tour.screen(code, "the vote", ".bg-phase h2", ".bg-seat > label")

    director.time_out(code)
    director.move(code, bears[0], "vote", human)
    now("runoff", healer, *BALLOT, audit=False)  # the vote's controls, with fewer names
    director.time_out(code)
    now("final_words", human, *BALLOT, SAYINGS, also=[24])

    director.time_out(code)
    if tour.is_audited:
        director.move(code, bears[1], "point", guru)
    now("bears", bears[0], *PICKER, also=[24])
    now("bears", human, *PLAYER)  # a ghost
    if tour.is_audited:
        auditor.check_wide("a ghost at night")
        tour.screen(code, "the night")

    director.time_out(code)
    now("healer", healer, *PICKER)
    director.time_out(code)
    now("discussion", healer, *PLAYER, READY, "#chat", shares=CHAT, also=[24])
    if tour.is_audited:
        auditor.dialog(pgettext("the voting record", "Record"))

    director.play_until(code, "state.outcome")
    now("over", "Ann", ".bg-outcome h2", "#bg-verdict", "#after-match > *", "#say", also=[5, 24])
    tour.usual_phone("the reveal", most_controls={":is(.table-board, #tools)": 3})
    if tour.is_audited:
        auditor.check_wide("the reveal")
        auditor.dialog("More…")
    tour.screen(code, "the reveal", ".bg-outcome h2", ".bg-cards > li > b", "#screen-next")
    tour.assert_clean()


def test_a_full_living_room_at_night_with_the_game_paused(server, visit, director):
    ruler = Ruler(visit(server, None, phone=True), director)
    code = director.open_table("bear-game", 24, long_names=True, options={"size": 24, "living_room": True})
    director.start(code)
    while director.ask(code, "state.phase") != "bears":
        director.time_out(code)
    page = director.show(ruler.page, code, "Ann")
    assert page.locator("[id^=choose-]").count() == 25
    button(page, "Menu").click()
    button(page, "Pause the game").click()
    button(page, "Resume").wait_for()
    page.locator("#menu-dialog").wait_for(state="hidden")
    ruler.measure("paused", *CONTROLLER, "#in-match button")
    ruler.screen(code, "paused", ".bg-seat > label")
    ruler.assert_clean()


def test_in_a_living_room_a_phone_asks_one_question(server, visit, director):
    ruler = Ruler(visit(server, None, phone=True), director)
    code = director.open_table("bear-game", 6, options={"living_room": True})
    for name in ("Maximiliana Wolfe", "小明"):
        director.seat(code, name)
    director.start(code)
    director.time_out(code)
    director.time_out(code)
    page = director.show(ruler.page, code, "Ann")
    ruler.measure("the vote", *CONTROLLER, sizes=[*TIGHTEST, USUAL], most_controls={"#table": 5})
    expect(page.locator(".bg-ring, #chat").locator("visible=true")).to_have_count(0)

    button(page, "Chat").click()
    say(page, "Not me!")
    expect(page.get_by_role("log", name="Chat")).to_contain_text("Not me!")
    button(page, "Chat").click()
    from_menu(page, "Show the board here")
    expect(page.locator(".bg-ring")).to_be_visible()
    ruler.screen(code, "long names")
    ruler.assert_clean()


@pytest.mark.parametrize("seats", [11, 17])
def test_a_tv_has_room_for_long_words_in_a_crowd_and_for_a_podium_of_ties(server, visit, director, seats):
    ruler = Ruler(visit(server, None), director)
    code = director.open_table("bear-game", seats - len(LONG_WORDS), long_names=True, options={"size": 24})
    for name in LONG_WORDS:
        director.seat(code, name)
    director.start(code)
    director.time_out(code)
    ruler.screen(code, "the discussion", ".bg-seat > label")
    director.play_until(code, "state.outcome")
    director.end_evening(code)
    ruler.screen(code, "the podium", ".podium p", ".podium span")
    ruler.assert_clean()
