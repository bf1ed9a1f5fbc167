"""Notifications in a whole Chromium, since the headless shell has none.

Two things are stood in for. Subscribing would call Google, so it gives the stand-in's subscription, and what that
service decrypts is handed to the service worker by DevTools. And only the system can click a notification.
"""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from config.ops.network import free_port
from tests.alerts.test_home_screen import IPHONE
from tests.alerts.test_running_site import POST
from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import button
from tests.support.alerts import link_in
from tests.support.browser import QUIET
from tests.support.director import Director
from tests.support.programs import leave_out
from tests.support.servers import eventually

ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
SUBSCRIBES_AS = """
const { endpoint, ...keys } = %s;
const unsubscribe = async () => delete localStorage.vapid;
const subscription = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe };
PushManager.prototype.getSubscription = async () => (localStorage.vapid ? subscription : null);
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.vapid = applicationServerKey.join();
    return subscription;
};
window.askedByTap = [];
const ask = Notification.requestPermission.bind(Notification);
Notification.requestPermission = () => (askedByTap.push(navigator.userActivation.isActive), ask());
"""
SHOWN = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"
CLICK = """async () => {
    let done, result;
    clients.openWindow = async (url) => (result = ["opened", url]);
    WindowClient.prototype.focus = async function () { result = ["focused", this.url]; };
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(click, { waitUntil: (promise) => (done = promise) }));
    await done;
    return result;
}"""
SAFARI_ON_A_PHONE = "delete window.PushManager; delete window.Notification; navigator.standalone = %s;"
CHOOSE_DAYS = """
    from games.services.lobby import hosting
    hosting.configure(table, Lobby.objects.get(code=table).host_id, {"pace": "days"})
"""
GAME_NIGHT = """
    from datetime import date, time, timedelta
    from games.services.kept import game_nights, keepers
    host = Lobby.objects.get(code=table).host
    keepers.keep(table, host.pk, "Fridays")
    game_nights.plan(table, host.pk, date.today() + timedelta(days=3), time(20), "UTC", False)
    game_nights.answer(table, host, True)
"""


@pytest.fixture
def visit(visit):
    if not (path := next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)):
        leave_out("not installed: chromium")
    with visit.browser.browser_type.launch(executable_path=path, args=[*QUIET, ONLY_LOOPBACK]) as visit.browser:
        yield visit
        visit.contexts.clear()


def offer(page):
    return page.get_by_role("region", name="Notifications")


def over_days(director, people=2, **options):
    return director.open_table("bear-game", people, pace="days", **options)


def test_a_push_is_shown_with_the_tab_closed_and_leads_to_the_table(start_server, visit, push_service):
    server = start_server(**push_service.environment)
    director, phone = Director(server), push_service.new_browser()
    code = over_days(director)
    page = visit(server, None, phone=True, permissions=["notifications"], timezone_id="Asia/Tokyo")
    page.context.add_init_script(SUBSCRIBES_AS % json.dumps(phone.fields))
    director.show(page, code, "Ann")
    expect(offer(page)).to_contain_text("Be told when it is your move")
    assert page.evaluate("askedByTap") == []
    button(page, "Notify me").tap()
    expect(offer(page)).to_be_hidden()
    assert page.evaluate("askedByTap") == [True]
    assert server.run("AlertSettings.objects.get().zone") == "Asia/Tokyo"
    phone.site_key = bytes(map(int, page.evaluate("localStorage.vapid").split(",")))

    # A subscription that the browser has dropped is renewed without a word.
    page.evaluate("delete localStorage.vapid")
    page.reload()
    expect(page.locator("[data-alerts]")).to_have_attribute("data-state", "on")
    assert page.evaluate("localStorage.vapid") and page.evaluate("askedByTap") == []

    context, other = page.context, page.context.new_page()
    page.close()
    server.run("AlertSettings.objects.update(quiet=False)")
    server.run(POST, table=code, names=["Ann"])
    [message] = eventually(lambda: phone.shown)
    devtools, registrations = context.new_cdp_session(other), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    [worker] = context.service_workers
    eventually(lambda: worker.evaluate("1") and registrations)

    def push(**changes):
        event = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
        devtools.send("ServiceWorker.deliverPushMessage", event | {"data": json.dumps(message | changes)})

    push()
    eventually(lambda: worker.evaluate(SHOWN) == [["The Bear Game", "Night has fallen. Make your choice."]])
    push(body="The same, again.")
    eventually(lambda: worker.evaluate(SHOWN) == [["The Bear Game", "The same, again."]])

    how, url = worker.evaluate(CLICK)
    assert how == "opened"
    other.goto(url)
    expect(other.locator("#table[data-connection=live]")).to_be_visible()
    assert code in other.url and worker.evaluate(SHOWN) == []
    push()
    eventually(lambda: worker.evaluate(SHOWN))
    assert worker.evaluate(CLICK) == ["focused", url]

    other.goto("/alerts/")
    button(other, "Stop notifications").tap()
    expect(other.get_by_text("Notifications are off.")).to_be_visible()
    assert server.run("Contact.objects.count()") == 0


