"""First games, from the click that starts them to what they leave behind."""

import pytest
from msgspec.structs import replace

from games.models import Lobby, Player, Tally
from games.presenters.history.archive import record_of
from games.records.check import Mismatch, verify
from games.rules.bear_game.role import ROLES
from games.services.table.log import apply_command
from games.services.table.store import write_table
from games.services.upkeep.account_changes import forget_account
from tests.support.lessons import next_command
from tests.support.matches import finish
from tests.support.tables import balance, person, refused, signed_in

pytestmark = pytest.mark.django_db


def play_now(client, **fields):
    client.post("/play/", fields)
    return Lobby.objects.latest("pk")


def test_a_lesson_is_practice_and_its_record_holds_the_picked_role(client):
    assert 'value="healer"' in client.get("/learn/bear-game/").text
    table = play_now(client, game="bear-game", lesson="healer")
    assert table.match.players.get(user=table.host).role == "healer"
    with write_table(table.code) as locked:
        while not locked.state.outcome:
            apply_command(locked, next_command(locked.state))
    match = Lobby.objects.get().match
    assert (match.practice, balance(table.host), Tally.objects.count()) == (True, (100, 0), 0)
    record = record_of(match)
    assert verify(record) and record.settings["learn_as"] == "healer"
    with pytest.raises(Mismatch):
        verify(replace(record, settings=record.settings | {"learn_as": "bear"}))
    story = client.get(f"/matches/{match.public_id}/").text
    assert "picked their own role" in story and "The turning point" in story
    assert client.get(f"/matches/{match.public_id}/replay/?as=0&at=999").status_code == 200


def test_every_role_has_a_lesson(client):
    page = client.get("/learn/bear-game/").text
    for role in ROLES:
        assert f'name="lesson" value="{role}"' in page
        table = play_now(signed_in(person("Ann")), game="bear-game", lesson=role)
        assert table.match.players.get(user=table.host).role == role


@pytest.mark.parametrize(("deck", "lesson"), [("deep-woods", "twins"), ("surprise", "random")])
def test_a_player_alone_chooses_deck_role_bots_and_coach(client, deck, lesson):
    table = play_now(client, game="bear-game", lesson=lesson, deck=deck, level="easy", advice="off")
    settings, players = table.match.game_settings(), table.match.players
    assert (settings.deck, settings.advice, players.get(user=table.host).role) == (deck, False, settings.learn_as)
    assert {player.bot_level for player in players.filter(kind="bot")} == {"easy"}


@pytest.mark.parametrize("field", ["deck", "level", "advice"])
def test_a_choice_that_is_not_offered_opens_no_table(client, field):
    assert "Select a valid choice" in client.post("/play/", {"game": "bear-game", field: "tarot"}).text
    assert not Lobby.objects.exists()


def test_the_real_clock_leaves_a_learner_all_the_time_they_want(party):
    table = party("bear-game", people=1, bots=6, learn_as="guru").start()
    table.move(table.host, "ready")
    table.wake_until(lambda: table.match.wake_at is None)
    assert (table.state.phase, table.match.overtime) == ("discussion", False)
    assert "No timer" in table.page(table.host)["stage"]


@pytest.mark.parametrize(("game", "lesson"), [("bear-game", "narrator"), ("bear-game", "off"), ("bear-rush", "guru")])
def test_an_unknown_lesson_opens_no_table(client, game, lesson):
    assert "no such lesson" in client.post("/play/", {"game": game, "lesson": lesson}).text
    assert not Lobby.objects.exists()


@pytest.mark.parametrize("game", ["bear-rush", "chess"])
def test_a_game_without_lessons_has_no_page_for_them(client, game):
    assert client.get(f"/learn/{game}/").status_code == 404


def test_friends_cannot_start_a_lesson(party):
    table = party("bear-game", people=2, bots=5, learn_as="bear")
    with refused(table, "lesson_for_one"):
        table.start()


def test_only_the_first_race_is_untimed_and_it_sets_the_square_to_beat():
    client = signed_in(ann := person("Ann"))
    first = play_now(client, game="bear-rush")
    assert (first.match.settings["turn_seconds"], balance(ann)) == (None, (100, 0))
    match = finish(first.code)
    assert verify(record_of(match)) and not (match.house_rules or match.practice)
    square = match.players.get(user=ann).score

    finish(play_now(client, game="bear-rush", preset="fair").code)  # gets further, under house rules
    third = play_now(client, game="bear-rush")
    assert third.match.settings["turn_seconds"] == 30
    assert f"Your best is square {square}:" in client.get(third.get_absolute_url()).text

    forget_account(ann)
    assert not Player.objects.exclude(best_before=None).exists()
