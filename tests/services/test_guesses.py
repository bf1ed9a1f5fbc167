"""Guesses, looks and marks, sent as a browser sends them."""

import re

import pytest

from accounts.profiles import delete_account
from games.models import Match, Notebook
from games.rules.bear_game import casting
from games.services.lobby import hosting, membership
from games.services.match import chat, notebooks
from games.services.upkeep import clean_up
from games.services.upkeep.account_changes import move_guest_to_account
from games.snapshots.reading import read_table
from tests.presenters.bear_game_scenes import text
from tests.services.test_seat_moves import carry
from tests.support.tables import person, refused, signed_in, stored

ANN, BEN, CY, DEE, ELI, FLO, GUS, HAL = range(8)
ROLES = ("human", "bear", "bear", "guru", "healer", "human", "human", "human")
UNMASKED = "The bears are Ben and Cy."


@pytest.fixture
def deal(party, monkeypatch):
    """Ben and Cy are the bears, and Dee knows Ben. Flo has been voted out, and it is the first night."""
    monkeypatch.setattr(casting, "shuffled_cast", lambda mix, chance: casting.Cast(ROLES, shown=(BEN,)))

    def start(**settings):
        table = party("bear-game", people=len(ROLES), **settings)
        table.watcher, table.ghost = table.join(person("Wes"), "spectator"), table.users[FLO]
        table.start().vote_out(table.ghost)
        return table

    return start


@pytest.fixture
def game(deal):
    return deal()


def post(table, user, action, **fields):
    """Gives the refusal's code, if any."""
    response = signed_in(user).post(f"/t/{table.code}/{action}/", fields)
    assert response.status_code == 204 or response["X-Refusal"]
    return response.get("X-Refusal")


def name_bears(table, user, *seats):
    for seat in seats:
        notebooks.guess(table.code, user.pk, "bears", seat)


def picked(table, user):
    return re.findall(r'id="guess-(\w+-\w+)"[^>]* aria-pressed="true"', table.page(user)["sidelines"])


def scores(table):
    return [(score.name, score.rank, score.points) for score in read_table(table.code).match.guess_scores]


def everything_shown(table, user):
    client = signed_in(user)
    return text(" ".join(client.get(f"/t/{table.code}/{path}").text for path in ("", "live/", "talk/")))


def test_a_ghost_sees_no_role_until_they_look_and_then_guesses_no_more(game):
    assert UNMASKED not in everything_shown(game, game.ghost)
    assert post(game, game.ghost, "guess", topic="bears", pick=BEN) is None
    assert [post(game, game.ghost, "look") for _ in range(2)] == [None, None]
    assert UNMASKED in everything_shown(game, game.ghost)
    assert post(game, game.ghost, "guess", topic="bears", pick=CY) == "has_looked"
    assert game.page(game.ghost)["sidelines"] == ""


def test_a_bear_earns_a_point_for_each_day_that_it_was_named_blind(game):
    guru, bear = game.users[DEE], game.users[BEN]
    name_bears(game, game.ghost, BEN, GUS)
    name_bears(game, game.watcher, CY)
    game.vote_out(guru)  # day 2
    name_bears(game, game.ghost, CY, BEN)
    name_bears(game, guru, BEN, CY)
    game.vote_out(bear)  # day 3
    name_bears(game, bear, CY)
    notebooks.look(game.code, game.ghost.pk)
    assert "point" not in re.sub(r"<dialog.*", "", game.page(guru)["sidelines"], flags=re.DOTALL)
    game.vote_out(game.users[CY])  # day 4
    # Flo: one bear on day 1, and two on days 2 and 3. Dee knew Ben, and Ben knew Cy.
    assert scores(game) == [("Flo", 1, 5), ("Wes", 2, 4), ("Dee", 3, 3), ("Ben", 4, 0)]
    for page in (game.page(game.host)["sidelines"], signed_in(game.host).get(f"/matches/{game.match.public_id}/").text):
        assert "Flo 5 points Day 1 Ben Gus +1 Day 2 Cy Ben +4" in text(page)


