"""A table on a call, where a seat changes browser twice."""

from playwright.sync_api import expect

from tests.browser.auditor import Auditor
from tests.browser.steps import (
    add_bots,
    agree,
    button,
    change_settings,
    code_of,
    connected,
    from_menu,
    join,
    start,
)
from tests.support.servers import eventually

SMALL = {"width": 360, "height": 560}
LONG_AGO = """
from datetime import timedelta
from django.utils import timezone
ben = Member.objects.filter(lobby__code=table, name="Ben")
ben.update(presence="absent", last_seen=timezone.now() - timedelta(minutes=2))
"""


def test_nobody_is_stranded(server, visit):
    def phone():
        page = visit(server, None, phone=True, viewport=SMALL)
        auditors[page] = Auditor(page, None)
        return page

    def audit(page, label):
        auditors[page].check(label)

    auditors = {}
    host, ben, other = phone(), phone(), phone()
    host.goto("/")
    button(host, "Host a table The Bear Game").click()
    host.get_by_label("Your name").fill("Ann")
    host.get_by_label("We're on a call").check()
    host.get_by_label("Link to the call").fill("https://meet.example.org/bears")
    audit(host, "opening a table")
    button(host, "Open the table").click()
    join(ben, connected(host), "Ben")
    expect(ben.get_by_role("link", name="Join the call meet.example.org")).to_be_visible()
    button(ben, "Raise my hand").click()
    expect(host.locator("#hands")).to_have_text("Ben")
    audit(ben, "a lobby on a call")
    add_bots(host, 3)
    change_settings(host, choosing_seconds=120, discussion_seconds=900)
    start(host, ben)
    role = ben.locator("#bg-face").text_content()

    from_menu(ben, "Move to another device")
    link = ben.get_by_label("Link to your seat").input_value()
    audit(ben, "the link to a seat")
    other.goto(link)
    audit(other, "opening that link")
    button(other, "Move my seat here").click()
    expect(connected(other).locator("#bg-face")).to_have_text(role)
    expect(ben.get_by_text("Your seat has moved to another device.")).to_be_visible()
    expect(host.locator("#chat")).to_contain_text("Ben has moved to another device.")
    audit(ben, "the old browser")

    def asks_for_the_seat():  # until the server has seen the socket close, it may note contact again at any moment
        server.run(LONG_AGO, table=code_of(host))
        ben.goto(host.url)
        for control in (ben.get_by_role("link", name="I had a seat here"), button(ben, "Ben")):
            if not control.is_visible():
                return False
            audit(ben, "the way to ask for a seat")
            with ben.expect_navigation():
                control.click()
        return ben.locator(".table-code").is_visible()

    other.close()
    eventually(asks_for_the_seat, timeout=60)
    expect(host.locator(".seat-request")).to_contain_text(ben.locator(".table-code").inner_text())
    audit(ben, "waiting for the host")
    audit(host, "the host's answer")
    server.run(LONG_AGO, table=code_of(host))
    button(host, "Give the seat").click()
    agree(host)
    expect(connected(ben).locator("#bg-face")).to_have_text(role)
    assert [finding for auditor in auditors.values() for finding in auditor.findings] == []
