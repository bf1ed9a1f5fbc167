"""Play goes on when the socket is blocked, dies or loses its server."""

import re

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, code_of
from tests.support.director import Director
from tests.support.servers import eventually

SOCKET = re.compile("/socket/")


def race(director, people):
    code = director.open_table("bear-rush", people, turn_seconds=None)
    director.start(code)
    return code


def turn_of(page):
    return page.evaluate("document.querySelector('#panel [data-my-turn]')?.dataset.myTurn")


def roll(*pages):
    """Whoever's turn it is rolls, and sees that turn end."""
    page = eventually(lambda: next((page for page in pages if turn_of(page)), None))
    turn = turn_of(page)
    button(page, "Roll").click()
    eventually(lambda: turn_of(page) != turn)


def rolls_stored(server, page):
    return server.run(
        "TurnLog.objects.filter(match__lobby__code=table, command__kind='roll').count()", table=code_of(page)
    )


def expect_connection(page, state):
    expect(page.locator("#table")).to_have_attribute("data-connection", state)


def test_play_goes_on_by_polling_when_the_socket_is_blocked(server, visit, director):
    ann = visit(server, None)
    steps.block_sockets(ann)
    code = race(director, 1)
    director.sign_in(ann, director.session(code, "Ann"))
    ann.goto(f"/t/{code}/")
    expect_connection(ann, "polling")
    roll(ann)
    roll(ann)
    steps.say(ann, "still here")
    expect(ann.locator("#chat")).to_contain_text("still here")
    assert rolls_stored(server, ann) == 2

    visit.allow("status of 500", "net::ERR_", "Failed to fetch")
    ann.route("**/say/", lambda route: route.fulfill(status=500, body="<h1>Broken</h1>"), times=1)
    steps.say(ann, "once more")
    expect(ann.locator("#notice")).to_contain_text("The server had a problem")
    expect(ann.locator("#say")).to_have_value("once more")

    expect(ann).to_have_title(re.compile("Your turn"))
    ann.context.set_offline(True)
    expect(ann.get_by_text("You are offline")).to_be_visible()
    button(ann, "Roll").click()
    expect(ann.locator("#waiting-moves")).to_be_visible()
    ann.context.set_offline(False)
    eventually(lambda: turn_of(ann) and rolls_stored(server, ann) == 3)


def test_a_move_lost_in_a_dying_socket_is_sent_again_and_a_double_tap_is_one_move(server, visit, director):
    ann = visit(server, None)
    lost = []

    def lose_the_first_move(socket):
        upstream = socket.connect_to_server()

        def relay(message):
            if lost:
                upstream.send(message)
            else:
                lost.append(message)
                socket.close(code=1011)

        socket.on_message(relay)

    ann.route_web_socket(SOCKET, lose_the_first_move)
    director.show(ann, race(director, 1), "Ann")
    roll(ann)
    assert len(lost) == 1
    assert rolls_stored(server, ann) == 1

    expect_connection(ann, "live")
    turn = eventually(lambda: turn_of(ann))
    button(ann, "Roll").evaluate("roll => { roll.click(); roll.click(); }")
    eventually(lambda: turn_of(ann) not in (turn, None))
    assert rolls_stored(server, ann) == 2
    assert ann.locator("#notice").inner_text() == ""


def test_after_kill_9_pages_reconnect_and_nothing_is_lost(start_server, visit):
    server = start_server()
    visit.allow_outage()
    director = Director(server)
    ann, bob = director.desktops(visit, race(director, 2), "Ann", "Ben")
    for _ in range(2):
        roll(ann, bob)
    ann.locator("#say").fill("half a thou")
    lines = bob.locator("#log .line").all_text_contents()

    server.kill()
    for page in (ann, bob):
        expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    for page in (ann, bob):
        expect_connection(page, "live")
        expect(page.get_by_text("Reconnecting")).to_be_hidden()

    for _ in range(2):
        roll(ann, bob)
    assert rolls_stored(server, ann) == 4
    assert bob.locator("#log .line").all_text_contents()[: len(lines)] == lines
    expect(ann.locator("#say")).to_have_value("half a thou")