def test_one_pick_too_many_pushes_out_the_oldest_and_a_repeat_changes_nothing(game):
    for fields in [{"pick": ANN}, {"pick": BEN}, {"pick": CY}, {"pick": BEN}, {"pick": GUS}, *[{"drop": CY}] * 2]:
        assert post(game, game.ghost, "guess", topic="bears", **fields) is None
    assert picked(game, game.ghost) == [f"bears-{GUS}"]
    assert len(Notebook.objects.get().guesses) == 1


REFUSED = [
    (ANN, "guess", {"topic": "bears", "pick": BEN}, "no_question"),
    (FLO, "guess", {"topic": "eaten", "pick": BEN}, "no_question"),
    (FLO, "guess", {"topic": "bears", "pick": FLO}, "bad_target"),
    (FLO, "guess", {"topic": "bears", "pick": "nobody"}, "bad_target"),
    (FLO, "guess", {"topic": "bears", "pick": "x"}, "unreadable"),
    (FLO, "guess", {"topic": "bears"}, "unreadable"),
    (ANN, "look", {}, "no_look"),
    (None, "look", {}, "no_look"),
    (ANN, "mark", {"seat": ANN, "mark": "trusted"}, "bad_target"),
    (ANN, "mark", {"seat": 8, "mark": "trusted"}, "bad_target"),
    (ANN, "mark", {"seat": BEN, "mark": "<b>"}, "bad_choice"),
]


def test_what_is_refused_changes_nothing(game):
    before = stored(game)
    for who, action, fields, code in REFUSED:
        assert post(game, game.watcher if who is None else game.users[who], action, **fields) == code, (who, fields)
        assert (stored(game), Notebook.objects.count()) == (before, 0), (who, fields)


def test_ghosts_who_are_shown_nothing_guess_but_cannot_look(deal):
    game = deal(ghosts_see_all=False)
    name_bears(game, game.ghost, BEN)
    assert "/look/" not in game.page(game.ghost)["sidelines"]
    assert post(game, game.ghost, "look") == "no_look"


def test_a_removed_bear_who_comes_back_to_watch_cannot_guess(game):
    bear = game.users[BEN]
    hosting.remove(game.code, game.host.pk, game.member(bear).number)
    game.join(bear, "spectator")
    assert post(game, bear, "guess", topic="bears", pick=CY) == "no_question"


def test_a_narrator_who_comes_back_to_watch_cannot_guess(party):
    game = party("bear-game", people=6, narrator="person").start()
    game.move(game.host, "confirm")
    game.move(game.host, "advance")
    assert post(game, game.host, "guess", topic="bears", pick=1) == "no_question"
    membership.leave(game.code, game.host.pk)
    game.join(game.host, "spectator")
    assert post(game, game.host, "guess", topic="bears", pick=1) == "no_question"


def test_ghosts_who_have_looked_talk_apart_and_hear_the_others(game):
    blind = game.users[GUS]
    game.vote_out(blind)
    notebooks.look(game.code, game.ghost.pk)
    with refused(game, "audience_changed"):
        game.say(game.ghost, "It is Cy", "ghosts")
    game.say(game.ghost, "It is Cy", "sighted")
    game.say(blind, "Surely Ann", "ghosts")
    assert "Surely Ann" in game.page(game.ghost)["chat"]
    assert "It is Cy" not in everything_shown(game, blind)
    with refused(game, "no_such_message"):
        chat.report(game.code, blind.pk, game.lobby.chat.get(channel="sighted").token)
    notebooks.look(game.code, blind.pk)
    assert "It is Cy" in game.page(blind)["chat"]


def test_a_match_from_before_guesses_shows_its_ghosts_everything(game):
    Match.objects.update(has_guesses=False)
    game.say(game.ghost, "Boo", "ghosts")
    assert UNMASKED in everything_shown(game, game.ghost)
    assert post(game, game.ghost, "guess", topic="bears", pick=BEN) == "no_question"


