"""A family table on a phone: no box to type in, from the join page to the discussion."""

from playwright.sync_api import expect

from tests.browser.auditor import Auditor
from tests.browser.steps import button, connected, open_sayings
from tests.support.director import Director


def test_a_phone_joins_by_choosing_a_name_and_claims_by_a_tap(server, visit):
    director = Director(server)
    code = director.open_table("bear-game", 4)
    director.set_family(code, on=True)
    page = visit(server, f"/t/{code}/", phone=True, viewport={"width": 360, "height": 640})
    auditor = Auditor(page, director)
    names = page.get_by_role("group", name="Your name")
    page.get_by_role("link", name="Other names").click()
    names.get_by_role("radio").nth(2).check()
    chosen = names.locator(":checked").input_value()
    auditor.check("join")
    button(page, "Take a seat").click()
    connected(page)
    expect(page.locator(".lobby-seat", has_text="(you)")).to_contain_text(chosen)
    expect(page.get_by_role("log", name="Chat")).to_be_hidden()
    auditor.check_once("lobby")

    director.set_family(code, on=False)  # an open page follows, both ways
    page.get_by_role("textbox", name="Message").fill("Hello")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log", name="Chat")).to_contain_text("Hello")
    director.set_family(code, on=True)
    expect(page.get_by_role("textbox", name="Message")).to_have_count(0)

    button(page, "Change my name").click()
    names.get_by_role("radio").nth(1).check()
    chosen = names.locator(":checked").input_value()
    auditor.check_once("renaming")
    button(page, "Save").click()
    expect(page.locator(".lobby-seat", has_text="(you)")).to_contain_text(chosen)

    director.start(code)
    director.time_out(code)
    sheet = open_sayings(page, "Claim Guru")
    sheet.locator("button[name=target]:visible").first.click()
    expect(page.get_by_role("log", name="Chat")).to_contain_text(f"{chosen}")
    expect(page.get_by_role("log", name="Chat")).to_contain_text("I am the Guru")
    auditor.check("discussion")
    assert auditor.findings == []
