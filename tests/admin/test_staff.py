import re

import pytest
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import ChatMessage, LedgerEntry, Match, Report, StoreTerms
from games.services.lobby import hosting
from games.services.match import chat, clock
from tests.admin.conftest import change_every_secret, every_url, seen
from tests.support.tables import person, stored

MATCHES, REPORTS, TABLES = "/admin/games/match/", "/admin/games/report/", "/admin/games/lobby/"


@pytest.fixture
def staff(signed_in):
    return signed_in(person("Root", is_staff=True, is_superuser=True))


def act(client, url, action, *rows):
    return client.post(url, {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}, follow=True)


def report(table, author, text, channel="table"):
    table.say(author, text, channel)
    chat.report(table.code, author.pk, ChatMessage.objects.latest("pk").token)
    return Report.objects.latest("pk")


def test_a_report_leads_to_its_author_and_is_marked_handled(party, staff):
    table = party()
    rude = report(table, table.users[1], "<b>rude</b>")
    page = staff.get(REPORTS).text
    assert "&lt;b&gt;rude" in page
    users = staff.get(re.search(r'href="([^"]+)"><bdi translate="no">Ban Ben', page)[1])
    assert list(users.context["cl"].result_list) == [table.users[1]]
    assert "<strong>1</strong> Reported" in staff.get("/admin/").text
    act(staff, REPORTS, "mark_handled", rude)
    assert Report.objects.get().handled


def test_a_report_from_a_running_race_is_listed_at_once(party, staff):
    table = party().start()
    report(table, table.users[1], "slowcoach")
    assert "slowcoach" in staff.get(REPORTS).text
    assert "<strong>1</strong> Reported" in staff.get("/admin/").text


def test_only_staff_have_a_link_to_their_admin(staff, signed_in):
    assert 'href="/admin/"' in staff.get("/").text
    assert 'href="/admin/"' not in signed_in(person("Ann")).get("/").text


def test_staff_learn_no_secret_of_a_running_match(night, staff):
    """No page differs after every secret is changed and a ghost's message is reported."""
    urls = every_url(
        admin.site,
        object_id={1, night.match.pk, night.lobby.pk},
        id=[1],
        content_type_id=[],
        app_label=["games"],
        url=[],
    )
    urls = [url for url in urls if url.startswith("/admin/games/") or url == "/admin/"]
    probes = ["secret__startswith=f", "log_length__gt=3", "state__roles__0=bear", "players__role=bear", "q=guru"]
    probes += ["version=9000", "match__secret__startswith=f", "channel=ghosts", "o=7.8", "_facets=1", "q=%00"]
    urls += [f"{url}?{probe}" for url in (MATCHES, REPORTS, TABLES) for probe in probes]
    urls += ["/admin/accounts/user/?seats__role=bear", "/admin/games/ledgerentry/?match__secret__startswith=f"]

    def pages():
        staff.cookies.pop(settings.MESSAGE_COOKIE_NAME, None)
        return [(url, seen(staff.get(url))) for url in urls]

    before = pages()
    assert night.match.public_id in str(before) and night.match.secret not in str(before)
    whisper = report(night, night.ghost, "the guru is next", "ghosts")
    change_every_secret(night)
    assert pages() == before
    assert whisper.text not in staff.get(f"{REPORTS}{whisper.pk}/change/", follow=True).text
    assert "Marked 0" in act(staff, REPORTS, "mark_handled", whisper).text


def test_secrets_and_reports_open_once_the_match_is_over(night, staff):
    whisper = report(night, night.ghost, "the guru is next", "ghosts")
    night.play_out()
    assert whisper.text in staff.get(REPORTS, {"q": "guru"}).text
    match = night.match
    page = staff.get(f"{MATCHES}{match.pk}/change/").text
    for secret in (match.secret, "<strong>guru</strong>", "&quot;point&quot;", f"Log: {match.log_length} entries"):
        assert secret in page