def test_the_offer_waits_for_the_pace_and_stays_dismissed(server, visit, director):
    code, page, asked = director.open_table("bear-game", 2), visit(server, None, phone=True), []
    page.on("request", lambda request: asked.append(request.url))
    director.show(page, code, "Ann")
    expect(offer(page)).to_be_hidden()
    assert not any("/alerts/" in url for url in asked)
    server.run(CHOOSE_DAYS, table=code)
    button(offer(page), "Not now").tap()
    expect(offer(page)).to_be_hidden()
    page.reload()
    expect(page.locator("[data-alerts]")).to_have_attribute("data-state", "dismissed")


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "blocks notifications"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "starts with https"),
        ("delete window.PushManager", "cannot notify you"),
    ],
)
def test_the_offer_says_what_stands_in_the_way(server, visit, director, device, words):
    page = visit(server, None, phone=True)
    page.add_init_script(device)
    director.show(page, over_days(director), "Ann")
    expect(offer(page).locator("p:visible")).to_have_text(re.compile(words))
    expect(button(offer(page), "Notify me")).to_have_count(0)


def test_a_push_service_that_the_site_does_not_know_is_not_taken_for_a_success(server, visit, director, push_service):
    page = visit(server, None, phone=True, permissions=["notifications"])
    page.add_init_script(SUBSCRIBES_AS % json.dumps(push_service.new_browser().fields))
    director.show(page, over_days(director), "Ann")
    button(offer(page), "Notify me").tap()
    expect(offer(page).locator("p:visible")).to_contain_text("could not be set up")


def test_on_an_iphone_a_guests_seat_comes_along_to_the_home_screen(server, visit, director):
    code = over_days(director)
    safari, app = (visit(server, None, phone=True, user_agent=IPHONE) for _ in range(2))
    safari.add_init_script(SAFARI_ON_A_PHONE % "false")
    app.add_init_script("navigator.standalone = true")
    director.show(safari, code, "Ann")
    expect(offer(safari).locator("p:visible")).to_have_text(re.compile(r"Add to Home Screen.*\s*Your seat comes along"))
    manifest = safari.context.new_cdp_session(safari).send("Page.getAppManifest")
    app.goto(json.loads(manifest["data"])["start_url"], wait_until="commit")
    app.locator(f"a[href='/t/{code}/']").first.tap()
    expect(button(offer(app), "Notify me")).to_be_visible()
    safari.reload()
    expect(safari.locator("#table[data-connection=live]")).to_be_visible()


def test_mail_is_confirmed_and_stopped_on_pages_that_everyone_can_use(start_server, visit, mail_server):
    port = free_port()
    addresses = {
        "BEARGAMES_URL": f"http://127.0.0.1:{port}",
        "BEARGAMES_EMAIL_URL": f"smtp://127.0.0.1:{mail_server.port}",
    }
    server = start_server(port=port, **addresses)
    director, page = Director(server), visit(server, None, phone=True, timezone_id="America/Lima")
    code, auditor = director.open_table("bear-game", 2, guests=False), Auditor(page, director)
    server.run("User.objects.filter(display_name='Ann').update(email='ann.of.the.deep.forest.and.hills@example.org')")
    server.run(GAME_NIGHT, table=code)
    auditor.pages("/accounts/home-screen/")
    director.sign_in(page, director.session(code, "Ann"))
    page.goto(f"/t/{code}/night/")
    expect(offer(page)).to_contain_text("Get a reminder")
    auditor.check("the offer")
    page.goto("/alerts/")
    expect(button(page, "Notify me")).to_be_visible()
    auditor.check("the settings")
    button(page, "Send me a link").tap()
    expect(page.get_by_role("status")).to_contain_text("on its way")
    auditor.pages(link_in(mail_server.received[0]))
    button(page, "Confirm my address").tap()
    expect(page.get_by_role("status")).to_contain_text("Mail goes to")
    assert server.run("AlertSettings.objects.get().zone") == "America/Lima"

    page.goto("/alerts/")
    page.get_by_label("Hold messages back").uncheck()
    button(page, "Save").tap()
    expect(page.get_by_role("status")).to_contain_text("saved")
    server.run(POST, table=code, names=["Ann"])
    [news] = eventually(lambda: mail_server.received[1:])
    auditor.pages(news["List-Unsubscribe"].strip(" <>"))
    button(page, "Stop the mail").tap()
    expect(page.get_by_role("status")).to_contain_text("no more mail")
    assert_clean(auditor)
