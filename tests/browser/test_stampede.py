"""A Stampede on a TV and two phones, through the real server and Celery."""

import re

from playwright.sync_api import expect

from tests.browser.auditor import TV, Auditor, assert_clean
from tests.browser.steps import (
    button,
    connected,
    expect_status,
)

SLOW, FAST = 0, 2


def trail(page, name):
    return page.locator("#panel").get_by_role("button", name=re.compile(f"^{name} trail"))


def test_racers_choose_in_secret_and_one_sleeps_through_a_round(server, visit, director):
    code = director.open_table("bear-rush", 2, options={"living_room": True}, preset="stampede", round_seconds=60)
    director.seat(code, "Cy")
    director.start(code)
    ben, cy = director.phones(visit, code, "Ben", "Cy")
    tv = director.show(visit(server, None, viewport=TV), code, "Ann", "screen/")
    auditors = [Auditor(page, None) for page in (ben, tv)]
    cards = tv.locator(".trail-board .trail-card")

    director.move(code, "Ann", "trail", value=FAST)
    ben.keyboard.press("3")
    expect(trail(ben, "Fast")).to_have_attribute("aria-pressed", "true")
    expect(cards).to_have_text([re.compile(name) for name in ("Slow", "Middle", "Fast")])
    expect(tv.locator(".trail-takers")).to_have_count(0)
    trail(cy, "Middle").dblclick()
    expect(cards.last).to_contain_text(re.compile(r"2\s+took it\s+Jam!"))
    expect(ben.locator("#trail-advice")).to_have_text("Jammed! You gain only 1.")
    expect(cy.locator("#trail-advice")).to_contain_text("You get through")

    visit.allow_outage()
    cy.context.set_offline(True)
    sleep = cy.context.new_cdp_session(cy)
    sleep.send("Page.setWebLifecycleState", {"state": "frozen"})
    expect(ben.locator("#log")).to_contain_text("The trails of round 2")
    director.move(code, "Ann", "trail", value=FAST)
    trail(ben, "Middle").dblclick()
    expect(trail(ben, "Middle")).to_have_attribute("aria-pressed", "true")
    director.time_out(code)
    expect(ben.locator("#log")).to_contain_text("Time is up, so Cy takes the slow trail.")
    sleep.send("Page.setWebLifecycleState", {"state": "active"})
    cy.context.set_offline(False)

    expect(cy.locator("#log")).to_contain_text("The trails of round 3")
    director.move(code, "Ann", "trail", value=SLOW)
    for page, name in ((cy, "Fast"), (ben, "Middle")):
        trail(page, name).tap()
    expect(cy.locator("#log")).to_contain_text(re.compile(r"Fast trail, forward \d+: Cy\."))
    for auditor in auditors:
        auditor.check("a Stampede")

    # The director's moves reach these pages at the watchdog's next look.
    director.play_until(code, "state.decided")
    for page in (ben, cy, tv):
        expect_status(page, "finished")
    expect(cy.get_by_role("group", name="Results").locator("tbody tr")).to_have_count(3)
    assert_clean(*auditors)


def test_one_click_starts_a_stampede_and_the_lobby_offers_to_move_together(server, visit, director):
    page = visit(server, phone=True)
    button(page, "Play a Stampede now").tap()
    expect(connected(page).locator("#banner")).to_contain_text("Stampede")
    for name in ("Slow", "Middle", "Fast"):
        expect(trail(page, name)).to_be_in_viewport(ratio=1)
    trail(page, "Slow").tap()
    expect(page.locator("#panel .trail-takers")).to_have_count(3)

    host = director.show(page, director.open_table("bear-rush", 5), "Ann")
    host.locator("#odds-brief button").click()
    button(host, "Move together").click()
    expect(host.locator("#lobby-rules")).to_contain_text("Together")