def test_prices_are_one_row_that_need_not_exist_yet(staff):
    form = staff.get("/admin/games/storeterms/", follow=True)
    url, prices = form.request["PATH_INFO"], form.context["adminform"].form.initial
    assert "greater than or equal to 1" in staff.post(url, prices | {"squares_per_honey": 0}).text
    for price in (35, 40):
        assert staff.post(url, prices | {"die_price": price}).status_code == 302
        assert StoreTerms.objects.get().die_price == price


def test_records_cannot_be_edited(party, staff):
    table = party().start()
    before = stored(table)
    for row in (LedgerEntry.objects.first(), table.match, table.lobby):
        root = f"/admin/games/{row._meta.model_name}/"
        assert staff.get(f"{root}{row.pk}/change/").status_code == 200
        for page in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/"):
            assert staff.post(root + page, {"honey": 999, "post": "yes"}).status_code == 403
    assert stored(table) == before


def test_actions_need_the_change_permission(party, signed_in):
    table, helper = party(), person("Mod", is_staff=True)
    helper.user_permissions.add(Permission.objects.get(codename="view_lobby"))
    assert table.code in act(signed_in(helper), TABLES, "close", table.lobby).text
    assert table.lobby.status == "open"
    helper.user_permissions.add(Permission.objects.get(codename="change_lobby"))
    act(signed_in(helper), TABLES, "close", table.lobby)
    assert table.lobby.status == "closed"


def stuck_matches(staff):
    return list(staff.get(MATCHES, {"health": "stuck"}).context["cl"].result_list)


def damage(table):
    Match.objects.filter(pk=table.match.pk).update(state={"damaged": True})
    clock.wake(table.code)


def test_an_overdue_match_is_listed_and_retried(party, staff):
    late, paused = party().start(), party().start()
    hosting.set_paused(paused.code, paused.host.pk, True)
    step = late.step.number
    assert "left alone" in act(staff, MATCHES, "abandon", late.match).text
    late.wait(120)
    assert stuck_matches(staff) == [late.match]
    assert "moving again" in act(staff, MATCHES, "retry", late.match).text
    assert late.step.number > step and not stuck_matches(staff)


@pytest.mark.parametrize("damaged", [False, True])
def test_a_stuck_match_is_abandoned_and_its_table_plays_on(party, staff, damaged):
    table = party().start()
    match = table.match
    table.wait(120)
    if damaged:
        damage(table)
        assert "Stuck: failed 1 time" in staff.get(f"{MATCHES}{match.pk}/change/").text
        assert "still stuck" in act(staff, MATCHES, "retry", match).text
    version = table.lobby.version
    act(staff, MATCHES, "abandon", match)
    assert (table.match.status, table.match.wake_at, table.lobby.match) == ("abandoned", None, None)
    assert table.lobby.version > version
    assert staff.get(f"{MATCHES}{match.pk}/change/").status_code == 200
    assert table.start().match != match


def test_a_table_with_a_damaged_match_is_closed(party, staff):
    table = party().start()
    damage(table)
    assert "Closed 1 table" in act(staff, TABLES, "close", table.lobby).text
    assert (table.lobby.status, table.match.status) == ("closed", "abandoned")


def test_lists_use_a_fixed_number_of_queries(party, signed_in):
    root = person("Root", is_staff=True, is_superuser=True)
    client = signed_in(root)

    def queries_with_more(tables):
        for _ in range(tables):
            table = party(people=[root, person("Ben")])
            act(client, REPORTS, "mark_handled", report(table, table.users[1], "hello"))
            table.start()
        counts = {}
        for url in (MATCHES, REPORTS, TABLES, "/admin/games/ledgerentry/", "/admin/", "/host/", "/host/games/lobby/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(url).status_code == 200
            counts[url] = len(queries)
        return counts

    assert queries_with_more(1) == queries_with_more(3)
