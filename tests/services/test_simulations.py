"""Odds that are simulated in the background."""

import subprocess
from collections import Counter

import httpx
import pytest

from games.models import Simulation
from games.models.simulations import FIRM_GAMES, MOST_FAILURES
from games.rules.bear_game.settings import Settings
from games.services.lobby.simulations import running, waiting
from tests.support.director import Director
from tests.support.servers import eventually
from tests.support.tables import signed_in

CAST = {"roles": ("ranger",), "roles_shown": True}  # no deck has an option, so this is never stored


def ask(players=5, **changes):
    return waiting.ask_for("bear-game", Settings(**CAST | changes), players)


@pytest.fixture
def table(party):
    return party("bear-game", people=1, bots=4, **CAST)


@pytest.fixture
def batches_of_200(monkeypatch):
    monkeypatch.setattr(running, "_play", lambda simulation: Counter(games=200, human_wins=100, days=400))


def test_both_pages_show_the_odds_as_they_firm_up_and_then_stop_asking(table, batches_of_200):
    host, admin_odds = signed_in(table.host), f"/host/odds/?table={table.lobby.pk}"

    def pages():
        return host.get(f"/t/{table.code}/odds/").text, host.post(admin_odds, {"frozen": 1}).text

    assert all("Working out" in page and "%" not in page and "odds-poll" in page for page in pages())
    running.run_batch(running.claim())
    assert all("43% to 57% with 95% confidence, from 200 games" in page and "odds-poll" in page for page in pages())
    running.run_batch(running.claim())
    assert all("45% to 55% with 95% confidence, from 400 games" in page and "odds-poll" not in page for page in pages())
    assert running.claim() is None


def test_a_simulation_belongs_to_its_cast_alone(db):
    keys = {ask().key, ask(vote_seconds=9, narrator="person").key, ask(roles=(), learn_as="ranger", bears=1).key}
    assert len(keys) == Simulation.objects.count() == 1
    assert keys.isdisjoint({ask(6).key, ask(secret_ballots=True).key})
    assert ask(3) is None and waiting.ask_for("bear-game", Settings(), 7) is None


def test_one_runs_at_a_time_and_a_lost_one_is_taken_over_and_counted_once(table, batches_of_200):
    ask(5), ask(6)
    lost = running.claim()
    assert running.claim() is None
    table.wait(11)
    assert running.claim() is None, "nobody is looking any more"
    ask(5)
    heir = running.claim()
    running.run_batch(lost)
    assert (ask(5).games, running.claim()) == (0, None)
    running.run_batch(heir)
    assert ask(5).games == 200


def test_few_wait_and_the_oldest_are_dropped(table, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_WANTED", 2)
    monkeypatch.setattr(waiting, "MOST_KEPT", 2)
    for players in (5, 6, 7):
        assert not ask(players).is_over
        table.wait(1)
    assert {row.players for row in Simulation.objects.all()} == {5, 6}
    table.wait(11)
    ask(7)
    assert {row.players for row in Simulation.objects.all()} == {6, 7}


def test_one_that_keeps_failing_is_given_up_until_the_next_clean_up(table, monkeypatch):
    monkeypatch.setattr(running.batch, "__name__", "no_such_module")
    for _ in range(MOST_FAILURES):
        ask()
        running.run_batch(running.claim())
    page = signed_in(table.host).get(f"/t/{table.code}/odds/").text
    assert "could not be worked out" in page and "odds-poll" not in page
    waiting.forgive_failures()
    assert running.claim()


def test_a_batch_is_stopped_once_nobody_waits_for_it(table, monkeypatch):
    def outlast_the_page(process, order, timeout):
        table.wait(4)
        raise subprocess.TimeoutExpired(process.args, timeout)

    monkeypatch.setattr(subprocess.Popen, "communicate", outlast_the_page)
    ask()
    running.run_batch(running.claim())
    assert list(Simulation.objects.values_list("games", "failures", "running")) == [(0, 0, False)]


# This process has a broker of its own, so the task that it queues never reaches the site's worker.
NEARLY_FIRM = """
from games.services.lobby.simulations.waiting import ask_for

lobby = Lobby.objects.get(code=table_code)
key = ask_for(lobby.game, lobby.game_settings(), lobby.seated).key
Simulation.objects.filter(key=key).update(games=games, counts={"games": games, "human_wins": 200, "days": 500})
"""


def test_celery_resumes_a_simulation_whose_task_was_lost(server):
    director = Director(server)
    code = director.open_table("bear-game", 4, **CAST)
    server.run(NEARLY_FIRM, table_code=code, games=FIRM_GAMES - 1)
    with httpx.Client(cookies={"sessionid": director.session(code, "Ann")}, trust_env=False) as page:
        # At the lowest priority, the game gets only what the other tests leave.
        eventually(lambda: f"from {FIRM_GAMES} games" in page.get(f"{server.url}/t/{code}/odds/").text, timeout=180)
