"""A living room: one TV and some phones, on a home network with no HTTPS."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.ruler import SMALL, TVS, resize
from tests.browser.steps import button, host_table, join, seats
from tests.support.browser import QUIET, installed_chromium

# Chromium treats localhost and its subdomains as secure, so the name must be another one.
HOST_NAME = "living-room.test"

RECORD_SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => { if (utterance.text) spoken.push(utterance.text); utterance.onend?.({}); };
"""
# Both come and go by the clock, so they are written and measured in one go.
OVERFLOW_OF_THE_FOOT = """([textContent, count]) => {
    const caption = Object.assign(document.createElement("p"), { textContent });
    document.querySelector(".captions").replaceChildren(caption);
    document.querySelector("#countdown").textContent = count;
    const { scrollHeight, clientHeight } = document.documentElement;
    return Math.max(scrollHeight, caption.getBoundingClientRect().bottom) - clientHeight;
}"""


@pytest.fixture
def home_network(start_server, visit):
    server = start_server(BEARGAMES_ALLOWED_HOSTS=HOST_NAME)
    arguments = [*QUIET, "--no-proxy-server", f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1"]
    visit.browser = visit.browser.browser_type.launch(executable_path=installed_chromium(), args=arguments)
    yield SimpleNamespace(url=f"http://{HOST_NAME}:{server.port}")
    visit.contexts.clear()
    visit.browser.close()


def test_a_tv_hosts_and_phones_play_over_plain_http(home_network, visit):
    tv = visit(home_network, None, viewport={"width": 1920, "height": 1080})
    tv.add_init_script(RECORD_SPEECH)
    tv.goto("/")
    assert tv.evaluate("isSecureContext") is False
    host_table(tv, "bear-game", living_room=True)
    button(tv, "Show on a TV").click()
    button(tv, "This device is the TV").click()
    expect(tv).to_have_url(re.compile("/screen/$"))
    expect(tv.locator(".screen-invite")).to_contain_text(steps.code_of(tv))
    expect(tv.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    expect(seats(tv)).to_have_count(0)

    ann = join(visit(home_network, None, phone=True), tv, "Ann")
    bob = join(visit(home_network, None, phone=True), tv, "Bob")
    button(bob, "Copy link").click()
    expect(bob.locator("#notice")).to_have_text("The link is copied.")
    bob.locator("#say").press("Control+V")
    expect(bob.locator("#say")).to_have_value(bob.url)

    steps.add_bots(ann, 2)
    expect(seats(tv)).to_have_count(4)
    steps.start(ann, bob, tv)
    expect(tv.locator(".screen-invite")).to_be_hidden()
    expect(tv.locator(".captions")).not_to_be_empty()
    assert tv.evaluate("spoken.includes(document.querySelector('.captions').textContent)")

    for phone in (ann, bob):
        expect(phone.locator("[data-peek]").first).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
    ann.keyboard.down("p")
    expect(ann.locator("html")).to_contain_class("peeking")
    ann.keyboard.up("p")
    expect(ann.locator("html")).not_to_contain_class("peeking")
    expect(tv.locator("[data-peek], [data-move], #panel")).to_have_count(0)


def test_a_tv_captions_each_move_of_a_race_without_speaking_it(server, visit, director):
    code = director.open_table("bear-rush", 2, options={"living_room": True})
    director.start(code)
    mover = director.ask(code, "names[state.turn]")
    tv = visit(server, None, reduced_motion="no-preference")
    tv.add_init_script(RECORD_SPEECH)
    director.show(tv, code, "Ann", "screen/")
    director.move(code, mover, "roll")
    expect(tv.locator(".captions")).to_contain_text(f"{mover} rolls")
    expect(tv.locator(".racers")).to_be_in_viewport(ratio=1)
    assert tv.evaluate("spoken") == []


def test_neither_the_last_seconds_nor_a_long_caption_make_the_screen_scroll(server, visit, director):
    code = director.open_table("bear-game", 5)
    director.start(code)
    tv = director.show(visit(server, None), code, "Ann", "screen/")
    tv.evaluate("document.fonts.load('800 1em Fraunces')")
    for width, height in (*TVS, SMALL):
        resize(tv, {"width": width, "height": height})
        for foot in (["Dawn breaks.", "10"], ["The sun is getting low, and the vote is split. " * 5, ""]):
            assert tv.evaluate(OVERFLOW_OF_THE_FOOT, foot) == 0, (width, foot)


def test_a_full_tables_tv_invites_newcomers_to_watch(server, visit, director):
    code = director.open_table("bear-game", 3, bots=1, options={"size": 4})
    tv = director.show(visit(server, None), code, "Ann", "screen/")
    heading = tv.locator(".screen-invite").get_by_role("heading")
    expect(heading).to_have_text("Scan to join")  # the bot would get up
    director.seat(code, "Dev")
    expect(heading).to_have_text("The table is full. Scan to watch and guess.")
