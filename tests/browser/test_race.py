"""Bear Rush in Chromium, through the real server and Celery."""

import re
from functools import partial

from playwright.sync_api import expect

from games.rules.bear_rush.settings import Settings
from games.rules.chance import OPENING_STEP, SeededChance, mix_seed
from games.rules.contract import SITE, TIMEOUT, Command, Seating
from tests.browser.steps import (
    add_bots,
    button,
    change_settings,
    code_of,
    connected,
    expect_status,
    host_table,
    join,
    start,
)
from tests.rules.bear_rush.positions import GAME
from tests.support.director import Director
from tests.support.servers import eventually

WHOLE_RACE_MS = 120_000


def log(page):
    return page.get_by_role("log", name="Game log")


def without_contribution(page):
    """Leave the seed to the site's secret alone."""
    page.route(re.compile("/contribute/"), lambda route: route.fulfill(status=204))
    return page


def rolled_out(secret, settings, players):
    """The end of the race that this secret gives when everyone rolls."""
    chance = partial(SeededChance, mix_seed(secret, [""] * players))
    state, _ = GAME.start(settings, Seating(players), chance(OPENING_STEP))
    while not state.over:
        state, _ = GAME.apply(state, Command(TIMEOUT, state.step, SITE), chance(state.step))
    return state


def choose_a_short_race(server, host, settings, players):
    secret = min((f"{number:064x}" for number in range(300)), key=lambda s: rolled_out(s, settings, players).step)
    server.run("Lobby.objects.filter(code=table).update(next_secret=secret)", table=code_of(host), secret=secret)
    return rolled_out(secret, settings, players)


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


def test_two_people_and_a_bot_race_until_all_are_eaten_and_then_try_a_fair_chase(server, visit):
    ann = host_table(without_contribution(visit(server)), name="Ann")
    ben = join(without_contribution(visit(server, None, phone=True)), ann, "Ben")
    add_bots(ann, 1)
    choose_a_short_race(server, ann, Settings(), 3)
    start(ann, ben)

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
        button(page, "Auto-roll").click()
    expect(ann.locator("#my-dice")).to_have_text("Custom dice: 0")

    for page, name in ((ann, "Ann"), (ben, "Ben")):
        expect(page.get_by_role("heading", name="The bear ate everyone")).to_be_visible(timeout=WHOLE_RACE_MS)
        rows = page.get_by_role("group", name="Results").locator("tbody tr")
        expect(rows.filter(has_text=re.compile(r"\d+\s+eaten in round \d+"))).to_have_count(3)
        furthest = int(rows.filter(has_text=name).locator("b").inner_text())
        expect(page.locator("#panel")).to_contain_text(f"You earned {(furthest - 30) // 10} honey.")

    expect(button(ben, "Rematch as a Fair chase")).to_have_count(0)
    button(ann, "Rematch as a Fair chase").click()
    expect_status(ben, "playing")
    expect(ben.locator("#banner")).to_contain_text("Fair chase: energy cap")


def test_a_racer_escapes_by_keyboard_under_house_rules(server, visit):
    ann = host_table(without_contribution(visit(server)), name="Ann")
    change_settings(ann, energy_cap=1, start=150, show_risk=False)
    ending = choose_a_short_race(server, ann, Settings(energy_cap=1, start=150), 1)
    start(ann)
    expect(ann.locator("#banner")).to_contain_text("House rules: energy cap 1, start on 150")
    expect(ann.locator("#panel")).not_to_contain_text("%")

    # Roll keeps the focus through every turn that is not hers.
    button(ann, "Roll").focus()
    for round_number in range(1, ending.round + 1):
        ann.wait_for_function(
            "step => document.querySelector('[data-my-turn]')?.dataset.myTurn == step", arg=2 * round_number - 1
        )
        ann.keyboard.press("Enter")

    expect(ann.get_by_role("heading", name="Ann escaped!")).to_be_visible()
    expect(ann.get_by_role("row", name="Ann")).to_contain_text(str(ending.racers[0].square))
    expect(ann.locator("#panel")).to_contain_text("You earned 0 honey.")
    expect(log(ann)).to_contain_text("With no rival, these house rules are practice")
    expect(log(ann)).to_contain_text("Ann crosses the end line and escapes the bear!")


def test_every_move_has_a_key(server, visit):
    ann = host_table(visit(server), name="Ann")
    start(ann)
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
    expect(page.locator(".racers").get_by_role("img", name="Bot")).to_have_count(3)
    me = page.locator(".racers li:not(:has(.mark)) bdi").inner_text().removesuffix(" (you)")
    for name in ("Roll", "Draw card", "Custom die: 6", "Auto-roll"):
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
