"""Ben is in Madrid, and is coming at 20:00 on Friday 22 March 2030. Summer time begins on the 31st."""

from datetime import UTC, date, datetime, time

import pytest

from games import tasks
from games.services.kept import game_nights, keepers
from games.services.lobby import hosting
from games.services.table.store import write_table
from tests.support.alerts import send_due, subscribe
from tests.support.tables import signed_in

REMINDER = "Game night is on Friday, 22 March 2030, 8:00\u202fpm CET."


def plan(table, day=22, hour=20, weekly=True):
    game_nights.plan(table.code, table.host.pk, date(2030, 3, day), time(hour), "Europe/Madrid", weekly)


def run_at(table, *moment):
    table.traveller.move_to(datetime(2030, *moment, tzinfo=UTC))
    tasks.remind_of_game_nights()
    send_due()


@pytest.fixture
def phone(table, ben, push_service):
    """He asks to be notified only after he has answered."""
    run_at(table, 3, 20, 12)
    keepers.keep(table.code, table.host.pk, "Fridays")
    plan(table)
    game_nights.answer(table.code, ben, True)
    run_at(table, 3, 20, 13)
    return subscribe(push_service, signed_in(ben), "Europe/Madrid")


def test_those_who_are_coming_are_reminded_once_three_hours_ahead(table, phone, push_service):
    silent = subscribe(push_service, signed_in(table.users[2]), "Europe/Madrid")
    with write_table(table.code) as locked:
        keepers.rest(locked)
    run_at(table, 3, 22, 15, 59)
    assert not phone.shown
    run_at(table, 3, 22, 16)
    plan(table, weekly=False)
    run_at(table, 3, 22, 17)
    assert phone.bodies == [REMINDER] and not silent.shown
    assert phone.shown[0]["url"] == f"/t/{table.code}/night/"


def test_a_weekly_night_reminds_each_week_whoever_has_answered(table, ben, phone):
    run_at(table, 3, 22, 16)
    run_at(table, 3, 29, 16)
    run_at(table, 4, 1, 12)
    game_nights.answer(table.code, ben, True)
    run_at(table, 4, 5, 15)
    assert phone.bodies == [REMINDER, "Game night is on Friday, 5 April 2030, 8:00\u202fpm CEST."]


def test_a_night_that_began_while_the_site_was_off_has_no_reminder(table, phone):
    run_at(table, 3, 22, 19, 30)
    assert not phone.shown


def test_a_move_is_news_and_takes_the_reminder_with_it(table, phone, push_service):
    keepers_own = subscribe(push_service, signed_in(table.host), "Europe/Madrid")
    game_nights.answer(table.code, table.host, True)
    plan(table, hour=21)
    run_at(table, 3, 22, 16)
    assert phone.bodies == ["Game night has moved to Friday, 22 March 2030, 9:00\u202fpm CET."]
    assert not keepers_own.shown
    run_at(table, 3, 22, 17)
    assert phone.bodies[1:] == keepers_own.bodies == ["Game night is on Friday, 22 March 2030, 9:00\u202fpm CET."]


def test_of_two_moves_only_the_last_is_told_even_to_those_who_must_answer_again(table, phone):
    plan(table, day=23)
    plan(table, day=24)
    run_at(table, 3, 24, 16)
    assert phone.bodies == ["Game night has moved to Sunday, 24 March 2030, 8:00\u202fpm CET."]


@pytest.mark.parametrize(
    "change",
    [
        lambda table, ben: game_nights.cancel(table.code, table.host.pk),
        lambda table, ben: game_nights.answer(table.code, ben, False),
        lambda table, ben: keepers.stop_keeping(table.code, table.host.pk),
        lambda table, ben: hosting.remove(table.code, table.host.pk, table.member(ben).number),
    ],
    ids=["cancelled", "cannot come", "not kept", "removed"],
)
def test_a_waiting_reminder_is_withdrawn(table, ben, phone, change):
    phone.answers = [(503, {})]
    run_at(table, 3, 22, 16)
    assert phone.attempts
    change(table, ben)
    run_at(table, 3, 22, 17)
    assert not phone.shown


def test_the_nights_page_offers_it_to_those_who_are_coming(table, ben, phone):
    pages = [signed_in(user).get(f"/t/{table.code}/night/").text for user in (ben, table.users[2])]
    assert ["Get a reminder" in page for page in pages] == [True, False]
