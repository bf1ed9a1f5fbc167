"""A host hides the code, locks the table and changes the code, with a guest and a TV at it."""

import re

from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import agree, button, code_of, connected, from_menu, seats


def test_those_at_the_table_follow_a_new_code(server, visit, director):
    old = director.open_table("bear-rush", 2)
    host, ben = director.phones(visit, old, "Ann", "Ben")
    auditor = Auditor(host, None)
    tv = visit(server, f"/t/{old}/screen/")
    button(tv, "Show the table here").click()
    connected(tv)

    from_menu(host, "Who can join")
    button(host, "Hide the code on the TV").click()
    expect(tv.get_by_text("To join, ask the host for the link.")).to_be_visible()
    expect(tv.locator(".qr")).to_be_hidden()
    assert old not in tv.locator("body").inner_text() + tv.title()
    button(host, "Lock the table").click()
    expect(ben.get_by_text("This table is locked").first).to_be_visible()
    auditor.check("who can join")
    button(host, "Change the code").click()
    agree(host)
    for page in (host, ben, tv):
        expect(page).not_to_have_url(re.compile(old))
        expect(seats(connected(page))).to_have_count(2)
    code = code_of(host)
    assert tv.url.endswith(f"/t/{code}/screen/")
    assert ben.request.get(f"/t/{old}/").url.endswith(f"/t/{code}/")
    assert_clean(auditor)
