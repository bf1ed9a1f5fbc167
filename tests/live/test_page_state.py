from contextlib import suppress

import pytest

from games.live import page_state, renderer
from games.presenters.layout import REGIONS
from games.rules.contract import Refusal
from games.services.lobby import hosting
from games.services.match import notebooks
from games.snapshots.reading import read_table
from games.snapshots.windows import PUBLIC_ENTRIES_KEPT
from tests.support.regions import SkippedRegions
from tests.support.tables import person


def assert_same_as_a_fresh_load(table, user, page):
    fresh = table.page(user, screen=page.page.screen)
    for feed in ("log", "chat"):  # an open page keeps the older lines that a fresh one leaves out
        assert page.regions[feed].endswith(fresh.pop(feed)[-1000:])
    assert {region: page.regions[region] for region in fresh} == fresh


@pytest.mark.parametrize(
    ("game", "bots", "rules"),
    [
        ("bear-rush", 1, {}),
        ("bear-rush", 2, {"preset": "stampede"}),
        ("bear-game", 4, {"options": {"on_call": True}}),
    ],
)
def test_an_old_page_plus_pushes_equals_a_fresh_load(party, audience, game, bots, rules):
    table = party(game, people=2, bots=bots, **rules)
    watcher = table.join(person("Watcher"), "spectator")
    watching = audience(table.code)
    pages = [(user, watching.open(user)) for user in (*table.users, watcher)]
    pages.append((table.host, watching.open(table.host, screen=True)))
    table.say(table.host, "Ready?")
    table.start()
    while table.lobby.status == "playing":
        for _ in range(7):
            if table.match.wake_at:
                table.wake()
        watching.assert_keeps_what_is_stored()
        for user, page in pages:
            assert_same_as_a_fresh_load(table, user, page)
    hosting.back_to_lobby(table.code, table.host.pk)
    for user, page in pages:
        assert page.regions == table.page(user, screen=page.page.screen)


def play_and_talk(party, game, **rules):
    table = party(game, people=2, bots=3, options={"on_call": True}, **rules)
    watcher = table.join(person("Watcher"), "spectator")
    table.start()
    for number in range(40):
        if table.lobby.status == "playing":
            table.wake()
        with suppress(Refusal):
            table.say(table.users[number % 2], "I trust Ben")
        with suppress(Refusal):
            notebooks.mark(table.code, watcher.pk, number % 3, "trusted")


@pytest.mark.parametrize(("game", "rules"), [("bear-rush", {"preset": "stampede"}), ("bear-game", {})])
def test_a_region_that_is_skipped_or_shared_would_have_been_drawn_the_same(party, monkeypatch, game, rules):
    """tests/random_evenings/ checks the same through every other action."""
    regions = SkippedRegions(monkeypatch)
    play_and_talk(party, game, **rules)
    assert regions.wrong == set()
    assert regions.skipped.keys() >= REGIONS.keys() - {"understood"}


def test_an_input_that_is_left_out_is_found(party, monkeypatch):
    monkeypatch.setitem(REGIONS, "sidelines", REGIONS["sidelines"]._replace(inputs=REGIONS["stage"].inputs))
    monkeypatch.setitem(REGIONS, "people", REGIONS["people"]._replace(audience=lambda viewer: ()))
    regions = SkippedRegions(monkeypatch)
    play_and_talk(party, "bear-game")
    assert regions.wrong == {"sidelines changed although its inputs did not", "people differs within an audience"}


def test_the_snapshot_keeps_a_window_of_the_log_and_the_chat(party, audience, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"chat": (1000, 1)}
    table = party(people=1, end_line=1000, preset="custom", energy_cap=1, start=500).start()
    watching = audience(table.code)
    watching.open(table.host)
    for number in range(PUBLIC_ENTRIES_KEPT + 2):
        table.say(table.host, f"message {number}")
        table.move(table.host, "roll") if table.state.turn == 0 else table.wake()
    assert watching.snapshot == read_table(table.code)
    assert (len(watching.snapshot.log), len(watching.snapshot.chat)) == (PUBLIC_ENTRIES_KEPT, 60)


def test_a_chat_message_sends_the_message_alone(party, audience):
    table = party().start()
    page = audience(table.code).open(table.host)
    table.say(table.users[1], "Hello")
    assert page.frames[-1].count("<hx-partial") == 1
    assert 'hx-target="#chat" hx-swap="beforeend"' in page.frames[-1]


def test_a_vote_renders_the_stage_and_the_voters_panel_once_and_nothing_else(party, audience, monkeypatch):
    table = party("bear-game", people=6).start().reach("vote")
    watching = audience(table.code)
    for user in table.users:
        watching.open(user)
    rendered, render = [], renderer.render_fragment
    for module in (renderer, page_state):
        monkeypatch.setattr(module, "render_fragment", lambda fragment: rendered.append(fragment) or render(fragment))
    table.move(table.host, "vote", target=1)
    assert [fragment.template for fragment in rendered] == ["bear_game/stage.jinja", "bear_game/panel.jinja"]
