"""A Stampede on a TV and three phones, through the real server and Celery."""

import re

from playwright.sync_api import expect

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
from tests.browser.test_accessibility import TV, Auditor, assert_clean
from tests.browser.test_race import log
from tests.support.director import Director


def trail(page, name):
    return page.locator("#panel").get_by_role("button", name=re.compile(f"^{name} trail"))


def test_three_phones_choose_in_secret_and_one_sleeps_through_a_round(server, visit):
    ann = host_table(visit(server, phone=True), name="Ann", living_room=True)
    ben, cy = (join(visit(server, None, phone=True), ann, name) for name in ("Ben", "Cy"))
    tv, code = visit(server, None, viewport=TV), code_of(ann)
    auditors = [Auditor(page, None) for page in (ben, tv)]
    ben.reload()
    tv.goto(f"/t/{code}/screen/")
    button(tv, "Show the table here").click()
    change_settings(ann, preset="stampede", round_seconds=8)
    start(ann, connected(ben), cy, connected(tv))
    cards = tv.locator(".trail-board .trail-card")

    trail(ann, "Fast").dblclick()
    ben.keyboard.press("3")
    for page in (ann, ben):
        expect(trail(page, "Fast")).to_have_attribute("aria-pressed", "true")
    expect(cards).to_have_text([re.compile(name) for name in ("Slow", "Middle", "Fast")])
    expect(tv.locator(".trail-takers")).to_have_count(0)
    trail(cy, "Middle").tap()
    expect(cards.last).to_contain_text(re.compile(r"2\s+took it\s+Jam!"))
    expect(ben.locator("#trail-advice")).to_have_text("Jammed! You gain only 1.")
    expect(cy.locator("#trail-advice")).to_contain_text("You get through")

    visit.allow_outage()
    cy.context.set_offline(True)
    sleep = cy.context.new_cdp_session(cy)
    sleep.send("Page.setWebLifecycleState", {"state": "frozen"})
    expect(log(ann)).to_contain_text("The trails of round 2")
    trail(ann, "Fast").tap()
    trail(ben, "Middle").tap()
    for auditor in auditors:
        auditor.check("a Stampede")
    expect(log(ann)).to_contain_text("Time is up, so Cy takes the slow trail.")
    sleep.send("Page.setWebLifecycleState", {"state": "active"})
    cy.context.set_offline(False)

    expect(log(cy)).to_contain_text("The trails of round 3")
    for page, name in ((cy, "Fast"), (ann, "Slow"), (ben, "Middle")):
        trail(page, name).tap()
    expect(log(cy)).to_contain_text(re.compile(r"Fast trail, forward \d+: Cy\."))

    # The director's moves reach these pages at the watchdog's next look.
    Director(server).play_until(code, "state.decided")
    for page in (ann, ben, cy, tv):
        expect_status(page, "finished")
    expect(cy.get_by_role("group", name="Results").locator("tbody tr")).to_have_count(3)
    for auditor in auditors:
        assert_clean(auditor)


def test_one_click_starts_a_stampede_and_the_lobby_offers_to_move_together(server, visit):
    page = visit(server, phone=True)
    button(page, "Play a Stampede now").tap()
    expect(connected(page).locator("#banner")).to_contain_text("Stampede")
    for name in ("Slow", "Middle", "Fast"):
        expect(trail(page, name)).to_be_in_viewport(ratio=1)
    trail(page, "Slow").tap()
    expect(page.locator("#panel .trail-takers")).to_have_count(3)

    host = host_table(visit(server))
    add_bots(host, 4)
    button(host, "Move together").click()
    expect(host.locator("#lobby-rules")).to_contain_text("Together")
