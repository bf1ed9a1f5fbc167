"""The talk that is too old for a frame."""

import re

import pytest
from django.test import Client

from games.live.page_state import PageState
from games.live.renderer import Renderer
from games.snapshots.reading import read_table
from games.snapshots.windows import MESSAGES_KEPT_PER_CHANNEL, PUBLIC_ENTRIES_KEPT
from tests.support.tables import person

pytestmark = pytest.mark.django_db

MANY = MESSAGES_KEPT_PER_CHANNEL + 1


@pytest.fixture(autouse=True)
def no_limits(settings):
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (1000, 1))


def ask_for_talk(table, user, query=""):
    client = Client()
    client.force_login(user)
    return client.get(f"/t/{table.code}/talk/{query}")


def said(html):
    return re.findall(r"<bdi>(\w+ \d+)</bdi></p>", html)


def test_each_viewer_gets_all_that_they_may_hear_and_no_sign_of_the_rest(party):
    table = party("bear-game", people=7).start()
    watcher = table.join(person("Wat"), "spectator")
    ghost, living, *_ = table.with_role("human")
    table.vote_out(ghost)
    table.reach("discussion")
    table.say(living, "table 0")
    before = table.page(living)["chat"], ask_for_talk(table, living).text
    for number in range(MANY):
        table.say(ghost, f"ghosts {number}", "ghosts")
    table.say(watcher, "watchers 0", "spectators")

    assert (table.page(living)["chat"], ask_for_talk(table, living, "?hears=table-ghosts").text) == before
    assert "data-earlier" not in table.page(watcher)["chat"]
    assert said(ask_for_talk(table, watcher).text) == ["table 0", "watchers 0"]
    assert "data-earlier" in table.page(ghost)["chat"]
    assert said(ask_for_talk(table, ghost).text) == ["table 0", *(f"ghosts {number}" for number in range(MANY))]
    assert ask_for_talk(table, person("Outsider")).status_code == 403


def test_the_narration_that_has_left_the_log_is_still_part_of_the_talk(party):
    table = party("bear-game", people=5).start().reach("vote")
    opening = table.page(table.host)["chat"]
    for number in range(PUBLIC_ENTRIES_KEPT):
        table.move(table.host, "vote", target=1 + number % 2)
    assert re.fullmatch(r'<span data-earlier="[^"]+" hidden></span>', table.page(table.host)["chat"])
    assert ask_for_talk(table, table.host).text.endswith(opening)


def test_an_open_page_that_falls_behind_by_a_whole_window_is_told_where_the_rest_is(party):
    table = party("bear-rush", people=2)
    page = PageState(table.host.pk, "en")

    def next_frame():
        return page.frame(Renderer(read_table(table.code)))

    next_frame()
    for number in range(MANY):
        table.say(table.host, f"burst {number}")
    assert "data-earlier" in next_frame()

    table.say(table.host, "calm 0")
    assert said(next_frame()) == ["calm 0"]
