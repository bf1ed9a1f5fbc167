"""The host admin loses no edit, asks what the table page asks, and words dates and zones for its reader."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.auditor import Auditor
from tests.browser.steps import button

DAY = datetime.now(UTC).date() + timedelta(days=9)
KEEP = """
from datetime import date, time
from games.services.kept import game_nights
from games.services.kept import keepers
lobby = Lobby.objects.get(code=table)
keepers.keep(table, lobby.host_id, "Fridays")
if day:
    game_nights.plan(table, lobby.host_id, date.fromisoformat(day), time(20), "UTC", False)
    for member in lobby.members.exclude(user=lobby.host_id):
        game_nights.answer(table, member.user, True)
"""
ASK_FOR_A_SEAT = """
from datetime import timedelta
from django.utils import timezone
lobby.members.filter(number=3).update(last_seen=timezone.now() - timedelta(minutes=2))  # too soon to lose the seat
SeatRequest.objects.create(member=lobby.members.get(number=3), user=User.objects.create(is_guest=True))
"""
UNSAVED = "Your edits are still here, and are not saved yet."


@pytest.fixture
def code(director):
    return director.open_table("bear-rush", 4)


def host_page(visit, director, code, name="change", **options):
    page = visit(director.server, None, phone=True, **options)
    director.sign_in(page, director.session(code, "Ann"))
    page.goto(director.addresses(code)["admin"].replace("change", name))
    return page


def press(page, name):
    with page.expect_navigation():
        button(page, name).click()


def test_an_edit_stays_whichever_button_is_pressed(server, visit, director, code):
    page = host_page(visit, director, code)
    end_line, risk = page.locator("[name=end_line]"), page.locator("[name=show_risk]")
    ticked = not risk.is_checked()
    end_line.fill("299")
    risk.set_checked(ticked)
    page.get_by_label("Preset name").fill("Long")
    for name in ("Lock the table", "Save", "Unlock the table", "Change to The Bear Game", "Change to Bear Rush"):
        press(page, name)
        expect(page.get_by_label("Preset name")).to_have_value("Long")
    expect(end_line).to_have_value("299")
    expect(risk).to_be_checked(checked=ticked)
    expect(page.get_by_text(UNSAVED)).to_be_visible()
    expect(page.locator("#odds")).to_contain_text("No odds yet")

    end_line.fill("450")
    button(page, "Keep these rules as a preset").click()
    expect(page.get_by_label("Your presets")).to_contain_text("Long")
    press(page, "Hide the code on the TV")
    press(page, "Save")
    expect(page.get_by_text(UNSAVED)).to_be_hidden()
    saved = server.run("Lobby.objects.get(code=table).settings", table=code)
    assert (saved["end_line"], saved["show_risk"]) == (450, ticked)

    for discard in (lambda: press(page, "Use preset"), page.reload):
        end_line.fill("700")
        discard()
        expect(end_line).to_have_value("450")


def test_the_host_admin_asks_what_the_table_asks(server, visit, director, code):
    server.run(KEEP + ASK_FOR_A_SEAT, table=code, day=None)

    def buttons(page):
        person = page.locator("#person-2 button")
        return [person.filter(has_text="Make host"), person.filter(has_text="Ban"), button(page, "Give the seat")]

    at_the_table = director.show(visit(server, None), code, "Ann")
    questions, asked = [each.get_attribute("hx-confirm") for each in buttons(at_the_table)], []
    page = host_page(visit, director, code)
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept() if asked[2:] else dialog.dismiss()))
    page.locator("#person-2 summary").click()
    for each in buttons(page):
        each.click()
    assert asked == questions
    assert "keep" in asked[0]
    expect(page.locator("#outcome")).to_contain_text("The seat has moved.")


def test_a_night_is_planned_in_ones_own_zone(server, visit, director, code):
    server.run(KEEP, table=code, day=None)
    page = host_page(visit, director, code, "night", timezone_id="America/Argentina/Ushuaia")
    zone = page.get_by_label("Time zone")
    expect(zone).to_have_value("America/Argentina/Ushuaia")
    assert zone.locator("option").count() < 60
    page.get_by_label("Date").fill(DAY.isoformat())
    press(page, "Save the name")
    press(page, "Save the game night")
    expect(page.locator(".night-when time")).to_have_attribute("datetime", f"{DAY}T20:00:00-03:00")


def test_the_keeper_is_asked_about_the_answers_and_takes_someone_off_the_list(server, visit, director, code):
    server.run(KEEP, table=code, day=DAY.isoformat())
    page = host_page(visit, director, code, "night")
    auditor, later = Auditor(page, director), DAY + timedelta(days=1)
    page.get_by_label("Date").fill(later.isoformat())
    press(page, "Save the game night")
    expect(page.locator(".night-when time")).to_have_attribute("datetime", f"{DAY}T20:00:00+00:00")
    expect(button(page, "Keep their answers")).to_be_in_viewport()
    auditor.check("the question")
    press(page, "Keep their answers")
    expect(page.locator(".night-when time")).to_have_attribute("datetime", f"{later}T20:00:00+00:00")
    expect(page.get_by_text("3 people are coming")).to_be_visible()
    auditor.pages(f"/t/{code}/night/")
    expect(page.get_by_text("Moved from")).to_be_visible()
    assert auditor.findings == []

    page.get_by_role("link", name="Plan the game night").click()
    page.wait_for_url("**/host/**")
    page.locator(".people summary").first.click()
    button(page, "Remove").click()
    expect(page.get_by_text("2 people are coming")).to_be_visible()


def test_a_date_reads_the_same_on_every_page(server, visit, director, code):
    server.run(KEEP, table=code, day=DAY.isoformat())
    director.start(code)
    director.play_until(code, "state.over")
    page = host_page(visit, director, code, locale="en-GB", timezone_id="Asia/Tokyo")
    evening = server.run("Lobby.objects.get(code=table).evening.get_absolute_url()", table=code)
    for path in (f"/t/{code}/night/", "/history/", evening, "/host/games/lobby/", director.addresses(code)["match"]):
        page.goto(path)
        assert page.locator("time").count(), path
        for shown in page.locator("time").all():
            there = datetime.fromisoformat(shown.get_attribute("datetime")).astimezone(UTC) + timedelta(hours=9)
            expect(shown).to_contain_text(f"{there.day} {there:%B %Y}")
    assert f"{there.day} {there:%B %Y}" in page.title()
