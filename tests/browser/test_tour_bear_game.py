"""Every phase of The Bear Game is accessible, and a phone shows the phase, the clock and the move without scrolling."""

from tests.browser.auditor import SIDEWAYS
from tests.browser.ruler import CHAT_SHARE, Ruler
from tests.browser.steps import button

PLAYER = (".bg-phase h2", ".bg-phase .clock", "[data-peek-toggle]", "#say")
PICKER = (*PLAYER, "#bg-question", "[id^=choose-]")
SAYINGS = "#bg-sayings > button"
READY = "#panel [data-key=r]"


def test_every_phase(tour, director):
    auditor = tour.auditor
    code = director.open_table("bear-game", tour.seats, long_names=True, options={"size": 24})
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
    now("discussion", human, *PLAYER, READY, SAYINGS, "#chat", chat_share=CHAT_SHARE, also=[24])
    if tour.is_audited:
        auditor.check_wide("the discussion")
        auditor.dialog("Accuse")

    director.time_out(code)
    director.move(code, human, "vote", guru)
    director.move(code, guru, "vote", human)
    now("vote", human, *PICKER, SAYINGS, also=[4, 24])
    if tour.is_audited:
        auditor.check_wide("the vote", SIDEWAYS)
        auditor.screen(code, "the vote")

    director.time_out(code)
    director.move(code, bears[0], "vote", human)
    now("runoff", healer, *PICKER, audit=False)  # the vote's controls, with fewer names
    director.time_out(code)
    now("final_words", human, *PICKER, SAYINGS, also=[24])

    director.time_out(code)
    if tour.is_audited:
        director.move(code, bears[1], "point", guru)
    now("bears", bears[0], *PICKER, also=[24])
    now("bears", human, *PLAYER)  # a ghost
    if tour.is_audited:
        auditor.check_wide("a ghost at night")
        auditor.screen(code, "the night")

    director.time_out(code)
    now("healer", healer, *PICKER)
    director.time_out(code)
    now("discussion", healer, *PLAYER, READY, "#chat", chat_share=CHAT_SHARE, also=[24])
    if tour.is_audited:
        auditor.dialog("Record")

    director.play_until(code, "state.outcome")
    now("over", "Ann", ".bg-outcome h2", "#bg-verdict", "#after-match > *", "#say", also=[4, 24])
    if tour.is_audited:
        auditor.check_wide("the reveal")
        auditor.screen(code, "the reveal")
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
    ruler.measure("paused", *PICKER, "#in-match button")
    ruler.assert_clean()
