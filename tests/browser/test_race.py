"""Bear Rush in Chromium, through the real server and Celery."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.steps import (
    button,
    connected,
    expect_status,
)
from tests.support.director import Director
from tests.support.servers import eventually

NEXT_TURN = """last => {
    const turn = document.querySelector("[data-my-turn]")?.dataset.myTurn;
    return turn !== last && turn;
}"""


def log(page):
    return page.get_by_role("log", name="Game log")


def next_mover(*pages):
    return eventually(lambda: next((page for page in pages if button(page, "Roll").is_enabled()), None))


def swipe(page, selector):
    box = page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    touch({"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for rise in (20, 45, 70):
        touch({"type": "touchMove", "touchPoints": [{"x": x, "y": y - rise}]})
    touch({"type": "touchEnd", "touchPoints": []})


def test_two_people_and_a_bot_race_until_all_are_eaten_and_then_try_a_fair_chase(server, visit, director):
    code = director.open_table("bear-rush", 2, bots=1)
    director.start(code)
    (ann,), (ben,) = director.desktops(visit, code, "Ann"), director.phones(visit, code, "Ben")

    button(ann, "Buy a die for 20").click()
    expect(ann.locator("#my-dice")).to_have_text("Custom dice: 1")
    expect(ann.locator("#my-honey")).to_have_text("80")
    first_moves = {ann: "Custom die: 1", ben: "Draw card"}
    while first_moves:
        mover = next_mover(*first_moves)
        button(mover, first_moves.pop(mover)).click()
    for page in (ann, ben):
        expect(log(page)).to_contain_text("Ann sets a custom die to 1 and runs to square 31.")
        expect(log(page)).to_contain_text(re.compile(r"Ben runs .* and draws "))
    expect(ann.locator(".race-dice")).to_have_count(0)

    director.roll_until(code, "state.over")
    for page, name in ((ann, "Ann"), (ben, "Ben")):
        expect(page.get_by_role("heading", name="The bear ate everyone")).to_be_visible()
        rows = page.get_by_role("group", name="Results").locator("tbody tr")
        expect(rows.filter(has_text=re.compile(r"\d+\s+eaten in round \d+"))).to_have_count(3)
        furthest = int(rows.filter(has_text=name).locator("b").inner_text())
        expect(page.locator("#panel")).to_contain_text(f"You earned {(furthest - 30) // 10} honey.")

    expect(button(ben, "Rematch as a Fair chase")).to_have_count(0)
    button(ann, "Rematch as a Fair chase").click()
    expect_status(ben, "playing")
    expect(ben.locator("#banner")).to_contain_text("Fair chase: energy cap")


def test_a_racer_escapes_by_keyboard_under_house_rules(server, visit, director):
    code = director.open_table("bear-rush", 1, preset="custom", energy_cap=1, start=150, show_risk=False)
    director.start(code)
    director.roll_until(code, "state.racers[0].square >= 288")
    (ann,) = director.desktops(visit, code, "Ann")
    expect(ann.locator("#banner")).to_contain_text("House rules: energy cap 1, start on 150")
    expect(ann.locator("#panel")).not_to_contain_text("%")

    # Roll keeps the focus through every turn that is not hers.
    button(ann, "Roll").focus()
    rolled_at = None
    while not director.ask(code, "state.decided"):
        rolled_at = ann.wait_for_function(NEXT_TURN, arg=rolled_at).json_value()
        ann.keyboard.press("Enter")
        eventually(lambda step=rolled_at: director.ask(code, "state.step") > int(step))

    expect(ann.get_by_role("heading", name="Ann escaped!")).to_be_visible()
    expect(ann.get_by_role("row", name="Ann")).to_contain_text(director.ask(code, "str(state.racers[0].square)"))
    expect(ann.locator("#panel")).to_contain_text("You earned 0 honey.")
    expect(log(ann)).to_contain_text("With no rival, these house rules are practice")
    expect(log(ann)).to_contain_text("Ann crosses the end line and escapes the bear!")


def test_every_move_has_a_key(server, visit, director):
    code = director.open_table("bear-rush", 1)
    director.start(code)
    (ann,) = director.desktops(visit, code, "Ann")
    ann.keyboard.press("b")
    expect(ann.locator("#my-dice")).to_have_text("Custom dice: 1")
    rolls = log(ann).get_by_text(re.compile("^Ann rolls"))
    for key, line in (("5", "sets a custom die to 5"), ("d", "and draws"), ("r", "Ann rolls")):
        expect(button(ann, "Roll")).to_be_enabled()
        ann.keyboard.press(key)
        expect(log(ann)).to_contain_text(line)
    expect(button(ann, "Roll")).to_be_enabled()
    ann.keyboard.press("Space")
    expect(rolls).to_have_count(2)

    ann.keyboard.press("a")
    expect(rolls.nth(2)).to_be_attached()
    ann.keyboard.press("a")
    expect(button(ann, "Auto-roll")).to_have_attribute("aria-pressed", "false")
    expect(ann.locator("#stage").get_by_text("Your turn")).to_be_visible()


def test_one_tap_starts_a_race_that_fits_a_phone_and_answers_to_swipes(server, visit):
    page, director = visit(server, None, phone=True, reduced_motion="no-preference"), Director(server)
    director.sign_in(page, director.racer_with_a_best(90))  # a first race has advice in place of the hints
    page.goto("/")
    button(page, "Play Bear Rush now").tap()
    connected(page)
    expect(page.locator("#banner")).to_contain_text("Classic")
    expect(page.locator(".racers .mark")).to_have_count(0)  # all the others are bots
    me = page.locator(".racers bdi:has(.you)").inner_text().removesuffix(" (you)")
    for name in ("Roll", "Draw card", "Auto-roll"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    expect(button(page, "Draw card")).to_be_enabled()
    swipe(page, "#my-deck")
    expect(log(page)).to_contain_text(re.compile(rf"{me} runs [^.]* and draws"))
    expect(button(page, "Roll")).to_be_enabled()
    swipe(page, "#my-die")
    expect(log(page)).to_contain_text(f"{me} rolls")

    hints = page.locator("#panel [data-hint]:visible")
    expect(hints).to_have_text(re.compile("Tap Roll"))
    button(hints, "Dismiss this hint").tap()
    expect(hints).to_have_text(re.compile("you may draw"))
    page.reload()
    expect(hints).to_have_text(re.compile("you may draw"))
