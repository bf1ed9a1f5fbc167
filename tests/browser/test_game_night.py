"""From a locked table with a new code to the same link a month later."""

import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.steps import agree, button, code_of, connected, from_menu, host_table, join, seats
from tests.browser.test_accessibility import Auditor
from tests.support.ageing import age_table


def test_a_table_is_guarded_kept_and_there_a_month_later(server, visit):
    host = visit(server, None, phone=True, timezone_id="Europe/Madrid")
    ben = visit(server, None, phone=True, timezone_id="Asia/Tokyo", locale="en-GB")
    hosts, bens = Auditor(host, None), Auditor(ben, None)
    host.goto("/")
    join(ben, host_table(host, name="Ann"), "Ben")
    old = code_of(host)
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
    hosts.check("who can join")
    button(host, "Change the code").click()
    agree(host)
    for page in (host, ben, tv):
        expect(page).not_to_have_url(re.compile(old))
        expect(seats(connected(page))).to_have_count(2)
    code = code_of(host)
    assert tv.url.endswith(f"/t/{code}/screen/")
    assert ben.request.get(f"/t/{old}/").url.endswith(f"/t/{code}/")

    host.goto(f"/t/{code}/night/")
    host.get_by_label("Name of the table").fill("Friday Bears")
    button(host, "Keep this table").click()
    expect(host.get_by_label("Time zone")).to_have_value("Europe/Madrid")
    night = datetime.combine(datetime.now(UTC).date() + timedelta(days=3), time(20), ZoneInfo("Europe/Madrid"))
    host.get_by_label("Date").fill(f"{night:%Y-%m-%d}")
    host.get_by_label("Every week").check()
    button(host, "Save the game night").click()
    expect(host.locator(".night-when")).to_contain_text("8:00")
    hosts.check("planning a game night")
    expect(tv.get_by_role("heading", name="Friday Bears")).to_be_visible()
    ben.goto(f"/t/{code}/night/")
    expect(ben.locator(".night-when")).to_contain_text(f"{night.astimezone(ZoneInfo('Asia/Tokyo')).hour}:00 GMT+9")
    button(ben, "I'm coming").click()
    expect(ben.get_by_text("You are coming.")).to_be_visible()
    bens.check("a game night")
    assert hosts.findings + bens.findings == []

    host.close()
    tv.close()
    age_table(server, code)
    ben.goto(f"/t/{code}/")
    expect(ben.get_by_label("Your name")).to_have_value("Ben")
    expect(button(ben, "I'm coming")).to_be_visible()
    button(ben, "Take a seat").click()
    expect(seats(connected(ben))).to_have_count(1)
    expect(ben.locator("#lobby-night time")).to_contain_text("GMT+9")
