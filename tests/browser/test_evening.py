"""Phones and a TV follow a table from one game to the other, and on to the podium."""

from playwright.sync_api import expect

from tests.browser.steps import agree, button, expect_status, from_menu
from tests.browser.test_accessibility import TV, Auditor, assert_clean
from tests.support.director import Director

SMALL = {"width": 360, "height": 560}
LOADED_GAMES = "[...document.styleSheets].map((sheet) => sheet.ownerNode.dataset.forGame).filter(Boolean)"


def test_a_vote_changes_the_game_in_place_and_the_evening_ends_on_a_podium(server, visit):
    director = Director(server)
    code = director.open_table("bear-rush", 4)
    director.start(code)
    director.play_until(code, "state.over")
    host, tv = (Auditor(visit(server, None, **size), director) for size in ({"phone": True}, {"viewport": TV}))
    ann = director.show(host.page, code, "Ann")
    ben = director.show(visit(server, None, phone=True, viewport=SMALL), code, "Ben")
    director.show(tv.page, code, "Ann", "screen/").evaluate("window.neverReloaded = true")
    expect(tv.page.locator(".score-list > li")).to_have_count(4)
    expect(ben.locator("#open-score .mine")).to_be_in_viewport(ratio=1)
    ben.get_by_role("textbox", name="Message").fill("Half a thought")

    button(ann, "Change game").click()
    host.check("the choice of game")
    button(ann, "Let the table vote").click()
    expect(ben.locator("#ballot-bear-game")).to_be_in_viewport(ratio=1)
    ben.locator("#ballot-bear-game").dblclick()
    expect(tv.page.locator(".game-option", has_text="The Bear Game")).to_contain_text("1 vote")
    host.check("the vote")
    tv.check("the vote and the score on a TV")
    button(ann, "Close the vote").click()
    for page in (ann, ben, tv.page):
        expect_status(page, "open")
        expect(page.locator("#vote-result")).to_contain_text("The table chose The Bear Game")
        page.wait_for_function(f"() => {LOADED_GAMES}.join() === 'bear-game'")
    assert tv.page.evaluate("window.neverReloaded")
    expect(ben).to_have_title(f"The Bear Game · {code}")
    expect(ben.get_by_role("textbox", name="Message")).to_have_value("Half a thought")
    expect(ben.locator("#how-to-play")).to_have_attribute("href", "/rules/bear-game/")
    from_menu(ben, "Keys and gestures")
    expect(ben.locator("#guide-dialog [data-for-game]:visible h3")).to_have_text("The Bear Game")
    ben.keyboard.press("Escape")

    ann.locator("#open-score").click()
    host.check("the score")
    button(ann, "End the evening").click()
    agree(ann)
    for page in (ben, tv.page):
        expect(page.get_by_role("list", name="The podium")).to_be_in_viewport()
    host.check("the podium")
    tv.check("the podium on a TV")
    host.pages(ben.get_by_role("link", name="Share the podium").get_attribute("href"))
    expect(ann.get_by_role("list", name="Awards")).to_contain_text("Narrowest escape")
    assert_clean(host)
    assert_clean(tv)
