"""Every moment of a race is accessible, and a phone shows the turn, the clock and the moves without scrolling."""

from tests.browser.auditor import SIDEWAYS
from tests.browser.steps import button
from tests.support.staging import GUESTS

TURN = (".race-turn", ".race-turn .clock", "#roll", "#draw", ".race-dice button", "#buy", "#auto", "#say")


def test_every_moment(tour, director):
    auditor = tour.auditor
    code = director.open_table("bear-rush", tour.seats, long_names=True, options={"size": 24})
    tour.stop(code, "Ann", "the host's lobby", "#start", "#say", also=[24], audit=False)
    tour.stop(code, "Ben", "a guest's lobby", "#ready", "#say")
    director.start(code)
    director.play_until(code, "state.last_draw and state.turn == 2")
    tour.stop(code, GUESTS[2], "my turn", *TURN, "#race-track", also=[4, 24])
    if tour.is_audited:
        auditor.check_wide("my turn")
        auditor.check_wide("my turn", SIDEWAYS)
        auditor.screen(code, "a race")
        director.play_until(code, "state.turn is not None and any(racer.eaten_in for racer in state.racers)")
        eaten = director.ask(code, "next(name for name, racer in zip(names, state.racers) if racer.eaten_in)")
        auditor.table(code, eaten, "eaten")
    else:
        director.show(tour.page, code, "Ben")
        director.hand_to_a_bot(code, "Ben")
        button(tour.page, "I'm back").wait_for()
        tour.measure("a bot in my seat", *TURN, "#in-match button")

    director.play_until(code, "state.over")
    result = ("#race-verdict", "#panel button, .race-note", "#after-match > *", "#say")
    tour.stop(code, "Ann", "the result", *result, also=[4, 24])
    if tour.is_audited:
        note, bar = (tour.page.locator(selector).bounding_box() for selector in (".race-note", "#tools"))
        assert note["y"] + note["height"] <= bar["y"]
        auditor.check_wide("the result")
        auditor.screen(code, "the result")
    tour.assert_clean()
