"""Rules of iOS, Safari and Android, as their sources state them, imposed on Chromium. No real device is used."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import button, from_menu

STATIC = Path(__file__).parents[2] / "static"

IN_A_GESTURE = "const inGesture = () => Boolean(window.event?.isTrusted) && ['click', 'keydown'].includes(event.type);"
IOS_SPEECH = """
window.spoken = [];
let lifted = false;
speechSynthesis.speak = (utterance) => {
    lifted ||= inGesture();
    if (!lifted) return;
    if (utterance.text) spoken.push(utterance.text);
    utterance.onend?.({});
};
"""
SAFARI_WAKE_LOCK = """
window.refusals = 0;
navigator.wakeLock.request = async () => {
    if (!inGesture()) throw new DOMException(String(++refusals), "NotAllowedError");
    return (window.wakefulness = { release() { window.wakefulness = null; this.onrelease?.(); } });
};
"""
ANDROID_NOTIFICATIONS = """
window.Notification = class {
    static requestPermission = async () => "granted";
    constructor() { throw new TypeError("Illegal constructor."); }
};
window.notified = [];
Object.assign(ServiceWorkerRegistration.prototype, {
    async showNotification(title) {
        if (!this.active) throw new TypeError("No active registration");
        notified.push(title);
    },
    getNotifications: async () => [{ close: () => notified.pop() }],
});
"""
# What Chromium 108 or Safari 16.4 lacks, and is easy to reach for.
TOO_NEW = {
    "css": r"light-dark\(|color-mix\(|oklch\(|\bsubgrid\b|@starting-style|@scope|field-sizing|(?m:^\s*&)"
    r"|(?<!:is\()(?<!selector\():popover-open",
    "js": r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|showPopover|hidePopover|checkVisibility)\("
    r"|AbortSignal\.any|URL\.canParse|requestIdleCallback",
}


@pytest.fixture
def device(server, visit):
    def with_rule(rule, **options):
        page = visit(server, None, **options)
        page.add_init_script(f"{{ {IN_A_GESTURE} {rule} }}")
        return page

    return with_rule


def started(director, game, people):
    code = director.open_table(game, people)
    director.start(code)
    return code


def test_an_ipad_as_the_screen_asks_for_one_tap_and_then_narrates(device, director):
    code = started(director, "bear-game", 4)
    ipad = director.show(device(IOS_SPEECH), code, "Ann", "screen/")
    button(ipad, "Let the narrator speak").click()
    expect(button(ipad, "Let the narrator speak")).to_be_hidden()
    director.time_out(code)
    ipad.wait_for_function("() => spoken.length")


def test_safari_gets_its_wake_lock_at_the_next_tap_and_again_after_losing_it(device, director):
    page = director.show(device(SAFARI_WAKE_LOCK, phone=True), started(director, "bear-rush", 2), "Ann")
    page.wait_for_function("() => refusals && !window.wakefulness")
    for _ in range(2):
        page.locator("#stage").tap()
        page.wait_for_function("() => window.wakefulness")
        page.evaluate("wakefulness.release()")


def test_android_is_notified_through_a_service_worker_that_serves_nothing(device, director):
    code = started(director, "bear-rush", 2)
    first, second = director.ask(code, "[names[seat] for seat in state.order]")
    page = director.show(device(ANDROID_NOTIFICATIONS, phone=True), code, second)
    from_menu(page, "Notify me of my turn")
    page.keyboard.press("Escape")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    director.move(code, first, "roll")
    page.wait_for_function("() => notified.join() === 'Your turn'")
    button(page, "Roll").tap()
    page.wait_for_function("() => !notified.length")

    served = []
    page.on("response", lambda response: served.append(response.from_service_worker))
    page.reload()
    assert served and not any(served)
    assert page.evaluate("navigator.serviceWorker.controller") is None
    assert page.evaluate("caches.keys()") == []


def test_a_switch_for_what_the_browser_cannot_do_is_not_offered(server, visit, device, director):
    code = started(director, "bear-rush", 2)
    lacking = device("""
        delete window.Notification, delete window.AudioContext, delete window.speechSynthesis;
        Object.defineProperty(document, "fullscreenEnabled", { value: false });
    """)
    for page, count in ((visit(server, None), 1), (lacking, 0)):
        button(director.show(page, code, "Ann"), "Menu").click()
        expect(button(page, "Notify me of my turn")).to_have_count(count)
        director.show(page, code, "Ann", "screen/")
        for switch in ("[data-preference=sound]", "[data-fullscreen]"):
            expect(page.locator(f"{switch}:visible")).to_have_count(count)


def test_a_browser_that_fails_the_stylesheets_test_is_told_that_it_is_too_old(server, visit):
    def without_has(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("selector(:has(p))", "selector(:unknown(p))"))

    new, old = visit(server), visit(server, None)
    old.route(re.compile(r"\.css$"), without_has)
    old.goto("/")
    expect(new.get_by_text("This browser is too old")).to_be_hidden()
    expect(old.get_by_text("This browser is too old")).to_be_in_viewport()


def test_the_short_address_names_a_bad_code_and_keeps_it(server, visit):
    auditor = Auditor(visit(server, None), None)
    auditor.pages("/tv")
    auditor.pages("/tv/abc", status=404)
    expect(auditor.page.get_by_role("alert")).to_have_text("A table code has 6 letters and digits.")
    expect(auditor.page.get_by_label("The code on the host's phone")).to_have_value("abc")
    assert_clean(auditor)


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_style_or_script_needs_what_the_oldest_browsers_lack(kind):
    found = [
        f"{path.name}: {match[0]}"
        for path in (STATIC / kind).rglob(f"*.{kind}")
        for match in re.finditer(TOO_NEW[kind], re.sub(r"(?s)/\*.*?\*/", "", path.read_text()))
    ]
    assert found == []
