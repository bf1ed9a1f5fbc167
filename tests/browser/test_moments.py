"""The big moments fill a TV, and cost a player with no TV none of their time."""

import pytest
from playwright.sync_api import expect

from tests.browser.ruler import TIGHTEST, TVS, Ruler, resize
from tests.browser.steps import block_sockets, button, connected
from tests.browser.test_screen import RECORD_SPEECH
from tests.support.moments import stage_every_moment
from tests.support.servers import eventually

# However slow the test, a moment stays where the test puts it.
HELD = "addEventListener('animationstart', ({ target }) => target.dataset.sting && target.getAnimations()[0]?.pause())"
AT_ITS_HEIGHT = """(moment) => {
    for (const other of moment.parentElement.children) if (other !== moment) other.remove();
    for (const part of moment.getAnimations({ subtree: true })) part.finish();
    moment.animate({ visibility: ["visible", "visible"] }, 1e6);
    moment.removeAttribute("data-sting");
    moment.classList.remove("over");
}"""
COVERED_CONTROLS = """(moment) => {
    const box = moment.getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }) =>
        left < box.right && box.left < right && top < box.bottom && box.top < bottom;
    const wanted = ":is(#panel, #tools, .table-bar) button, [data-pick~=open], .clock, #say";
    const controls = document.querySelectorAll(wanted);
    const shown = [...controls].filter((each) => each.checkVisibility() && !each.closest(".visually-hidden"));
    return shown.filter((each) => isUnder(each.getBoundingClientRect())).map((each) => each.outerHTML);
}"""
KEEP_BUBBLES = "() => { const later = setTimeout; window.setTimeout = (call, ms) => ms >= 3000 || later(call, ms); }"
COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
"""


def moment_of(page, kind):
    moment = page.locator(f".moment.{kind}")
    moment.evaluate(AT_ITS_HEIGHT)
    return moment


def findings(page, label, sizes):
    for width, height in sizes:
        resize(page, {"width": width, "height": height})
        yield from (f"{label} at {width}x{height}: {text}" for text in page.evaluate("ruler({ finish: false })"))


@pytest.mark.parametrize("seats", [8, pytest.param(24, marks=pytest.mark.more)])
def test_each_is_a_whole_picture_that_covers_no_move(server, visit, director, seats):
    code = director.open_table("bear-game", seats, long_names=True, options={"size": 24})
    tv, phone = visit(server, None), visit(server, None, phone=True)
    for page, view in ((tv, "screen/"), (phone, "")):
        Ruler(page, director)
        director.show(page, code, "Ben", view)
    found = []
    for kind in stage_every_moment(director, code):
        on_tv, on_phone = moment_of(tv, kind), moment_of(phone, kind)
        found += findings(tv, kind, TVS[1:])
        assert on_tv.bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
        for size in TIGHTEST:
            found += findings(phone, kind, [size])
            assert on_phone.evaluate(COVERED_CONTROLS) == [], (kind, size)
    assert found == []


def test_with_reduced_motion_it_stands_still_for_as_long_and_a_latecomer_skips_it(server, visit, director):
    code = director.open_table("bear-game", 5)
    (page,) = director.phones(visit, code, "Ben")
    page.evaluate(HELD)
    director.start(code)
    moment = page.locator(".moment")
    expect(moment).to_have_text("The cards are dealt Look at yours, and show it to nobody.")
    expect(moment).to_be_visible()
    lengths = (
        "moment => [moment, ...moment.querySelectorAll('*')].map(part => getComputedStyle(part).animationDuration)"
    )
    whole, *parts = moment.evaluate(lengths)
    assert (whole, set(parts)) == ("3.2s", {"1e-05s"})
    expect(page.locator("#announcer")).to_contain_text(page.locator("#log [data-announce]").last.text_content())
    expect(director.show(page, code, "Ben").locator(".moment")).to_have_count(0)


def test_a_tv_whose_socket_is_blocked_plays_them_and_shows_what_is_said_in_this_match(server, visit, director):
    code, tv = director.open_table("bear-game", 5), visit(server, None)
    block_sockets(tv)
    director.sign_in(tv, director.session(code, "Ann"))
    tv.goto(f"/t/{code}/screen/")
    connected(tv).evaluate(HELD)
    director.start(code)
    expect(tv.locator(".moment.bg-deal")).to_be_visible()
    tv.locator(".moment").evaluate("moment => moment.getAnimations()[0].finish()")
    tv.evaluate(KEEP_BUBBLES)
    director.time_out(code)
    director.say(code, "Dev", "Not me")
    expect(tv.locator("#bubbles > p")).to_have_text(["Not me"])
    director.play_until(code, "state.outcome")
    director.start(code, secret=2)
    expect(tv.locator(".bg-phase h2")).to_have_text("Look at your role")
    expect(tv.locator("#bubbles > p")).to_have_count(0)


def test_beside_a_tv_outside_a_living_room_a_phone_chimes_for_its_turn_and_no_more(server, visit, director):
    code = director.open_table("bear-rush", 2, turn_seconds=120)
    tv = visit(server, f"/t/{code}/screen/")
    button(tv, "Show the table here").click()
    connected(tv)
    director.start(code)
    first, second = director.ask(code, "[names[seat] for seat in state.order]")
    phone = visit(server, None, phone=True)
    phone.add_init_script(COUNT_TONES)
    director.show(phone, code, second).locator("h1").click()
    director.move(code, first, "roll")
    chime = eventually(lambda: phone.evaluate("tones"))
    button(phone, "Roll").click()
    expect(phone.locator("#panel")).to_contain_text("You rolled")
    assert phone.evaluate("tones") == chime


def test_a_tv_tells_of_the_leaving_before_the_night_and_the_phones_are_silent(server, visit, director):
    code = director.open_table("bear-game", 8, options={"living_room": True})
    director.start(code)
    director.play_until(code, "state.phase == 'final_words'")
    tv, phone = visit(server, None), visit(server, None, phone=True)
    for page, view in ((tv, "screen/"), (phone, "")):
        page.add_init_script(f"{RECORD_SPEECH};{COUNT_TONES};{HELD}")
        director.show(page, code, "Ann", view).locator("h1").click()
    director.time_out(code)
    expect(tv.locator(".moment.bg-leaving")).to_be_visible()
    out, night = (tv.locator(f"#log > {tone}").last.text_content() for tone in (".bg-grave", ".bg-heading"))
    assert tv.evaluate("spoken") == [out]
    tv.locator(".moment").evaluate("moment => moment.getAnimations()[0].finish()")
    eventually(lambda: night in tv.evaluate("spoken"))
    eventually(lambda: tv.evaluate("tones") > 10)  # more than the stings: the night has a sound of its own
    expect(phone.locator("html")).to_contain_class("has-night")
    assert (phone.evaluate("tones"), phone.locator(".moment").count()) == (0, 0)


def test_a_tv_shows_words_at_their_speakers_face_and_counts_the_last_seconds(server, visit, director):
    code = director.open_table("bear-game", 5, vote_seconds=10)
    director.start(code)
    director.time_out(code)
    tv = director.show(visit(server, None), code, "Ann", "screen/")
    tv.evaluate(KEEP_BUBBLES)
    director.move(code, "Ann", "accuse", "Dev")
    director.say(code, "Dev", "<b>Not</b> me")
    for name, words in (("Ann", "Dev"), ("Dev", "<b>Not</b> me")):
        bubble = tv.locator("#bubbles > p", has_text=words).bounding_box()
        face = tv.locator(".bg-seat", has=tv.locator(".bg-name", has_text=name)).locator("label").bounding_box()
        gap = max(face["x"] - bubble["x"] - bubble["width"], bubble["x"] - face["x"] - face["width"])
        assert abs(gap) < 20, name
        assert min(abs(face["y"] + face["height"] / 2 - y) for y in (bubble["y"], bubble["y"] + bubble["height"])) < 20
        tv.locator("#bubbles > p", has_text=words).evaluate("bubble => bubble.remove()")
    expect(tv.locator("#countdown")).to_be_empty()
    director.time_out(code)
    expect(tv.locator("#countdown")).not_to_be_empty()


def test_the_evenings_winner_comes_before_its_podium_which_fits_at_a_locked_table(server, visit, director):
    ruler = Ruler(visit(server, None), director)
    code = director.open_table("bear-rush", 24, long_names=True, options={"size": 24}, preset="stampede")
    director.start(code)
    director.play_until(code, "state.over")
    winner = director.ask(code, "names[state.winner]")
    director.turn_to(code, "bear-game")
    ruler.screen(code, "a lobby with the score", ".lobby-seat .avatar", "#screen-score li")
    director.lock(code)
    director.end_evening(code)
    expect(ruler.page.locator(".moment.triumph")).to_have_text(f"{winner} wins the evening!")
    expect(button(ruler.page, "Sound")).to_be_visible()
    ruler.measure("the podium", ".podium p", ".podium-qr", sizes=TVS)
    ruler.assert_clean()
