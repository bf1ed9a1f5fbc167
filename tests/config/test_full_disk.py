"""Wherever in a request the disk fills, the answer says what happened."""

import itertools
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import LedgerEntry
from tests.support.matches import started
from tests.support.tables import person

pytestmark = pytest.mark.django_db(transaction=True)


def room_for(writes):
    made = itertools.count()

    def execute(run, sql, *arguments):
        if sql.lstrip().startswith(("INSERT", "UPDATE", "WITH")) and next(made) >= writes:
            raise OperationalError("database or disk is full")
        return run(sql, *arguments)

    return connection.execute_wrapper(execute)


def buy_with_more_and_more_room(make_client):
    for writes in itertools.count():
        client = make_client()
        with room_for(writes):
            response = client.post("/store/", {"count": 1, "key": f"purchase{writes}"})
        bought = LedgerEntry.objects.filter(reason=LedgerEntry.Reason.PURCHASE)
        assert (response.status_code, bought.count()) in [(503, 0), (302, 1)], f"with room for {writes} writes"
        if bought:
            assert writes > 0
            assert client.get("/store/").context["dice"] == bought.get().wallet.dice > 0
            return


def test_a_player_is_charged_only_if_told_so():
    ann = person("Ann")
    started("bear-rush", [ann], bots=1)
    client = Client(raise_request_exception=False)
    client.force_login(ann)

    def back_after_a_while():
        User.objects.update(last_seen=timezone.now() - timedelta(days=7))  # so that the session is renewed
        return client

    buy_with_more_and_more_room(back_after_a_while)


def test_a_first_visitor_is_charged_only_if_told_so():
    buy_with_more_and_more_room(lambda: Client(raise_request_exception=False))
