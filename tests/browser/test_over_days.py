"""Playing over days, in Chromium."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.auditor import Auditor, assert_clean
from tests.browser.ruler import TIGHTEST, USUAL, Ruler, resize
from tests.browser.steps import button

SMALLEST = {"width": 360, "height": 560}
PHASE = (".bg-phase h2", ".bg-phase .clock")
TIME_LEFT = r"\d+ h \d+ min"
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LAST_CALL = """
from games.rules.contract import NUDGE, SITE, Command
from games.services.table.log import apply_command
from games.services.table.store import write_table
with write_table(table) as locked:
    apply_command(locked, Command(NUDGE, locked.step.number, SITE))
"""
LONG_TALK = """
from django.db.models import F
lobby = Lobby.objects.get(code=table)
ben = lobby.members.get(name="Ben")
ChatMessage.objects.bulk_create(
    ChatMessage(lobby=lobby, match=lobby.match, author=ben, channel="table", text=f"line {n}" + " and on" * (n % 9),
                nonce=str(n), table_version=lobby.version + n + 1)
    for n in range(1000)
)
Lobby.objects.filter(pk=lobby.pk).update(version=F("version") + 1001)
"""


def phone(visit, server, zone):
    return visit(server, None, phone=True, viewport=SMALLEST, timezone_id=zone, locale="en-GB")


def digest(page):
    return page.locator("#digest[open]")


def closing(server, code, zone, wording="%a %-H:%M"):
    closes_at = server.run("Lobby.objects.get(code=table).match.closes_at.isoformat()", table=code)
    day, time = datetime.fromisoformat(closes_at).astimezone(ZoneInfo(zone)).strftime(wording).split()
    return re.compile(rf"{day},? 0?{time}")


def leave_digest(page, name):
    with page.expect_response("**/read/"):
        button(digest(page), name).tap()


def test_no_tile_leads_to_a_refusal(server, visit, director):
    code = director.open_table("bear-game", 2, options={"living_room": True}, narrator="person")
    page = director.show(phone(visit, server, "Asia/Kathmandu"), code, "Ann")

    def tile(name):
        return page.locator("#settings .option", has_text=name)

    def tap(name, *chosen):
        tile(name).tap()
        for each in (name, *chosen):
            expect(tile(each)).to_have_attribute("aria-pressed", "true")

    steps.open_settings(page)
    zone, timer = page.get_by_label("Time zone"), page.locator("#settings [name=vote_seconds]")
    expect(page.locator(".address-fault")).to_contain_text("--domain")
    expect(zone).to_be_hidden()
    for other in ("A person", "In a room with a TV", "Quick"):
        tap("Over days", "The site", "Each on their own screen")
        expect(zone).to_have_value(re.compile("Asia/Kath?mandu"))
        expect(timer).to_be_hidden()
        tap(other)
        expect(tile("Over days")).to_have_attribute("aria-pressed", "false")
        expect(timer).to_be_visible()

    director.turn_to(code, "bear-rush")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Settings").tap()
    tap("Over days", "Outguess the crowd")
    tap("Fair chase", "Together")
    tap("Over days", "Outguess the crowd")
    button(page, "Save settings").tap()
    expect(page.locator("#lobby-rules")).to_contain_text("Stampede · House rule: over days")


def test_friends_in_two_zones_play_a_day_and_a_night(server, visit, director):
    code = director.open_table("bear-game", 7, roles=["ranger"], bears=1)
    ann, ben = phone(visit, server, "Asia/Tokyo"), phone(visit, server, "America/Bogota")
    ruler, auditor = Ruler(ann, director), Auditor(ann, director)
    director.show(ann, code, "Ann")
    director.show(ben, code, "Ben")
    expect(button(ben, "I'm ready")).to_be_visible()
    button(ann, "Settings").tap()
    ann.locator("#settings .option", has_text="Over days").tap()
    ann.get_by_label("Dusk", exact=True).select_option("21:00")
    auditor.check("the settings")
    button(ann, "Save settings").tap()
    expect(ann.locator("#lobby-rules")).to_contain_text("Dusk at 21:00 ·")
    expect(ben.locator("#lobby-rules")).to_contain_text(re.compile("Dusk at 0?7:00 ·"))
    expect(button(ben, "I'm ready")).to_have_count(0)
    for page in (ann, ben):
        expect(page.locator(".alert-offer")).to_be_visible()
    ruler.measure("the lobby", "#start", sizes=[TIGHTEST[1]])

    ben.goto("/")
    director.start(code)
    roles = dict(director.ask(code, "list(zip(names, state.cast.roles))"))
    expect(ann.locator(".clock")).to_contain_text(re.compile(TIME_LEFT))
    expect(ann.locator(".clock")).to_contain_text(closing(server, code, "Asia/Tokyo"))
    expect(ann.locator(".alert-offer")).to_be_hidden()
    ruler.measure("the first day", *PHASE, ".bg-seat > label", "#bg-question", sizes=[USUAL, *TIGHTEST])
    out, victim = [name for name, role in roles.items() if role == "human" and name not in ("Ann", "Ben")][:2]
    steps.face(ann, out).tap()
    expect(ann.locator("#panel")).to_contain_text("You can close this page, and change your vote until dusk.")
    director.say(code, victim, "I am the Healer")
    server.run(LAST_CALL, table=code)
    expect(ann.locator(".bg-phase h2")).to_have_text("Day 1: last call")
    ruler.measure("the last call", *PHASE, ".bg-seat > label", ".bg-advice", sizes=[USUAL, *TIGHTEST])
    auditor.check("the last call")

    ben.reload()
    expect(ben.locator("#waiting-games")).to_contain_text(closing(server, code, "America/Bogota", "%A %-H:%M"))
    ben.get_by_role("link", name="Your move").tap()
    expect(digest(ben)).to_contain_text(f"{out} leads")
    ben.reload()
    expect(digest(ben)).to_contain_text(f"{victim} claims to be the Healer.")
    expect(digest(ben).locator(".bg-face")).to_be_hidden()
    digest(ben).get_by_text("Look at my card").tap()
    expect(digest(ben).locator(".bg-face")).to_be_visible()
    returning = Auditor(ben, director)
    returning.check("the first visit")
    leave_digest(ben, "Skip")
    expect(ben.locator(".clock")).to_contain_text(closing(server, code, "America/Bogota"))
    assert ben.request.get(f"/t/{code}/since/").text() == ""

    ben.evaluate(SET_HIDDEN, True)
    director.time_out(code)
    expect(ann.locator(".bg-phase h2")).to_have_text("Night 1")
    ann.locator("#panel [id^=choose-]", has_text=victim).tap()
    expect(ann.locator("#panel")).to_contain_text("change your choice until dawn")
    ruler.measure("the night", *PHASE, "#panel [id^=choose-]", sizes=[USUAL, *TIGHTEST])
    for name, role in roles.items():
        if name not in ("Ann", out):
            director.move(code, name, "pick", victim if role == "bear" else name)
    expect(ben.locator(".bg-phase h2")).to_have_text("Day 2")
    ben.evaluate(SET_HIDDEN, False)
    expect(digest(ben)).to_contain_text("Since you were here")
    expect(digest(ben)).to_contain_text(f"Day 1: {out} was voted out.")
    returning.check("since you were here")
    ruler.screen(code, "the second day", *PHASE)

    ranger = director.show(ben, code, next(name for name, role in roles.items() if role == "ranger"))
    leave_digest(ranger, re.compile("Skip|To the table"))
    expect(button(ranger, "Aim the dart")).to_be_hidden()
    button(ranger, "My role").tap()
    button(ranger, "Aim the dart").tap()
    ranger.locator("[data-secret] button", has_text="Ann").tap()
    expect(ranger.locator("#panel .bg-fact")).to_have_text("Your dart is aimed at Ann.")
    assert "dart" not in ranger.locator("#panel").inner_text()
    assert_clean(ruler, auditor, returning)


def test_a_stampede_opens_on_the_rounds_that_were_missed(server, visit, director):
    code = director.open_table("bear-rush", 3, preset="stampede", pace="days")
    director.start(code)
    director.play_until(code, "state.round == 3 and state.choosing")
    page = phone(visit, server, "Europe/Madrid")
    ruler, auditor = Ruler(page, director), Auditor(page, director)
    director.show(page, code, "Ann")
    expect(digest(page).locator("h3")).to_have_text(["Round 1", "Round 2"])
    expect(digest(page).locator(".alert-offer")).to_be_attached()
    auditor.check("the rounds missed")
    leave_digest(page, "To the table")
    page.locator("#trail-1").tap()
    expect(page.locator("#trail-advice")).to_contain_text("You can close this page")
    expect(page.locator(".clock")).to_contain_text(closing(server, code, "Europe/Madrid"))
    ruler.measure("a round", ".race-turn .clock", ".trail-moves button", sizes=[USUAL, *TIGHTEST])
    page.goto("/")
    expect(page.locator("#waiting-games").get_by_role("link")).to_contain_text("Go back")
    auditor.check("home")
    ruler.screen(code, "a round", ".race-turn .clock")
    assert_clean(ruler, auditor)


def test_a_long_talk_is_read_from_its_first_unread_line(server, visit, director):
    code = director.open_table("bear-game", 5, pace="days")
    director.start(code)
    server.run(LONG_TALK, table=code)
    page = director.show(phone(visit, server, "UTC"), code, "Ann")
    chat, laid_out = page.locator("#chat"), page.locator("#chat > .message:not([hidden])")

    def line(number):
        return chat.get_by_text(re.compile(rf"^line {number}\b"))

    leave_digest(page, "Read 1000 messages")
    expect(line(0)).to_be_in_viewport()
    assert laid_out.count() < 100
    with page.expect_response("**/read/"):
        chat.evaluate("feed => { feed.scrollTop = feed.scrollHeight / 2 }")
    expect(laid_out.locator(".avatar")).to_have_count(laid_out.count())

    page.reload()
    rest = button(digest(page), re.compile(r"Read [45]\d\d messages"))
    first_unread = 1000 - int(rest.inner_text().split()[1])
    rest.tap()
    expect(line(first_unread)).to_be_in_viewport()
    resize(page, {"width": 390, "height": 720})
    director.say(code, "Ben", "line 1000")
    expect(line(1000)).to_be_attached()
    expect(line(first_unread)).to_be_in_viewport()
    page.locator("#to-unread").tap()
    expect(line(1000)).to_be_in_viewport()
    director.say(code, "Ben", "line 1001")
    expect(line(1001)).to_be_in_viewport()
