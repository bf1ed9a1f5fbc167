"""Voices, and larger text."""

import json

from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.ruler import SMALL, USUAL, Ruler
from tests.browser.steps import button, connected

# Nothing ends until it is cancelled.
SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s.map(([lang, localService]) => ({ lang, localService, default: false }));
speechSynthesis.speak = (utterance) => (utterance.text ? spoken.push(utterance) : utterance.onend?.({}));
speechSynthesis.cancel = () => spoken.splice(0).forEach((utterance) => utterance.onerror({ error: "interrupted" }));
"""


def with_voices(page, *voices):
    page.add_init_script(SPEECH % json.dumps(voices))
    return page


def choose(page, aid):
    for label in ("Menu", "Language and reading"):
        button(page, label).click()
    with page.expect_navigation():
        button(page.get_by_role("dialog"), aid).click()
    connected(page)


def test_a_tv_narrates_in_a_voice_of_its_language_or_says_that_it_has_none(server, visit, director):
    code = director.open_table("bear-game", 5)
    voices = [("en-GB", True), ("zh-HK", True), ("zh-CN", False), ("zh_CN", True)]
    chinese, german = (
        director.show(with_voices(visit(server, None, locale=locale), *voices), code, name, "screen/")
        for locale, name in (("zh-CN", "Ann"), ("de", "Ben"))
    )
    director.start(code)
    chinese.wait_for_function("() => spoken.length")
    assert chinese.evaluate("spoken[0].voice") == {"lang": "zh_CN", "localService": True, "default": False}
    expect(german.locator("#notice")).to_contain_text("keine Stimme")
    expect(german.locator(".captions")).not_to_be_empty()
    assert german.evaluate("spoken") == []


def test_a_card_is_read_only_at_a_tap_and_larger_text_still_fits(server, visit, director):
    code = director.open_table("bear-game", 8)
    page = with_voices(visit(server, None, phone=True), ("en-GB", True))
    ruler, auditor = Ruler(page, director), Auditor(page, director)
    director.show(page, code, "Ann")
    size = "parseFloat(getComputedStyle(document.querySelector('#chat')).fontSize)"
    usual = page.evaluate(size)
    choose(page, "Read my card aloud")
    choose(page, "Larger text")
    assert page.evaluate(size) >= 1.25 * usual
    speaker = button(page, "Read my card aloud")
    expect(speaker).to_be_hidden()
    auditor.dialog("Menu", "Language and reading")

    director.start(code)
    expect(speaker).to_be_visible()
    assert page.evaluate("spoken") == []
    speaker.click()
    (said,) = page.evaluate("spoken.map(({ text }) => text)")
    assert said.splitlines() == page.locator("#bg-face :is(h3, p)").all_text_contents()
    assert said.startswith("You are")
    expect(page.locator("#bg-face")).to_be_hidden()
    speaker.click()
    expect(speaker).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("spoken") == []

    for phase in ("discussion", "vote"):
        director.play_until(code, f"state.phase == '{phase}'")
        expect(page.get_by_role("heading", name=f"Day 1: {phase}")).to_be_visible()
        ruler.measure(phase, "#stage .clock", "#panel .bg-hand", sizes=[USUAL, SMALL])
        expect(page.locator(".bg-ring .bg-name").first).to_be_visible()
    director.play_until(code, "state.outcome")
    director.turn_to(code, "bear-rush")
    director.start(code)
    expect(page.locator("#roll")).to_be_visible()
    expect(speaker).to_be_hidden()
    ruler.measure("a race", "#roll", sizes=[USUAL, SMALL])
    auditor.pages("/")
    assert_clean(ruler, auditor)


def test_larger_text_fits_the_narrow_pages_and_leaves_a_tv_alone(phone_in_each_language, director):
    page = phone_in_each_language
    ruler = Ruler(page, director)
    code = director.open_table("bear-game", 5)
    page.goto("/")
    button(page, "Larger text").click()
    expect(button(page, "Larger text")).to_have_attribute("aria-pressed", "true")
    for path in ("/rules/bear-game/", "/tables/new/?game=bear-game", f"/t/{code}/"):
        page.goto(path)
        ruler.measure(path, sizes=[SMALL])
    director.show(page, code, "Ann")
    ruler.measure("the lobby", ".lobby-only .table-code", "#start", sizes=[SMALL])
    director.start(code)
    ruler.screen(code, "the deal", ".bg-seat > label")
    ruler.assert_clean()
