"""Whole games of The Bear Game, in which the players who have no browser are moved by the director."""

import re

from playwright.sync_api import expect

from tests.browser.steps import (
    agree,
    button,
    connected,
    expect_status,
    face,
    open_sayings,
)


def expect_phase(title, *pages):
    for page in pages:
        expect(page.locator("#stage").get_by_role("heading", name=title)).to_be_visible()


def choice(within, name):
    return within.get_by_role("button", name=re.compile(rf"^(\d+ )?{name}\b"))


def in_circle(page, name):
    return page.locator(".bg-seat").filter(has=page.locator(".bg-name", has_text=name))


def read_card(page):
    """Hold the card, read it and let go."""
    card = page.locator("#bg-face")
    expect(card).to_be_hidden()
    button(page, "My role").hover()
    page.mouse.down()
    expect(card).to_be_visible()
    words = card.inner_text()
    page.mouse.move(0, 0)  # or so quick a hold would be a tap
    page.mouse.up()
    expect(card).to_be_hidden()
    return words


def test_one_click_starts_a_game_against_six_bots(server, visit):
    page = visit(server, phone=True)
    button(page, "Play The Bear Game now").click()
    connected(page)
    card = page.get_by_role("heading", name="You are")
    expect(card).to_be_visible()  # with nobody to hide it from
    page.keyboard.press("r")
    expect_phase("Day 1: discussion", page)
    expect(page.locator(".bg-seat")).to_have_count(7)
    expect(page.locator(".bg-seat", has_text="played by a bot")).to_have_count(0)
    for shown in (1, 0):
        button(page, "My role").dispatch_event("click")
        expect(card).to_have_count(shown)

    button(open_sayings(page, "Claim Healer"), "I am the Healer").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("log", name="Chat")).to_contain_text("I am the Healer.")
    button(page, "Ready to vote").click()
    expect_phase("Day 1: vote", page)
    expect(page.locator(".bg-arrows line").first).to_be_attached()  # a talkative vote can end before all six are in
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_five_players_catch_the_bear_with_the_site_narrating(server, visit, director):
    code = director.open_table("bear-game", 5)
    director.start(code)
    director.backdate(code)
    names, roles = director.ask(code, "[names, state.cast.roles]")
    (bear,), (guru,), (healer,), (first, second) = (
        [name for name, held in zip(names, roles, strict=True) if held == role]
        for role in ("bear", "guru", "healer", "human")
    )
    (gurus,), (firsts,) = director.desktops(visit, code, guru), director.phones(visit, code, first)

    def move(kind, *players, target=None):
        for name in players:
            director.move(code, name, kind, target)

    assert re.search(rf"(?s)You are the Guru.*{bear} is a bear\.", read_card(gurus))
    move("ready", bear, healer, first, second)
    button(gurus, "I know my role").click()

    choice(open_sayings(gurus, "Accuse"), first).click()
    expect(firsts.locator("#chat .bg-said")).to_contain_text(first)
    move("ready", bear, healer)
    button(gurus, "Ready to vote").click()
    expect_phase("Day 1: vote", gurus, firsts)
    expect(gurus.locator("#chat .line").last).to_contain_text(first)

    # By key, and then a change of mind by a tap in the circle.
    gurus.keyboard.press("v")
    expect(gurus.get_by_role("group", name="Who should be voted out?")).to_be_focused()
    gurus.keyboard.press(str(names.index(bear) + 1))
    expect(choice(gurus, bear)).to_have_attribute("aria-pressed", "true")
    expect(in_circle(firsts, guru)).to_contain_text(f"votes for {bear}")
    face(gurus, first).click()
    expect(in_circle(firsts, guru)).to_contain_text(f"votes for {first}")
    move("vote", second, healer, bear, target=first)
    face(firsts, bear).click()
    expect_phase("Day 1: final words", gurus)
    for _step in ("final words", "the bears", "the Healer"):
        director.time_out(code)

    expect_phase("Day 2: discussion", gurus, firsts)
    expect(gurus.locator(".bg-news")).to_have_text("Nobody was killed in the night.")
    expect(firsts.locator(".bg-seat [data-role]")).to_have_count(0)
    button(firsts, "See the roles").click()
    agree(firsts)
    expect(in_circle(firsts, bear)).to_contain_text("Bear")
    expect(in_circle(gurus, healer).locator("[data-role]")).to_have_count(0)
    expect(firsts.locator("#panel")).to_contain_text("You are a ghost.")

    move("ready", guru, healer, second)
    move("vote", guru, healer, second, target=bear)
    move("vote", bear, target=guru)
    director.play_until(code, "state.outcome")
    expect_phase("The humans win!", gurus, firsts)
    expect(firsts.locator("#panel")).to_contain_text("Your side won! You earned 30 honey.")
    expect(gurus.locator(".bg-cards > li").first).to_contain_text(bear)
    expect(director.show(gurus, code, bear).locator("#panel")).to_contain_text("Your side lost.")


