"""The host's name, and the names and avatars that the site hands out."""

from itertools import combinations

import pytest
from django.utils import translation
from rapidfuzz.distance import Levenshtein

from accounts.models import User
from accounts.names import clean_name, random_name
from accounts.suggestions import suggested_names
from config.languages import OFFERED
from games.models import Lobby
from games.services.lobby import hosting, membership
from tests.support.tables import person, signed_in

ADDRESS = "/tables/new/"


def test_a_host_is_asked_for_a_name_before_anything_is_made(client, db):
    assert "Your name" in client.get(ADDRESS, {"game": "bear-game"}).text
    fields = {"game": "bear-game", "avatar": "owl", "on_call": "on", "call_link": "https://example.org/", "name": "Ann"}
    for wrong, words in (({"name": " "}, "Enter a name."), ({"call_link": "example.org"}, "must begin with https")):
        response = client.post(ADDRESS, fields | wrong)
        assert (response.status_code, words in response.text) == (422, True)
    assert not User.objects.exists()

    client.post(ADDRESS, fields)
    table = Lobby.objects.get()
    assert list(table.members.values_list("name", "avatar")) == [("Ann", "owl")]
    assert (table.host.display_name, table.on_call, table.call_link) == ("Ann", True, "https://example.org/")


def test_an_account_keeps_its_own_name_elsewhere(db):
    ann = person("Ann")
    assert 'value="Ann"' in signed_in(ann).get(ADDRESS, {"game": "bear-rush"}).text
    signed_in(ann).post(ADDRESS, {"game": "bear-rush", "name": "Captain"})
    assert (Lobby.objects.get().members.get().name, User.objects.get().display_name) == ("Captain", "Ann")


def test_one_click_still_plays_with_names_in_the_players_language(client, db):
    client.post("/play/", {"game": "bear-game"}, headers={"Accept-Language": "es"})
    table = Lobby.objects.get(status="playing")
    assert {member.name for member in table.members.all()} <= set(OFFERED["es"].names)


@pytest.mark.parametrize("language", OFFERED)
def test_generated_names_are_short_and_far_apart(language):
    assert all(clean_name(name) == name and len(name) <= 7 for name in OFFERED[language].names)
    with translation.override(language):
        for _ in range(10):
            names = [random_name()]
            while len(names) < 24:
                names.append(next(suggested_names(beside=names)))
            assert len({name[0] for name in names[:12]}) == 12
            for one, other in combinations(names, 2):
                assert Levenshtein.distance(one.lower(), other.lower()) >= min(3, max(len(one), len(other)))


@pytest.mark.parametrize("watchers", [0, 4])
def test_avatars_are_unique_at_a_table_of_24(party, watchers):
    table = party(people=1)  # everyone asks for the fox
    for number in range(watchers):
        table.join(person(f"Watcher {number}"), "spectator")
    hosting.add_bots(table.code, table.host.pk, 12)
    for number in range(11 - watchers):
        table.join(person(f"Player {number}"))
    membership.rename(table.code, table.host.pk, "Ann", table.lobby.members.filter(kind="bot")[0].avatar)
    assert len({member.avatar for member in table.lobby.members.all()}) == 24
