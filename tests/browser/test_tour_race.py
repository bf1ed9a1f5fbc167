"""Every moment of a race is accessible, and a phone shows the turn, the clock and the moves without scrolling."""

from tests.browser.auditor import SIDEWAYS
from tests.browser.ruler import LONG_WORDS, TRACK, Ruler
from tests.browser.steps import button

TURN = (".race-turn", ".race-turn .clock", ".race-me", ".race-moves button", "#buy", "#auto", "#say")


def test_every_moment(tour, director):
    auditor = tour.auditor
    code = director.open_table("bear-rush", tour.seats, long_names=True, options={"size": 24})
    tour.stop(code, "Ann", "the host's lobby", "#open-settings", "#start", "#say", also=[24], audit=False)
    tour.stop(code, "Ben", "a guest's lobby", "#ready", "#say")
    tour.screen(code, "the lobby", ".lobby-seat .avatar")
    director.start(code)
    director.play_until(code, "state.round > 1 and state.turn is not None and state.racers[state.turn].square % 5 == 0")
    tour.stop(code, director.ask(code, "names[state.turn]"), "my turn", *TURN, "#draw", ".race-view", also=[5, 24])
    tour.usual_phone("my turn", shares=TRACK, most_controls={"#table": 9})
    tour.page.locator("#buy").click()
    tour.page.locator(".race-dice").wait_for()
    tour.measure("with a custom die", *TURN, ".race-dice button")
    if tour.is_audited:
        auditor.check_wide("my turn")
        auditor.check_wide("my turn", SIDEWAYS)
    tour.screen(code, "a race", ".racers > li")
    if tour.is_audited:
        director.play_until(code, "state.turn is not None and any(racer.eaten_in for racer in state.racers)")
        eaten = director.ask(code, "next(name for name, racer in zip(names, state.racers) if racer.eaten_in)")
        auditor.table(code, eaten, "eaten")
    else:
        director.show(tour.page, code, "Ben")
        director.hand_to_a_bot(code, "Ben")
        button(tour.page, "I'm back").wait_for()
        tour.measure("a bot in my seat", TURN[0], *TURN[2:], "#in-match button")

    director.play_until(code, "state.over")
    result = ("#race-verdict", "#panel button, .race-note", "#after-match > button", "#say")
    tour.stop(code, "Ann", "the result", *result, also=[5, 24])
    tour.usual_phone("the result", most_controls={":is(.table-board, #tools)": 3})
    if tour.is_audited:
        note, bar = (tour.page.locator(selector).bounding_box() for selector in (".race-note", "#tools"))
        assert note["y"] + note["height"] <= bar["y"]
        auditor.check_wide("the result")
    tour.screen(code, "the result", "#race-verdict h2", ".race-standings tr")
    tour.assert_clean()


def test_a_tv_has_room_for_a_paused_stampede_with_long_words_for_names(server, visit, director):
    ruler = Ruler(visit(server, None), director)
    code = director.open_table("bear-rush", 11, long_names=True, options={"size": 24}, preset="stampede")
    for name in LONG_WORDS:
        director.seat(code, name)
    director.start(code)
    director.pause(code)
    ruler.screen(code, "paused", ".racers > li", ".trail-board", ".race-view")
    ruler.assert_clean()
