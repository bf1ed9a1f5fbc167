"""The pages around the games pass the audit. The games' own phases are audited on the tours, in test_tour_*.py."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import fill_settings


@pytest.fixture
def auditor(phone_in_each_language, director):
    return Auditor(phone_in_each_language, director)


def test_the_site_and_its_accounts(auditor, director):
    page = auditor.page
    director.open_table("bear-rush", 2, options={"is_public": True})
    auditor.pages("/")
    auditor.check_wide("/")
    auditor.pages("/rules/", "/rules/bear-rush/", "/rules/bear-game/", "/accounts/signup/", "/accounts/password/reset/")
    auditor.pages("/nowhere/", "/t/ZZZZZ/", status=404)
    page.goto("/accounts/login/")
    page.locator("main form").evaluate("form => form.submit()")
    expect(page.locator(".errorlist").first).to_be_visible()
    auditor.check("a refused sign-in")
    page.context.clear_cookies()
    page.locator("main form").evaluate("form => form.submit()")
    expect(page.locator(".errorlist")).to_have_count(0)
    auditor.check("a stale form")

    director.sign_in(page, director.newcomer("Zoe", guest=False))
    auditor.pages("/store/", "/history/", *(f"/accounts/{name}/" for name in ("settings", "email", "delete", "logout")))
    assert_clean(auditor)


def test_lobbies_and_the_host_admin(auditor, director):
    page = auditor.page
    code = director.open_table("bear-game", 5)
    director.say(code, "Ben", "Hello, Ann!")
    auditor.pages(f"/t/{code}/", f"/t/{code}/screen/")
    auditor.table(code, "Ann", "a lobby", wide=True)
    odds = " ".join(page.locator("#open-odds").inner_text().split())
    for name in ("Change my name", "Menu", "Ben", odds):
        auditor.dialog(name)
    for name in ("People", "Invite friends", "Show on a TV", "Rules at this table", "Keys and gestures"):
        auditor.dialog("Menu", name)
    fill_settings(page, bears=99)
    expect(page.locator("#settings .errorlist")).to_be_visible()
    auditor.check("refused settings")
    auditor.screen(code, "a lobby")
    auditor.pages("/host/", director.addresses(code)["admin"], "/host/games/lobby/add/", "/host/games/savedpreset/")
    assert_clean(auditor)


def test_the_history_of_both_games(auditor, director):
    for game, end in (("bear-game", "state.outcome"), ("bear-rush", "state.over")):
        code = director.open_table(game, 5, guests=False)
        director.start(code)
        director.play_until(code, end)
        director.sign_in(auditor.page, director.session(code, "Ann"))
        found = director.addresses(code)
        auditor.pages(found["match"], found["match"] + "replay/")
    auditor.pages(found["profile"], "/history/", "/leaderboards/")
    assert_clean(auditor)
