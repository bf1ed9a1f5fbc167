"""A family table's gentler words reach every page and frame of it, and no other table's."""

import asyncio
import pickle
import re
from html import unescape
from unittest.mock import AsyncMock, Mock

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import translation

from config.patches import wordings
from games.consumers import TableConsumer
from games.live.page_state import PageState
from games.live.renderer import Renderer
from games.models import Evening
from games.presenters.history.words import headline
from games.rules.contract import Refusal
from games.snapshots.reading import read_table
from games.views import long_work
from tests.admin.conftest import filled
from tests.family.steps import switch
from tests.presenters.test_gentle_words import ONLY_FOOD
from tests.support.harsh import harsh_words
from tests.support.tables import person, signed_in

LANGUAGES = list(dict(settings.LANGUAGES))
SPOKEN = re.compile(r'\b(?:aria-label|title|alt|placeholder|data-call|data-says|hx-confirm)="([^"]*)"')
TAG = re.compile(r"<[^>]*>")
GAMES = {
    "race": ("bear-rush", {"bots": 2}),
    "stampede": ("bear-rush", {"bots": 3, "preset": "stampede"}),
    "house roles": ("bear-game", {"bots": 6, "roles": ["ranger", "beekeeper", "poacher"], "third_night": True}),
}


def harsh_in(html, language="en"):
    """In what is read or spoken. Classes and ids keep their names."""
    text = unescape(" ".join([TAG.sub("", html), *SPOKEN.findall(html)]))
    with translation.override(language):
        for joke in ONLY_FOOD:
            for part in translation.gettext(joke).split("%(name)s"):
                text = text.replace(part, " ") if harsh_words(part, language) else text
    return harsh_words(text, language) | set(re.findall("art/bear-eating", html))


def link(html, pattern):
    return re.search(rf'href="({pattern}[^"]*)"', html)[1]


def pages_afterwards(table):
    match = table.match
    replay = reverse("match_replay", args=[match.public_id])
    return [
        reverse("table", args=[table.code]),
        reverse("table_screen", args=[table.code]),
        reverse("table_poll", args=[table.code]),
        reverse("match", args=[match.public_id]),
        f"{replay}?entry={match.log_length - 1}",
        f"{replay}?entry={match.log_length}&part=1",
        Evening.objects.get(lobby__code=table.code).get_absolute_url(),
        reverse("history"),
        reverse("profile", args=[table.host.public_id]),
    ]


@pytest.mark.parametrize("kind", GAMES)
def test_a_whole_game_is_gentle_at_a_family_table_only(party, kind):
    game, options = GAMES[kind]
    for family in (False, True):  # the first fills the caches with the ordinary words
        table = party(game, people=2, **options)
        watcher = table.join(person("Wes"), "spectator")
        switch(table, family)
        pages = [PageState(user.pk, "en") for user in (*table.users, watcher)]
        pages += [PageState(watcher.pk, "en", screen=True)]
        pages += [PageState(table.host.pk, language) for language in LANGUAGES[1:]]
        found = {language: set() for language in LANGUAGES}

        def has_shown_enough(table=table, pages=pages, found=found):
            renderer = Renderer(read_table(table.code))
            for page in pages:
                language = wordings.language_of(page.language)
                found[language] |= harsh_in(page.frame(renderer), language)
            return all(found.values()) or table.match.status != "running"

        table.start().wake_until(has_shown_enough)
        assert {language: words for language, words in found.items() if bool(words) == family} == {}
        if family:
            client = signed_in(table.host)
            for language in LANGUAGES:
                for address in pages_afterwards(table):
                    page = client.get(address, headers={"Accept-Language": language})
                    assert (page.status_code, harsh_in(page.text, language)) == (200, set()), address


def test_a_list_words_each_match_by_its_own_table(party):
    ann = person("Ann")
    for family in (False, True):
        assert switch(party(people=[ann]), family).start().finish().match.outcome == "eaten"
    page = signed_in(ann).get(reverse("history")).text
    assert [page.count(each) for each in ("bear ate everyone", "bear caught everyone", "art/bear-eating")] == [1, 1, 1]


def test_an_evening_from_before_the_switch_is_gentle_too(party):
    table = party().start().finish()
    path = table.lobby.evening.get_absolute_url()
    assert harsh_in(Client().get(path).text) >= {"art/bear-eating"}
    switch(table, True)
    assert harsh_in(Client().get(path).text) == set()


def test_an_open_page_changes_its_words_with_the_switch(party, audience):
    table = party(people=2)
    page = audience(table.code).open(table.users[1])
    for family in (True, False):
        switch(table, family).start().finish()
        for region in ("stage", "log"):
            assert bool(harsh_in(page.regions[region])) != family, region