def test_ready_can_be_taken_back_and_the_night_calls_every_role_alike(server, visit, director):
    code = director.open_table("bear-game", 5)
    director.start(code)
    roles = director.ask(code, "dict(zip(state.cast.roles, names))")
    page = director.show(visit(server, None, phone=True), code, roles["human"])
    for pressed in ("true", "false"):
        button(page, "I know my role").tap()
        expect(button(page, "I know my role")).to_have_attribute("aria-pressed", pressed)
    assert director.ask(code, "state.ready") == []

    while director.ask(code, "state.phase") != "bears":
        director.time_out(code)
    expect(page).to_have_title(f"● Night falls · The Bear Game · {code}")
    expect(director.show(page, code, roles["bear"])).to_have_title(f"● Night falls · The Bear Game · {code}")


def go_on(narrator, label):
    """Press a button that cannot be undone."""
    button(narrator, label).click()
    agree(narrator)


def enter(narrator, player, target, *, asks=False):
    """Enter a move for a player who has no device."""
    opener = narrator.locator("#bg-entries > button", has_text=re.compile(rf"^\s*{player}"))
    opener.click()
    choice(narrator.get_by_role("dialog"), target).click()
    if asks:
        agree(narrator)
    expect(opener).to_contain_text(target)


def vote_out(narrator, voter, target):
    button(narrator, "Call the vote").click()
    enter(narrator, voter, target)
    button(narrator, "Grant final words").click()
    go_on(narrator, "End final words")
    expect(button(narrator, "End final words")).to_have_count(0)


def test_the_bears_win_with_a_person_narrating_for_players_without_devices(server, visit, director):
    nights = {"third_night": True, "bears_seconds": 1, "healer_seconds": 1}
    code = director.open_table("bear-game", 2, narrator="person", bears=2, **nights)
    for name in ("Zoe", "Cy", "Dee", "Eli", "Flo", "Gus"):
        director.seat_without_device(code, name)
    director.start(code)
    narrator, ben = director.phones(visit, code, "Ann", "Ben")

    for name, role in (("Zoe", "Bear"), ("Ben", "Bear"), ("Cy", "Guru"), ("Dee", "Healer")):
        pick = button(narrator.get_by_role("group", name=name, exact=True), role)
        pick.click()
        expect(pick).to_have_attribute("aria-pressed", "true")
    button(narrator, "Ben").click()
    expect(button(narrator, "Ben")).to_have_attribute("aria-pressed", "true")
    go_on(narrator, "Deal these roles")

    button(narrator.locator("#bg-handovers"), "Cy").click()
    assert narrator.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 740}
    expect(narrator.locator(".bg-face:visible")).to_have_count(0)
    button(narrator, "Show my card").click()
    expect(narrator.locator(".bg-face:visible")).to_contain_text("You are the Guru Ben is a bear.")
    for label in ("Cover my card", "I am done", "I am the narrator"):
        button(narrator, label).click()
    expect(in_circle(narrator, "Cy")).to_contain_text("ready")
    button(narrator, "Begin the day").click()

    button(narrator, "Prompt a player").click()
    choice(narrator.get_by_role("dialog"), "Gus").click()
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("Gus")
    vote_out(narrator, "Zoe", "Gus")
    enter(narrator, "Zoe", "Cy", asks=True)
    expect(choice(ben, "Cy").get_by_role("img", name="Another bear points here")).to_be_visible()
    go_on(narrator, "Call the Healer")
    enter(narrator, "Dee", "Cy")
    go_on(narrator, "Bring the morning")
    expect(narrator.locator(".bg-news")).to_have_text("Nobody was killed in the night.")

    vote_out(narrator, "Zoe", "Dee")
    expect_phase("Night 2", ben)
    choice(ben, "Flo").click()
    expect(narrator.locator(".bg-arrows line")).to_have_count(1)
    go_on(narrator, "Call the Healer")
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("The Healer is out.")
    go_on(narrator, "Bring the morning")
    expect(ben.locator(".bg-news")).to_have_text("Flo was killed in the night.")

    button(narrator, "Call the vote").click()
    button(narrator, "Close the vote").click()
    expect(narrator.locator("#bg-next")).to_have_attribute("hx-confirm", re.compile("cannot be undone"))
    go_on(narrator, "Close the vote")
    choice(narrator.get_by_role("group", name="Which bear is the Guru shown"), "Zoe").click()
    agree(narrator)
    go_on(narrator, "Call the Healer")
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("Point at Zoe.")
    go_on(narrator, "Bring the morning")
    expect(narrator.locator(".bg-news")).to_contain_text("Still alive: 2 bears and 2 humans.")

    vote_out(narrator, "Zoe", "Cy")
    expect_phase("The bears win!", narrator, ben)
    expect_status(narrator, "finished")
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("The bears win!")
    expect(narrator.locator(".bg-cards > .is-winner b")).to_have_text(["Ben", "Zoe"])
