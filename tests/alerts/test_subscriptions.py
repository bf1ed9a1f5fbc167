"""Which subscriptions are taken, and when one ends."""

import importlib

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.models import User
from accounts.profiles import delete_account
from config.settings import alerts as alert_settings
from games.models import AlertSettings, Contact
from games.services.alerts.push_hosts import service_of
from games.services.seats import seat_links
from tests.accounts.conftest import PASSWORD, sign_in, sign_up
from tests.alerts.conftest import minutes, post
from tests.support.alerts import send_due, subscribe
from tests.support.push_service import Browser
from tests.support.tables import person, signed_in


def is_told(table, browser, user):
    before = len(browser.shown)
    post(table, users=[user])
    send_due()
    return len(browser.shown) > before


@pytest.fixture
def guest(ben):
    User.objects.filter(pk=ben.pk).update(is_guest=True)
    return ben


@pytest.fixture
def account(db):
    return User.objects.create_user("ann", password=PASSWORD, display_name="Zed")


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA=",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQY%2b",
    ],
)
def test_the_browsers_own_services_are_known(endpoint):
    assert service_of(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://example.invalid\\@fcm.googleapis.com/a",
        "https://example.invalid#.push.apple.com/a",
        "https://example.invalid/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://web.push.apple.com/a\nb",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "ann@example.invalid",
    ],
)
def test_any_other_address_is_refused(bens_client, endpoint):
    response = bens_client.post("/alerts/browser/", Browser("", None).fields | {"endpoint": endpoint})
    assert response.json() == {"errors": {"endpoint": ["The site does not send to this browser's push service."]}}
    assert response.status_code == 422 and not Contact.objects.exists()


@pytest.mark.parametrize(
    ("field", "value"), [("p256dh", "B" + "A" * 86), ("p256dh", "é"), ("auth", "short"), ("auth", "")]
)
def test_keys_that_cannot_work_are_refused(bens_client, push_service, field, value):
    response = bens_client.post("/alerts/browser/", push_service.new_browser().fields | {field: value})
    assert response.status_code == 422 and list(response.json()["errors"]) == [field]


def test_a_visitor_cannot_subscribe(db, client, push_service):
    assert client.post("/alerts/browser/", push_service.new_browser().fields).status_code == 403


def test_an_operator_can_add_hosts_but_not_all_of_them(monkeypatch):
    monkeypatch.setenv("BEARGAMES_PUSH_HOSTS", "*")
    with pytest.raises(ImproperlyConfigured, match="HOST:PORT"):
        importlib.reload(alert_settings)
    monkeypatch.setenv("BEARGAMES_PUSH_HOSTS", "Push.example.org:8443, *.example.net")
    assert importlib.reload(alert_settings).PUSH_HOSTS[-2:] == ["push.example.org:8443", "*.example.net"]


def test_a_browser_that_renews_gets_what_was_waiting_and_only_once(table, phone, bens_client, push_service):
    post(table)
    renewed = subscribe(push_service, bens_client)
    send_due()
    assert renewed.shown and not phone.attempts


def test_a_subscription_belongs_to_one_user(table, ben, phone):
    post(table, users=[ben])
    signed_in(table.host).post("/alerts/browser/", phone.fields | {"zone": "Asia/Shanghai"})
    assert not is_told(table, phone, ben) and is_told(table, phone, table.host)


def test_one_browser_too_many_ends_the_oldest(table, ben, phone, push_service, settings):
    settings.PUSH_MAX_BROWSERS = 2
    later = [subscribe(push_service, signed_in(ben)) for _ in range(2)]
    assert not is_told(table, phone, ben) and all(browser.shown for browser in later)


@pytest.mark.parametrize(("path", "fields"), [("/accounts/logout/", {}), ("/alerts/browser/", {"stop": 1})])
def test_signing_out_or_stopping_ends_that_browsers_alone(table, ben, phone, bens_client, push_service, path, fields):
    laptop = subscribe(push_service, signed_in(ben))
    post(table)
    bens_client.post(path, fields)
    assert Contact.objects.get().address == laptop.endpoint
    assert is_told(table, laptop, ben) and not phone.attempts


@pytest.mark.parametrize("end", [lambda user: user.ban("Rude"), delete_account])
def test_a_ban_or_deleting_the_account_ends_them_all(table, ben, phone, end):
    post(table)
    end(ben)
    assert not Contact.objects.exists()


def test_a_session_that_has_run_out_is_told_nothing(table, ben, phone):
    minutes(table, 90 * 24 * 60)
    assert not is_told(table, phone, ben) and not Contact.objects.exists()


def test_a_guest_who_signs_in_keeps_theirs(table, guest, phone, bens_client, account):
    post(table)
    sign_in(bens_client)
    send_due()
    assert phone.shown and is_told(table, phone, account)
    assert AlertSettings.of(account.pk).zone == "Asia/Shanghai"
    bens_client.post("/accounts/logout/")
    assert not Contact.objects.exists()


def test_a_guest_who_signs_up_keeps_theirs(table, guest, phone, bens_client):
    assert sign_up(bens_client).status_code == 302
    assert is_told(table, phone, guest)


def test_a_new_password_ends_every_browsers_but_the_one_that_set_it(table, account, push_service):
    table.join(account)
    here, there = Client(), Client()
    for client in (here, there):
        sign_in(client)
    kept, ended = subscribe(push_service, here), subscribe(push_service, there)
    new = {"oldpassword": PASSWORD, "password1": "berries-by-the-brook", "password2": "berries-by-the-brook"}
    assert here.post("/accounts/password/change/", new).status_code == 302
    assert is_told(table, kept, account) and not ended.attempts


def test_moving_ones_only_seat_ends_the_subscription(table, ben, phone):
    seat_links.use(seat_links.new_token(table.member(ben)), person("Zed").pk)
    assert not Contact.objects.exists()


def test_moving_one_seat_leaves_the_other_tables_alerts(table, ben, phone, party):
    other = party(people=[ben])
    post(table)
    seat_links.use(seat_links.new_token(table.member(ben)), person("Zed").pk)
    assert not is_told(table, phone, ben) and is_told(other, phone, ben)
