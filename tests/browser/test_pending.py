"""A tap shows its effect in the next frame, however long its answer takes."""

from playwright.sync_api import expect

from tests.browser.steps import button, face
from tests.browser.test_connection import SOCKET
from tests.browser.test_waiting_moves import choice

TAP = """(button) => new Promise((painted) => {
    button.click();
    requestAnimationFrame(() => painted(getComputedStyle(button).outlineStyle));
})"""
# However slow the test, the page neither lists the move as waiting nor gives its socket up.
NEVER_SLOW = "() => { const later = setTimeout; window.setTimeout = (call, ms) => ms >= 700 || later(call, ms); }"
CHOSEN_FACE = "rgb(29, 112, 67)"


def test_a_ballot_shows_at_once_and_is_put_back_with_the_reason_if_it_is_refused(server, visit, director):
    code = director.open_table("bear-game", 5)
    director.start(code)
    for _phase in ("choosing", "discussion"):
        director.time_out(code)
    director.move(code, "Ann", "vote", "Ben")
    page, held = visit(server, None, phone=True), []

    def hold_moves(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda move: held.append((upstream, move)))

    page.route_web_socket(SOCKET, hold_moves)
    director.show(page, code, "Ann")
    ben, cleo = (face(page, name).locator("+ .bg-name") for name in ("Ben", "Cleo"))
    page.evaluate(NEVER_SLOW)
    assert face(page, "Cleo").evaluate(TAP) == "dashed"
    expect(cleo).to_have_css("background-color", CHOSEN_FACE)
    expect(ben).not_to_have_css("background-color", CHOSEN_FACE)
    expect(choice(page, "Ben")).to_have_attribute("aria-pressed", "true")

    [(upstream, move)] = held
    upstream.send(move.replace('"target":"2"', '"target":"0"'))
    expect(page.locator("#notice")).to_contain_text("yourself")
    expect(ben).to_have_css("background-color", CHOSEN_FACE)
    expect(cleo).not_to_have_css("background-color", CHOSEN_FACE)
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_so_does_a_tap_that_is_no_move(server, visit, director):
    code = director.open_table("bear-rush", 2)
    page, held = director.show(visit(server, None, phone=True), code, "Ben"), []
    page.route("**/ready/", lambda route: held.append(route))
    ready = button(page, "I'm ready")
    with page.expect_request("**/ready/"):
        assert ready.evaluate(TAP) == "dashed"
    expect(ready).to_have_attribute("data-as", "on")
    held[0].continue_()
    expect(ready).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-waiting], [data-as]")).to_have_count(0)
