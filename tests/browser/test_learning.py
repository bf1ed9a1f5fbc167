"""A newcomer on the smallest phone follows the advice in both games."""

import re

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import button, code_of, connected
from tests.support.director import Director

# Everyone votes for seat 1, whose going cannot end a game with two bears.
UNTIL_NIGHT = """
from games.rules.contract import SITE, Command
from games.services.table.log import apply_command
from games.services.table.store import write_table

with write_table(table_code) as table:
    while table.state.phase != "vote":
        apply_command(table, Command("ready", table.step.number, min({*range(7)} - {*table.state.ready})))
    for seat in range(7):
        apply_command(table, Command("vote", table.step.number, seat, 2 if seat == 1 else 1))
    apply_command(table, Command("go_on", table.step.number, 0))
    apply_command(table, Command("timeout", table.step.number, SITE))
"""


def test_a_newcomer_learns_both_games_by_doing(server, visit):
    page, director = visit(server, None, phone=True, viewport={"width": 360, "height": 560}), Director(server)
    auditor, advice = Auditor(page, director), page.locator("#coach")

    def follow(words, control):
        expect(advice).to_contain_text(words)
        expect(advice).to_be_in_viewport(ratio=1)
        expect(control).to_be_in_viewport(ratio=1)
        control.click()

    page.goto("/")
    button(page, "Play Bear Rush now").click()
    connected(page)
    auditor.check("a first race")
    follow("Draw card", button(page, "Draw card"))
    follow("Now tap Roll", button(page, "Roll"))
    follow("Buy one for 20", button(page, "Buy a die for 20"))
    expect(advice).to_contain_text("Name your roll")
    face, square = re.search(r"tap (\d) to land on the card at (\d+)", advice.inner_text()).groups()
    follow("Name your roll", button(page, f"Custom die: {face}"))
    expect(page.locator(".race-me")).to_contain_text(f"You rolled {face}. Square {square},")

    page.goto("/")
    page.get_by_role("link", name="Learn by playing").click()
    page.wait_for_url("**/learn/**")
    for summary in page.locator("main summary").all():
        summary.click()
    auditor.check("the choice of a role")
    page.get_by_role("button", name=re.compile("^Guru")).click()
    connected(page)
    follow("You are the Guru", button(page, "I know my role"))
    expect(page.locator("#stage")).to_contain_text("No timer")
    button(page, "Ready to vote").click()
    expect(advice).to_contain_text("the bear that you know")
    follow("Vote for", steps.face(page, advice.locator("bdi").inner_text()))

    director.play_lesson_out(code_of(page))
    page.reload()
    page.locator("#open-more").click()
    page.goto(page.get_by_role("link", name="Story and replay").get_attribute("href"))
    expect(page.get_by_role("heading", name="The turning point")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile(r"Day 1: \d of 6"))).to_have_count(7)
    auditor.check("the review")
    assert_clean(auditor)


def test_a_sleeping_learner_is_told_what_to_press(server, visit):
    page = visit(server, "/learn/bear-game/", phone=True, viewport={"width": 360, "height": 640})
    page.get_by_role("button", name="Human").click()
    server.run(UNTIL_NIGHT, table_code=code_of(connected(page)))
    page.reload()
    expect(page.locator("#panel")).to_contain_text("Your hunch: who is a bear?")
    expect(page.locator("#coach")).to_contain_text("Then tap “Go on”.")