def test_marks_are_stored_changed_and_gone_after_the_match(game):
    for seat, mark in [(BEN, "trusted"), (CY, "suspected"), (BEN, "suspected"), (DEE, "trusted"), (CY, "")]:
        assert post(game, game.host, "mark", seat=seat, mark=mark) is None
    name_bears(game, game.watcher, BEN)
    notebooks.mark(game.code, game.watcher.pk, BEN, "trusted")
    clean_up.delete_leftovers()
    assert f'data-trusted="{DEE}" data-suspected="{BEN}"' in game.page(game.host)["sidelines"]
    game.vote_out(game.users[BEN])
    game.vote_out(game.users[CY])
    clean_up.delete_leftovers()
    assert list(Notebook.objects.values_list("name", "marks")) == [("Wes", {})]
    assert 'data-trusted="" data-suspected=""' in game.start().page(game.host)["sidelines"]


def test_notes_follow_a_guest_into_an_account_and_go_with_it(game):
    account = person("Florence")
    name_bears(game, game.ghost, BEN)
    move_guest_to_account(game.ghost, account)
    assert picked(game, account) == [f"bears-{BEN}"]
    delete_account(account)
    assert not Notebook.objects.exists()


def test_signing_in_after_a_look_does_not_bring_the_guess_back(game):
    name_bears(game, game.watcher, ANN)
    notebooks.look(game.code, game.ghost.pk)
    move_guest_to_account(game.ghost, game.watcher)
    assert post(game, game.watcher, "guess", topic="bears", pick=BEN) == "has_looked"


def test_notes_follow_a_seat_to_another_device_and_back(game):
    name_bears(game, game.ghost, BEN)
    notebooks.mark(game.code, game.ghost.pk, CY, "trusted")
    phone = carry(game, game.ghost)
    assert picked(game, phone) == [f"bears-{BEN}"]
    assert f'data-trusted="{CY}"' in game.page(phone)["sidelines"]
    carry(game, phone, game.ghost)
    assert post(game, game.ghost, "guess", topic="bears", pick=CY) is None
    assert picked(game, game.ghost) == [f"bears-{BEN}", f"bears-{CY}"]


def test_moving_a_seat_lets_nobody_guess_who_knows_the_roles(game):
    notebooks.look(game.code, game.ghost.pk)
    assert post(game, carry(game, game.ghost), "guess", topic="bears", pick=BEN) == "has_looked"
    carry(game, bear := game.users[BEN])
    membership.join(game.code, bear, "Benny", bear.avatar, "spectator")
    assert post(game, bear, "guess", topic="bears", pick=CY) == "has_looked"


RACES = {"turns": {}, "together": {"pace": "together"}, "stampede": {"preset": "stampede"}}


@pytest.mark.parametrize("kind", RACES)
def test_calls_are_scored_and_leave_the_race_as_it_was(party, kind):
    race = party("bear-rush", people=1, bots=3, **RACES[kind])
    watchers = [race.join(person(f"Fan {seat}"), "spectator") for seat in range(4)]
    race.start()
    assert post(race, race.host, "guess", topic="eaten", pick=1) == "no_question"
    before = stored(race)[1:]
    for seat, watcher in enumerate(watchers):
        assert post(race, watcher, "guess", topic="eaten", pick=seat) is None
    assert post(race, watchers[0], "guess", topic="escapes", pick="nobody") is None
    assert post(race, watchers[0], "mark", seat=1, mark="trusted") == "no_marks"
    assert stored(race)[1:] == before
    assert picked(race, watchers[0]) == ["eaten-0", "escapes-nobody"]

    racers = race.finish().state.racers
    first_meal = min(racer.eaten_in for racer in racers if racer.eaten_in)
    due = {f"Fan {seat}": min(first_meal, 5) * (racer.eaten_in == first_meal) for seat, racer in enumerate(racers)}
    due["Fan 0"] += 10 * (race.state.winner is None)
    assert {name: points for name, _, points in scores(race)} == due
    assert post(race, watchers[0], "guess", topic="escapes", pick=1) == "not_running"
