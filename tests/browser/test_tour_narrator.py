"""The narrator's console is accessible, and a phone shows what to say and what to press without scrolling."""

from playwright.sync_api import expect

from tests.browser.ruler import TIGHTEST, Ruler
from tests.browser.steps import agree, button
from tests.support.staging import GUESTS

CONSOLE = (".bg-phase h2", ".bg-script", "#bg-script-title", ".bg-controls .button.primary")


def test_every_phase(tour, director):
    page, auditor = tour.page, tour.auditor
    code = director.open_table("bear-game", 1, narrator="person", options={"size": 24})
    *seated, last = GUESTS[1 : tour.seats + 1]
    for name in seated:
        director.seat_without_device(code, name)
    adding = ("#add-player input", "#add-player button", "#start")
    tour.stop(code, "Ann", "the lobby", *adding, also=[24], audit=False)
    director.seat_without_device(code, last)
    director.start(code)

    def now(phase, *wanted, **options):
        assert director.ask(code, "state.phase") == phase
        tour.stop(code, "Ann", f"narrating {phase}", *CONSOLE, *wanted, **options)

    now("casting", also=[24])
    if tour.is_audited:
        button(page, "Deal at random").click()
        agree(page)
        expect(button(page, "Begin the day")).to_be_visible()
        auditor.check("handing out roles")
        for label in (last, "I am done"):
            button(page, label).click()
            auditor.check(f"handing the phone over, after {label}")
        button(page, "I am the narrator").click()
        tour.measure("handing out roles", *CONSOLE)
    else:
        director.move(code, None, "confirm")

    director.move(code, None, "advance")
    now("discussion", "#open-chat", also=[24])
    if tour.is_audited:
        auditor.check_wide("narrating the day")
    director.move(code, None, "call_vote")
    director.move(code, seated[0], "vote", last)
    director.move(code, last, "vote", seated[0])
    now("vote", also=[5, 24])
    director.move(code, None, "advance")
    director.move(code, seated[1], "vote", last)
    now("runoff", audit=False)
    director.move(code, None, "advance")
    now("final_words", audit=False)
    director.move(code, None, "advance")
    now("bears", also=[24])
    director.time_out(code)
    director.move(code, None, "advance")
    now("healer", audit=False)
    tour.assert_clean()


def test_the_third_night_shows_the_healers_entry_beside_the_gurus_question(server, visit, director):
    ruler = Ruler(visit(server, None, phone=True), director)
    code = director.open_table("bear-game", 1, narrator="person", third_night=True)
    roles = {"Maximiliana Wolfe": "healer", "小明": "bear", "Cleo": "bear", "Dev": "guru"}
    director.deal_without_devices(code, [*roles, "Eli", "Flo", "Gus", "Hana"], roles)
    while (moment := director.ask(code, "state.phase, len(state.days)")) != ["healer", 3]:
        if moment == ["bears", 1]:
            director.move(code, "Cleo", "point", "Gus")
        if moment[0] in ("bears", "healer"):
            director.time_out(code)
        director.move(code, None, "call_vote" if moment[0] == "discussion" else "advance")
    director.show(ruler.page, code, "Ann")
    ruler.measure("the third night", *CONSOLE, "#bg-entries > button", "[id^=choose-]", sizes=TIGHTEST[1:])
    ruler.assert_clean()