def test_a_refusal_is_gentle(party):
    table = switch(party(people=3), True).start()
    table.wake_until(lambda: any(racer.eaten_in for racer in table.state.racers))
    caught = table.user_in(next(seat for seat, racer in enumerate(table.state.racers) if racer.eaten_in))
    move = {"kind": "roll", "step": table.step.number}
    assert "The bear has caught you" in signed_in(caught).post(reverse("table_move", args=[table.code]), move).text


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
@pytest.mark.parametrize("family", [False, True])
def test_the_hosts_forms_and_the_rules_follow_the_table(party, game, family):
    table = switch(party(game, people=1, bots=3), family)
    client = signed_in(table.host)
    rules = client.get(link(client.get(table.lobby.get_absolute_url()).text, "/rules/")).text
    index = client.get(link(rules, "/rules/")).text
    joining = Client().get(table.lobby.get_absolute_url()).text
    pages = [
        client.get(reverse("table_settings", args=[table.code])).text,
        client.get(reverse("host:games_lobby_change", args=[table.lobby.pk])).text,
        rules,
        index,
        client.get(link(index, f"/rules/{game}/")).text,
        client.get(link(joining, "/rules/")).text,
    ]
    if game == "bear-rush":
        stampede = client.get(link(rules, "/rules/bear-rush/stampede/")).text
        pages += [stampede, client.get(link(stampede, "/rules/bear-rush/(?!stampede)")).text]
        pages += [client.get(reverse("table_odds", args=[table.code])).text]
        pages += [client.post(reverse("host:odds", query={"table": table.lobby.pk}), filled(table.lobby)).text]
    assert [bool(harsh_in(page)) for page in pages] == [not family] * len(pages)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wordings_tag_never_leaves_the_server(party, language):
    table = switch(party(people=2), True).start().finish()
    rules = reverse("rules", query={"family": ""})
    host_page = reverse("host:games_lobby_change", args=[table.lobby.pk])
    for client, addresses in (
        (signed_in(table.host), [*pages_afterwards(table), rules, host_page]),
        (Client(), [table.lobby.get_absolute_url()]),
    ):
        for address in addresses:
            page = client.get(address, headers={"Accept-Language": language})
            assert page["Content-Language"] == language
            assert "x-gentle" not in f"{page.text} {page.cookies}", address


def test_a_long_matchs_story_is_gentle_in_its_own_process(party):
    match = switch(party(people=2), True).start().finish().match
    with translation.override("en-x-gentle"):
        pickled = long_work._in_own_process(headline, match, ([],))
    assert pickle.loads(pickled) == "The bear caught everyone"


def test_a_sockets_refusal_is_gentle(party):
    table = switch(party(people=1), True)
    socket, hub = TableConsumer(), Mock()
    socket.page, socket.send = PageState(table.host.pk, "en"), AsyncMock()
    socket.page.frame(Renderer(read_table(table.code)))
    hub.write = AsyncMock(side_effect=Refusal("eaten", "The bear has eaten you, so you are out of this race."))
    asyncio.run(socket._move(hub, {"kind": "roll", "step": 1}))
    assert "The bear has caught you" in socket.send.call_args[0][0]


def test_the_digest_is_gentle(party):
    table = switch(party("bear-game", people=5, pace="days"), True).start()
    table.wake_until(lambda: len(table.state.days) == 2)
    client = signed_in(table.host)
    client.post(reverse("table_read", args=[table.code]), {"ago": 7 * 24 * 3600_000})
    assert "Nobody was carried off in the night." in client.get(reverse("table_since", args=[table.code])).text


@pytest.mark.parametrize("family", [False, True])
def test_a_narrators_script_is_gentle(party, family):
    table = switch(party("bear-game", people=6, narrator="person", narrator_timers=True), family).start()
    table.move(table.host, "confirm")
    table.wake_until(lambda: len(table.state.days) == 2)
    assert bool(harsh_in(table.page(table.host)["panel"])) != family


@pytest.mark.parametrize("family", [False, True])
def test_an_evenings_awards_are_gentle(party, family):
    switch(party("bear-game", people=1, bots=4), family).start().finish()
    evening = Evening.objects.get()
    evening.awards = [
        {"game": "bear-game", "name": "saves", "points": [evening.points.first().pk], "figures": {"saves": 2}}
    ]
    evening.save()
    assert ("Kept 2 players safe" if family else "Saved 2 lives") in Client().get(evening.get_absolute_url()).text
