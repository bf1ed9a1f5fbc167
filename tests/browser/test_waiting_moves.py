"""Moves wait in order through a cut or a reload, and the countdown survives a clock being set."""

import re

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.steps import agree, button
from tests.browser.test_connection import SOCKET, expect_connection


def moves_stored(server, code):
    log = "TurnLog.objects.filter(match__lobby__code=table, command__isnull=False)"
    return server.run(f"[[entry.command['kind'], entry.command.get('target')] for entry in {log}]", table=code)


def audit(page):
    page.evaluate(AXE_SCRIPT)
    findings = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        findings += page.evaluate("axe.run('#connection', { preload: false }).then((found) => found.violations)")
    return findings


def go_offline(page):
    page.context.set_offline(True)
    expect_connection(page, "offline")


def choice(within, name):
    return within.get_by_role("button", name=re.compile(rf"^(\d+ )?{name}\b"))


def enter(page, who, target):
    page.locator("#bg-entries > button", has_text=re.compile(rf"^\s*{who}")).click()
    choice(page.get_by_role("dialog"), target).click()


def test_a_narrators_entries_and_advance_wait_in_order_through_a_reload(server, visit, director):
    code = director.open_table("bear-game", 1, narrator="person")
    for name in ("Ben", "Cleo", "Dev", "Eli", "Flo", "Gus"):
        director.seat_without_device(code, name)
    director.start(code)
    director.move(code, None, "confirm")
    while director.ask(code, "state.phase") != "bears":
        director.move(code, None, "advance")
    roles = director.ask(code, "dict(zip(names, state.cast.roles))")
    bear, healer, victim = (next(name for name in roles if roles[name] == role) for role in ("bear", "healer", "human"))
    director.move(code, bear, "pick", victim)
    director.time_out(code)
    director.move(code, None, "advance")
    director.time_out(code)
    visit.allow_outage()
    page = director.show(visit(server, None, phone=True), code, "Ann")
    expect(button(page, "Bring the morning")).to_be_enabled()

    go_offline(page)
    enter(page, healer, bear)
    button(page, "Bring the morning").click()
    expect(page.locator("#waiting-moves")).not_to_contain_text("morning")
    agree(page)
    enter(page, healer, victim)  # in place of the first, and so before the morning
    waiting = re.compile(f"Waiting to be sent: ..{healer}. protects: {victim}. · .Bring the morning")
    expect(page.locator("#waiting-moves")).to_have_text(waiting)
    expect(button(page, "Bring the morning")).to_have_attribute("data-waiting", "")

    # The page comes back before its socket or its posts do.
    blocked = [True]
    page.route("**/move/", lambda route: route.abort() if blocked else route.continue_())
    page.route_web_socket(SOCKET, lambda socket: socket.close() if blocked else socket.connect_to_server())
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(f"/t/{code}/")
    expect(page.locator("#waiting-moves")).to_have_text(waiting)
    expect(page.locator("#waiting-moves")).to_be_visible()
    assert audit(page) == []
    blocked.clear()

    expect(page.locator(".bg-news")).to_contain_text("Nobody was killed in the night.")
    expect(page.locator("#waiting-moves")).to_be_hidden()
    assert [kind for kind, _ in moves_stored(server, code)][-1] == "advance"


def test_a_move_that_came_too_late_is_named(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    visit.allow_outage()
    page = director.show(visit(server, None, phone=True), code, director.ask(code, "names[state.turn]"))
    button(page, "Buy a die for 20").click()
    expect(page.locator("#my-dice")).to_have_text("Custom dice: 1")
    go_offline(page)
    button(page, "Custom die: 6").click()
    director.time_out(code)
    page.context.set_offline(False)

    missed = page.locator("#missed-moves")
    expect(missed).to_contain_text(re.compile("“.Custom die: 6.” did not count. That turn has already passed."))
    expect(page.locator("#my-dice")).to_have_text("Custom dice: 1")
    assert audit(page) == []
    button(missed, "Close").click()
    expect(missed).to_be_hidden()


def test_only_its_own_answer_ends_a_moves_wait_and_a_lost_answer_is_no_refusal(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    page, lost = visit(server, None), []

    def lose_the_first_answer(socket):
        def relay(frame):
            if lost or not frame.startswith("{"):
                socket.send(frame)
            else:
                lost.append(socket)

        socket.connect_to_server().on_message(relay)

    page.route_web_socket(SOCKET, lose_the_first_answer)
    director.show(page, code, director.ask(code, "names[state.turn]"))
    button(page, "Roll").click()
    expect(button(page, "Roll")).to_be_disabled()
    expect(page.locator("#waiting-moves")).to_contain_text("Roll")
    lost[0].close(code=1011)
    expect(page.locator("#waiting-moves")).to_be_hidden()
    expect(page.locator("#missed-moves")).to_be_hidden()
    assert moves_stored(server, code) == [["roll", None]]


def test_a_socket_comes_back_whatever_closed_it(server, visit, director):
    page, sockets = visit(server, None), []
    page.route_web_socket(SOCKET, lambda socket: sockets.append(socket) or socket.connect_to_server())
    director.show(page, director.open_table("bear-rush", 1), "Ann")
    for opened, code in enumerate((1000, 4429), start=1):
        page.evaluate("document.querySelector('#table').dataset.connection = 'closing'")
        sockets[-1].close(code=code)
        expect_connection(page, "live")
        assert len(sockets) == opened + 1


def expect_running_countdown(page):
    """Of the two minutes that a staged turn has."""
    clock = page.locator(".clock:visible").first
    expect(clock).to_have_text(re.compile(r"^1:[2-5]\d$"))
    expect(clock).not_to_have_text(clock.inner_text())
    expect(clock).to_have_text(re.compile(r"^1:[2-5]\d$"))


def test_the_countdown_follows_the_server_when_either_clock_is_set(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    page, ahead = visit(server, None), [0]

    def shifted(found):
        return str(int(found[0]) + ahead[0])

    def relay(socket):
        deadline = re.compile(r"\b\d{13}\b")  # a delta has no attribute's name beside it
        socket.connect_to_server().on_message(lambda frame: socket.send(deadline.sub(shifted, frame)))

    page.route_web_socket(SOCKET, relay)
    page.route("**/time/", lambda route: route.fulfill(body=re.sub(r"\d+", shifted, route.fetch().text())))
    director.show(page, code, "Ann")
    with page.expect_response("**/time/"):
        page.evaluate("() => { const { now } = Date; Date.now = () => now() - 3_600_000; }")
    expect_running_countdown(page)

    ahead[0] = -7_200_000
    with page.expect_response("**/time/"):
        director.time_out(code)
    expect(page.locator("#log")).to_contain_text("rolls")
    expect_running_countdown(page)
    assert int(page.locator(".clock:visible").first.get_attribute("data-ends-at")) < page.evaluate("Date.now()")
