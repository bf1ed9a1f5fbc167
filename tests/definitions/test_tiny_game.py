"""A game that lives only in tests/, on a real server and in a real browser."""

from playwright.sync_api import expect

from tests.browser.steps import connected


def test_it_is_hosted_played_replayed_and_listed(start_server, visit):
    page = visit(start_server(DJANGO_SETTINGS_MODULE="tests.tiny_game.settings"), "/")
    page.get_by_role("button", name="Host a table Last Berry").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open the table").click()
    connected(page).get_by_role("button", name="Settings").click()
    page.get_by_label("Berries").fill("3")
    page.get_by_role("button", name="Save").click()
    page.locator("#add-hard").click()
    expect(page.locator(".odds")).to_contain_text("You get the last berry")
    page.get_by_role("button", name="Start").click()

    # Whoever begins, the bot takes one berry and the person two.
    expect(page.locator(".bush")).to_have_css("font-size", "40px")
    page.get_by_role("button", name="Take two").click()
    page.goto(page.get_by_role("link", name="Story and replay").get_attribute("href"))
    expect(page.get_by_text("The bush was bare after 2 turns.")).to_be_visible()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".bush")).to_have_text("Berries left: 3")
    page.keyboard.press("End")
    expect(page.locator(".bush")).to_have_text("Berries left: 0")

    page.goto("/history/?game=last-berry")
    expect(page.locator(".matches > li")).to_contain_text(["took the last berry"])
    expect(page.locator(".matches")).to_contain_text("2 berries")
    page.goto("/leaderboards/?league=berries")
    expect(page.get_by_role("heading", name="Most berries")).to_be_visible()
    page.goto("/store/")
    expect(page.locator("#honey")).to_contain_text("106")
