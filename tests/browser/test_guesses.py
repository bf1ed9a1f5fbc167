"""Marks, a ghost's guess and an eaten racer's calls, on the smallest phone at the fullest table."""

from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.ruler import TIGHTEST, Ruler, resize
from tests.browser.steps import after_match, agree, button, expect_status
from tests.support.director import Director

SMALLEST = {"width": 360, "height": 560}
SIDELINES = (".sidelines > *", "#say")


def test_marking_guessing_and_calling_at_a_full_table(server, visit):
    director, page = Director(server), visit(server, None, phone=True)
    ruler, auditor = Ruler(page, director), Auditor(page, director)

    def measure(label, *wanted):
        ruler.measure(label, *wanted, sizes=TIGHTEST)
        resize(page, SMALLEST)

    code = director.open_table("bear-game", 24, long_names=True, options={"size": 24})
    director.start(code)
    director.play_until(code, "len(state.days) == 2")
    names, roles, living = director.ask(code, "[names, state.cast.roles, state.living]")
    me, other = [seat for seat in living if roles[seat] == "human"][:2]
    bear = next(seat for seat in living if roles[seat] == "bear")
    director.move(code, names[other], "claim_guru", names[bear])

    director.show(page, code, names[me])
    page.locator(f".bg-seat[data-seat='{bear}'] > label").click()
    button(page.locator(f"#mark-{bear}"), "Suspect").click()
    expect(page.locator("#marks-dialog [aria-pressed=true]")).to_have_count(1)
    auditor.check("marks")
    director.time_out(code)
    expect(page.locator("#marks-dialog")).to_be_hidden()  # the vote wants a move
    page.reload()
    expect(page.locator(f".bg-seat[data-seat='{bear}'] .bg-name")).to_have_css("background-color", "rgb(179, 38, 26)")
    measure("a marked ballot", ".bg-phase .clock", "[data-pick~=open]", "#say")

    director.move(code, names[other], "vote", names[me])
    director.time_out(code)
    director.time_out(code)
    button(page, "Who is a bear?").click()
    page.locator(f"#guess-bears-{bear}").dblclick()
    expect(page.locator(f"#guess-bears-{bear}")).to_have_attribute("aria-pressed", "true")
    auditor.check("a guess")
    button(page, "Done").click()
    measure("a ghost", ".bg-phase .clock", *SIDELINES)
    expect(page.locator(".bg-secret")).to_have_count(0)
    button(page, "See the roles").click()
    agree(page)
    expect(page.locator(".bg-seat [data-role=bear]")).to_have_count(4)
    auditor.check("the roles")

    director.play_until(code, "state.outcome")
    expect_status(page, "finished")
    measure("the result", ".bg-outcome h2", "#after-match > *", "#say")
    after_match(page, "Guesses")
    expect(page.get_by_role("dialog").locator("[aria-current]")).to_contain_text("1 point")
    auditor.check("the scores")
    ruler.screen(code, "the best guesser", "#screen-guessers li")
    resize(page, SMALLEST)

    code = director.open_table("bear-rush", 24, long_names=True, options={"size": 24}, preset="stampede")
    director.start(code)
    director.play_until(code, "len(state.living) < 24")
    eaten, runner = director.ask(code, "[next(n for n, r in zip(names, state.racers) if r.eaten_in), state.living[0]]")
    director.show(page, code, eaten)
    button(page, "Who escapes?").click()
    page.locator(f"#guess-escapes-{runner}").click()
    expect(page.locator("#guess-escapes")).to_contain_text(names[runner])
    measure("eaten", ".race-turn", *SIDELINES)
    ruler.assert_clean()
    assert_clean(auditor)
