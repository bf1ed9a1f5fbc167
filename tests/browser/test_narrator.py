"""A person narrating on a phone, in a living room where Ben and Cleo have devices and the others have none."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import agree, button, connected
from tests.browser.test_bear_game import choice, enter, expect_phase, in_circle
from tests.support.director import Director

ROLES = {"Zoe": "bear", "Yan": "guru", "Xia": "healer"}

# Notes every frame in which a role or the console could be seen, from the first paint on.
WATCH_FOR_SECRETS = """
window.glimpses = 0;
(function look() {
  const secrets = [...document.querySelectorAll(".bg-seat [data-role], .bg-console, .bg-secret")];
  window.glimpses += secrets.some((secret) => secret.checkVisibility({ visibilityProperty: true }));
  requestAnimationFrame(look);
})();
"""
NEXT_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture
def room(server, visit):
    """The narrator's page just after the deal, and a function that opens a player's."""
    director = Director(server)
    night = {"bears_seconds": 1, "healer_seconds": 1}
    code = director.open_table("bear-game", 3, options={"living_room": True}, narrator="person", bears=1, **night)
    director.deal_without_devices(code, [*ROLES, "Wim"], ROLES)

    def page_of(name):
        return director.show(visit(server, None, phone=True), code, name)

    return page_of("Ann"), page_of


def undo_button(narrator):
    return narrator.locator("#bg-undo button")


def double_tap_undo(narrator):
    """The second tap comes once the first has been answered. The page's clock stands still, however slow the test."""
    ticket = narrator.locator("#bg-undo [name=value]")
    first = ticket.input_value()
    undo_button(narrator).hover()
    narrator.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    narrator.mouse.down()
    narrator.mouse.up()
    expect(ticket).not_to_have_value(first)
    narrator.mouse.down()
    narrator.mouse.up()
    narrator.evaluate("() => { delete performance.now; }")


def test_slips_are_undone_and_a_living_room_night_is_played(room):
    narrator, page_of = room
    ben = page_of("Ben")
    expect(undo_button(narrator)).to_be_disabled()
    button(narrator, "Begin the day").click()
    button(narrator, "Call the vote").click()
    expect_phase("Day 1: vote", ben)
    enter(narrator, "Zoe", "Yan")
    enter(narrator, "Yan", "Wim")

    double_tap_undo(narrator)
    expect(ben.locator("#chat")).to_contain_text("takes back the ballot entered for Yan")
    enter(narrator, "Xia", "Zoe")
    expect(in_circle(narrator, "Zoe")).to_contain_text("votes for Yan")
    undo_button(narrator).click()
    expect(in_circle(narrator, "Xia")).not_to_contain_text("votes for")
    undo_button(narrator).click()
    expect(undo_button(narrator)).to_contain_text("last step")
    undo_button(narrator).click()
    expect_phase("Day 1: discussion", ben, narrator)

    button(narrator, "Call the vote").click()
    choice(ben, "Wim").click()
    expect(undo_button(narrator)).to_be_disabled()
    button(narrator, "Grant final words").click()
    button(narrator, "End final words").click()
    button(narrator.get_by_role("dialog"), "Cancel").click()
    button(narrator, "End final words").click()
    expect(narrator.get_by_role("dialog")).to_contain_text("cannot be undone")
    expect_phase("Day 1: final words", ben)
    agree(narrator)

    # The narrator forgets to enter the bear's choice, and goes back for it. Ben's taps are only for show.
    expect_phase("Night 1: the bears", ben)
    choice(ben, "Zoe").click()
    button(narrator, "Call the Healer").click()
    expect_phase("Night 1: the Healer", ben)
    choice(ben, "Yan").click()
    expect(choice(ben, "Yan")).to_have_attribute("aria-pressed", "true")
    undo_button(narrator).click()
    expect_phase("Night 1: the bears", ben)
    enter(narrator, "Zoe", "Yan")
    button(narrator, "Call the Healer").click()
    enter(narrator, "Xia", "Cleo")
    button(narrator, "Bring the morning").click()
    agree(narrator)
    expect(ben.locator(".bg-news")).to_have_text("Yan was killed in the night.")
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("Yan was killed in the night.")
    expect(undo_button(narrator)).to_be_disabled()
    assert "Zoe points" not in ben.content()


def test_the_cover_stays_until_the_narrator_takes_the_phone_back(room):
    narrator, _page_of = room
    narrator.context.add_init_script(WATCH_FOR_SECRETS)
    button(narrator.locator("#bg-handovers"), "Yan").click()

    def expect_covered(page=narrator):
        page.evaluate(NEXT_FRAMES)
        expect(page.get_by_role("heading", name="For Yan only")).to_be_visible()
        expect(page.locator(".bg-face:visible, .bg-console:visible")).to_have_count(0)
        assert not page.evaluate("window.glimpses")

    button(narrator, "Show my card").click()
    for _press in range(2):
        narrator.keyboard.press("Escape")
        expect_covered()
    narrator.go_back()
    expect_covered()

    # The page arrives whole while its script is still on the way.
    held = []
    narrator.route("**/table/main*.js", lambda route: held.append(route))
    with narrator.expect_request("**/table/main*.js"):
        narrator.reload(wait_until="commit")
    narrator.locator("#bg-undo").wait_for(state="attached")
    narrator.evaluate(NEXT_FRAMES)
    held[0].continue_()
    connected(narrator)
    expect_covered()

    other_tab = narrator.context.new_page()
    other_tab.goto(narrator.url)
    expect_covered(other_tab)
    other_tab.close()

    for label in ("I am done", "I am the narrator"):
        button(narrator, label).click()
    expect(button(narrator, "Begin the day")).to_be_visible()
    expect(in_circle(narrator, "Yan")).to_contain_text("ready")
    narrator.wait_for_function("() => window.glimpses > 0")
