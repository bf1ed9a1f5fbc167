"""Whole games of The Bear Game. Days move on by ready marks and votes; only speeches and nights wait for a timer."""

import re

from playwright.sync_api import expect

from tests.browser.steps import (
    agree,
    button,
    change_settings,
    code_of,
    connected,
    expect_status,
    host_table,
    join,
    seats,
    start,
)
from tests.support.director import Director

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli")


def expect_phase(title, *pages):
    for page in pages:
        expect(page.locator("#stage").get_by_role("heading", name=title)).to_be_visible()


def choice(within, name):
    return within.get_by_role("button", name=re.compile(rf"^\d+ {name}\b"))


def in_circle(page, name):
    return page.locator(".bg-seat").filter(has=page.locator(".bg-name", has_text=name))


def read_card(page):
    """Hold the card, read it and let go."""
    face = page.locator("#bg-face")
    expect(face).to_be_hidden()
    page.locator(".bg-back").hover()
    page.mouse.down()
    expect(face).to_be_visible()
    words = face.inner_text()
    page.mouse.up()
    expect(face).to_be_hidden()
    return words


def test_one_click_starts_a_game_against_six_bots(server, visit):
    page = visit(server, phone=True)
    button(page, "Play The Bear Game now").click()
    connected(page)
    expect(page.locator(".bg-seat", has_text="played by a bot")).to_have_count(6)
    expect(page.get_by_role("heading", name="You are")).to_have_count(0)
    button(page, "My role").click()
    expect(page.get_by_role("heading", name="You are")).to_be_visible()
    button(page, "My role").click()
    page.keyboard.press("r")

    button(page, "Claim Healer").click()
    button(page, "I am the Healer").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("log", name="Chat")).to_contain_text("I am the Healer.")
    button(page, "Ready to vote").click()
    expect_phase("Day 1: vote", page)
    expect(page.locator(".bg-arrows line").first).to_be_attached()  # a talkative vote can end before all six are in
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_five_players_catch_the_bear_with_the_site_narrating(server, visit):
    host = host_table(visit(server), "bear-game", name=NAMES[0])
    days = {"choosing_seconds": 120, "discussion_seconds": 300, "vote_seconds": 300}
    change_settings(host, **days, final_words_seconds=1, bears_seconds=1, healer_seconds=1)
    pages = {NAMES[0]: host}
    for name in NAMES[1:]:
        pages[name] = join(visit(server, None, phone=True), host, name)
    start(*pages.values())
    Director(server).backdate(code_of(host))

    cards = {name: read_card(page) for name, page in pages.items()}
    (bear,), (guru,), (healer,), (first, second) = (
        [name for name, card in cards.items() if f"You are {role}" in card]
        for role in ("a bear", "the Guru", "the Healer", "a human")
    )
    assert f"{bear} is a bear." in cards[guru]
    for page in pages.values():
        button(page, "I know my role").click()

    button(pages[bear], "Accuse").click()
    choice(pages[bear].get_by_role("dialog"), first).click()
    expect(pages[guru].locator("#chat .bg-said")).to_contain_text(first)
    for name in NAMES[:3]:
        button(pages[name], "Ready to vote").click()
    expect_phase("Day 1: vote", *pages.values())
    expect(pages[guru].locator("#chat .line").last).to_contain_text(first)

    # By key, and then a change of mind by a tap in the circle.
    pages[guru].keyboard.press("v")
    expect(pages[guru].get_by_role("group", name="Who should be voted out?")).to_be_focused()
    pages[guru].keyboard.press(str(NAMES.index(bear) + 1))
    expect(choice(pages[guru], bear)).to_have_attribute("aria-pressed", "true")
    expect(in_circle(pages[first], guru)).to_contain_text(f"votes for {bear}")
    in_circle(pages[guru], first).locator("label").click()
    expect(in_circle(pages[first], guru)).to_contain_text(f"votes for {first}")
    for voter, target in ((first, bear), (second, first), (healer, first), (bear, first)):
        choice(pages[voter], target).click()

    expect_phase("Day 2: discussion", *pages.values())
    expect(pages[guru].locator(".bg-news")).to_have_text("Nobody was killed in the night.")
    expect(pages[first].locator(".bg-seat [data-role]")).to_have_count(0)
    button(pages[first], "See the roles").click()
    agree(pages[first])
    expect(in_circle(pages[first], bear)).to_contain_text("Bear")
    expect(pages[healer].locator(".bg-seat [data-role]")).to_have_count(0)
    expect(pages[first].locator("#panel")).to_contain_text("You are a ghost.")

    for name in (guru, healer, second):
        button(pages[name], "Ready to vote").click()
    for voter, target in ((bear, guru), (guru, bear), (healer, bear), (second, bear)):
        choice(pages[voter], target).click()
    expect_phase("The humans win!", *pages.values())
    expect(pages[first].locator("#panel")).to_contain_text("Your side won! You earned 30 honey.")
    expect(pages[bear].locator("#panel")).to_contain_text("Your side lost.")
    expect(host.locator(".bg-cards > li").first).to_contain_text(bear)


def test_ready_can_be_taken_back_and_the_night_calls_every_role_alike(server, visit):
    director = Director(server)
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


def test_the_bears_win_with_a_person_narrating_for_players_without_devices(server, visit):
    narrator = host_table(visit(server, phone=True), "bear-game", name="Nora")
    change_settings(narrator, narrator="person", bears=2, third_night=True, bears_seconds=1, healer_seconds=1)
    ben = join(visit(server, None, phone=True), narrator, "Ben")
    for name in ("Ann", "Cy", "Dee", "Eli", "Flo", "Gus"):
        narrator.get_by_label("A player with no device").fill(name)
        button(narrator, "Seat them").click()
        expect(seats(narrator).filter(has_text=name)).to_have_count(1)
        expect(narrator.get_by_label("A player with no device")).to_be_empty()
    start(narrator)

    for name, role in (("Ann", "Bear"), ("Ben", "Bear"), ("Cy", "Guru"), ("Dee", "Healer")):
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
    vote_out(narrator, "Ann", "Gus")
    enter(narrator, "Ann", "Cy", asks=True)
    expect(choice(ben, "Cy").get_by_role("img", name="Another bear points here")).to_be_visible()
    go_on(narrator, "Call the Healer")
    enter(narrator, "Dee", "Cy")
    go_on(narrator, "Bring the morning")
    expect(narrator.locator(".bg-news")).to_have_text("Nobody was killed in the night.")

    vote_out(narrator, "Ann", "Dee")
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
    choice(narrator.get_by_role("group", name="Which bear is the Guru shown"), "Ann").click()
    agree(narrator)
    go_on(narrator, "Call the Healer")
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("Point at Ann.")
    go_on(narrator, "Bring the morning")
    expect(narrator.locator(".bg-news")).to_contain_text("Still alive: 2 bears and 2 humans.")

    vote_out(narrator, "Ann", "Cy")
    expect_phase("The bears win!", narrator, ben)
    expect_status(narrator, "finished")
    expect(narrator.get_by_role("region", name="Say next")).to_contain_text("The bears win!")
    expect(narrator.locator(".bg-cards > .is-winner b")).to_have_text(["Ben", "Ann"])
