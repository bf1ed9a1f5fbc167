import pytest
from django.test import Client

from accounts.models import User
from accounts.profiles import change_email
from config.ops.network import free_port
from games.models import Alert, AlertSettings, Contact
from games.services.kept import keepers
from tests.alerts.conftest import minutes, post
from tests.support.alerts import SITE, link_in, send_due

ADDRESS = "ben@example.org"


@pytest.fixture
def confirmation(ben, bens_client, mail_server):
    change_email(ben, ADDRESS)
    bens_client.post("/alerts/mail/", headers={"Host": "localhost:666"})
    return link_in(mail_server.received.pop())


@pytest.fixture
def inbox(confirmation, mail_server):
    assert Client().post(confirmation, {"zone": "Asia/Shanghai"}).status_code == 200
    mail_server.attempts.clear()
    return mail_server.received


def test_mail_goes_only_to_an_address_that_a_post_has_confirmed(table, ben, confirmation, mail_server):
    assert confirmation.startswith(f"{SITE}/alerts/confirm/")
    assert ADDRESS in Client().get(confirmation).text
    post(table)
    assert not Alert.objects.exists()
    for _ in range(2):
        Client().post(confirmation, {"zone": "Asia/Tokyo"})
    keepers.set_name(table.code, table.host.pk, "Osos & <más>")
    post(table, "round", number=4)
    send_due()
    [mail] = mail_server.received
    assert mail.recipients == [ADDRESS] and AlertSettings.of(ben.pk).zone == "Asia/Tokyo"
    assert mail["Subject"].strip() == "Osos & <más>: Round 4 is open."
    assert link_in(mail) == f"{SITE}/t/{table.code}/"


def test_one_click_unsubscribes_and_a_fetch_does_not(table, inbox):
    post(table)
    send_due()
    link = inbox[0]["List-Unsubscribe"].strip(" <>")
    assert link.startswith(SITE) and f"<{link}>" in inbox[0].source  # neither encoded nor broken
    assert inbox[0]["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click" and link in inbox[0].get_content()
    mail_program = Client(enforce_csrf_checks=True)
    assert mail_program.get(link).status_code == 200 and Contact.objects.exists()
    post(table)
    for _ in range(2):
        assert mail_program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    send_due()
    assert len(inbox) == 1 and not Contact.objects.exists()


def test_the_settings_page_stops_it_too(inbox, bens_client):
    assert f"Mail goes to {ADDRESS}" in bens_client.get("/alerts/").text
    assert "Send me a link" in bens_client.post("/alerts/mail/", {"stop": 1}, follow=True).text


def test_another_address_must_be_confirmed_anew(table, ben, confirmation, inbox):
    change_email(ben, ADDRESS)
    assert Contact.objects.exists()
    change_email(ben, "other@example.org")
    assert Client().post(confirmation).status_code == 404 and not Contact.objects.exists()


def test_an_address_that_was_changed_by_hand_gets_nothing(table, ben, inbox):
    User.objects.filter(pk=ben.pk).update(email="other@example.org")
    post(table)
    send_due()
    assert not inbox


def test_a_link_does_only_its_own_job_and_not_for_ever(table, confirmation):
    wrong = confirmation.replace("confirm", "stop"), f"{confirmation[:-4]}/", f"/alerts/confirm/{'9' * 30}.a.b/"
    assert [Client().post(link).status_code for link in wrong] == [404] * 3
    minutes(table, 3 * 24 * 60 + 1)
    assert "has expired" in Client().post(confirmation).text and not Contact.objects.exists()


def test_links_are_limited_even_for_someone_who_changes_address(ben, bens_client, confirmation, mail_server):
    statuses = []
    for number in range(3):
        change_email(ben, f"stranger{number}@example.org")
        statuses.append(bens_client.post("/alerts/mail/").status_code)
    assert statuses == [302, 302, 429] and len(mail_server.received) == 2


def test_a_retry_is_the_same_mail(table, inbox, mail_server):
    mail_server.answers = ["451 Later"]
    post(table)
    send_due()
    minutes(table, 1)
    send_due()
    first, second = mail_server.attempts
    assert inbox == [second] and first["Message-ID"] == second["Message-ID"]


def test_a_refused_mail_is_not_sent_again(table, inbox, mail_server):
    mail_server.answers = ["550 No"]
    post(table)
    send_due()
    assert Alert.objects.get().outcome == "failed"


def test_mail_waits_for_a_server_that_is_down(table, inbox, bens_client, mail_server, settings):
    settings.EMAIL_PORT = free_port()
    post(table)
    send_due()
    assert bens_client.post("/alerts/mail/").status_code == 503
    settings.EMAIL_PORT = mail_server.port
    minutes(table, 1)
    send_due()
    assert len(inbox) == 1


def test_without_a_mail_server_none_is_offered_or_printed(table, inbox, bens_client, settings, capsys):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert "By mail" not in bens_client.get("/alerts/").text
    assert bens_client.post("/alerts/mail/").status_code == 409
    post(table)
    send_due()
    assert not capsys.readouterr().out
