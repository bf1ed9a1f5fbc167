"""Nobody is listed in public without a public table or their own choice."""

import pytest
from django.test import Client

from accounts.guests import merge_guest
from tests.support.client import FormValues
from tests.support.matches import played
from tests.support.tables import NAMES, person

pytestmark = pytest.mark.django_db

HIDDEN = "Only you can see"


def listed(league="classic"):
    """Whom a stranger finds on any of the league's boards."""
    boards = Client().get(f"/leaderboards/?league={league}").context["boards"]
    return {leader.user for board in boards for leader in board.leaders}


def choose(client, listing):
    shown = FormValues(client.get("/accounts/settings/").text).values
    assert client.post("/accounts/settings/", shown | {"listing": listing}).status_code == 302


def test_a_public_match_lists_its_players_and_nobody_else():
    people = [person(name) for name in NAMES[:5]]
    played("bear-game", people)
    played("bear-rush", people[:2])
    assert listed() == listed("bear-game") == set()
    assert Client().get(people[0].get_absolute_url())["X-Robots-Tag"] == "noindex"

    played("bear-rush", people[:1], public=True)
    assert listed() == listed("bear-game") == {people[0]}
    assert "X-Robots-Tag" not in Client().get(people[0].get_absolute_url())


def test_a_guest_sees_their_own_figures_is_told_why_others_do_not_and_can_choose(client):
    guest = person("Ann", is_guest=True)
    square = played("bear-rush", [guest]).players.get().score
    client.force_login(guest)
    page = client.get("/leaderboards/").text
    assert f'<td class="number">{square}</td>' in page
    assert HIDDEN in page and "not finished a match at a public table" in page

    choose(client, "always")
    assert listed() == {guest}
    assert HIDDEN not in client.get("/leaderboards/").text

    choose(client, "never")
    played("bear-rush", [guest], public=True)
    assert listed() == set()
    assert "as you chose" in client.get("/leaderboards/").text


@pytest.mark.parametrize(("accounts_choice", "is_listed"), [("", False), ("always", True)])
def test_a_guests_choice_follows_them_into_an_account_that_has_made_none(accounts_choice, is_listed):
    guest, account = person("Ann", is_guest=True, listing="never"), person("Ben", listing=accounts_choice)
    played("bear-rush", [guest], public=True)
    merge_guest(guest, account)
    assert (account in listed()) == is_listed
