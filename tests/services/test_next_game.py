"""One table, both games: the host's choice and the table's vote."""

import pytest

from games.models.game_vote import GameVote
from games.services.lobby import hosting, membership, next_game
from tests.support.tables import person, refused, signed_in, stored

RACE, BEARS = "bear-rush", "bear-game"


def change(table, game):
    next_game.change_game(table.code, table.host.pk, game)


def vote(table, *games):
    """The first users vote for these, in order."""
    next_game.call_vote(table.code, table.host.pk)
    for user, game in zip(table.users, games, strict=False):
        next_game.cast_ballot(table.code, user.pk, game)


def places(table):
    return list(table.lobby.members.values_list("name", "kind", "place"))


def test_people_bots_chat_and_each_games_settings_stay(party, audience):
    table = party(RACE, people=2, bots=3, end_line=450)
    table.say(table.host, "Shall we?")
    people, open_pages = places(table), audience(table.code)
    pages = [open_pages.open(table.users[1]), open_pages.open(table.host, screen=True)]
    for _ in range(2):
        assert signed_in(table.host).post(f"/t/{table.code}/game/", {"game": BEARS}).status_code == 204
    for page in pages:
        assert f'data-game="{BEARS}"' in page.regions["banner"]
        assert "Shall we?" in page.regions["chat"]
    hosting.configure(table.code, table.host.pk, {"healer": False})
    change(table, RACE)
    assert table.lobby.game_settings().end_line == 450
    change(table, BEARS)
    assert (table.lobby.game_settings().healer, places(table)) == (False, people)
    assert table.start().match.game == BEARS


def test_any_game_can_follow_a_result(party, game_key):
    table = party(RACE, people=1, bots=3).start().finish()
    change(table, game_key)
    assert table.lobby.status == ("finished" if game_key == RACE else "open")
    assert table.start().match.game == game_key


@pytest.mark.parametrize(
    ("game", "bots", "running", "words"),
    [
        (BEARS, 2, True, "cannot be changed during a match"),
        ("chess", 2, False, "There is no such game."),
        ("", 2, False, "There is no such game."),
    ],
)
def test_a_change_that_cannot_be_made_says_why_and_changes_nothing(party, game, bots, running, words):
    table = party(RACE, people=2, bots=bots)
    if running:
        table.start()
    before = stored(table)
    response = signed_in(table.host).post(f"/t/{table.code}/game/", {"game": game})
    assert (response.status_code, stored(table)) == (409, before)
    assert words in response.text


def test_a_table_of_two_changes_game_and_only_start_needs_the_numbers(party):
    table = party(RACE, people=2, options={"size": 2})
    change(table, BEARS)
    assert table.lobby.game == BEARS
    with refused(table, "table_size"):
        table.start()
    hosting.add_bots(table.code, table.host.pk, 2)
    assert table.start().match.players.count() == 4


def test_the_narrator_races_and_then_narrates_again(party):
    table = party(BEARS, people=5, narrator="person")
    membership.change_place(table.code, table.host.pk, "player")
    membership.change_place(table.code, table.users[3].pk, "narrator")
    before = places(table)
    change(table, RACE)
    assert table.lobby.seated == 5
    change(table, BEARS)
    assert places(table) == before


def test_players_with_no_device_cannot_be_taken_to_a_game_without_a_narrator(party):
    table = party(BEARS, people=2, narrator="person")
    hosting.add_deviceless(table.code, table.host.pk, "Gran")
    with refused(table, "needs_narrator"):
        change(table, RACE)


def test_a_living_room_meets_a_game_with_its_living_room_settings(party):
    table = party(RACE, people=4, options={"living_room": True})
    change(table, BEARS)
    wanted = table.lobby.definition.form.living_room_defaults
    assert wanted
    assert wanted.items() <= table.lobby.settings.items()


def test_a_settings_form_for_the_last_game_saves_nothing(party):
    table = party(RACE, people=4)
    change(table, BEARS)
    before = stored(table)
    fields = {"for_game": RACE, "size": 9, "initial-size": 24}
    response = signed_in(table.host).post(f"/t/{table.code}/settings/", fields)
    assert "The table has changed game" in response.text
    assert stored(table) == before


def test_the_host_admin_changes_game(party):
    table = party(RACE, people=4)
    response = signed_in(table.host).post(f"/host/games/lobby/{table.lobby.pk}/do/game/", {"game": BEARS}, follow=True)
    assert table.lobby.game == BEARS
    assert "Change to Bear Rush" in response.text


def test_the_last_ballot_decides_and_may_be_sent_twice(party):
    table = party(RACE, people=3, bots=1)
    table.join(person("Watcher"), "spectator")
    vote(table, RACE, RACE)
    vote(table, RACE, BEARS)  # called again, and Ben changes his mind
    assert table.lobby.game == RACE
    for _ in range(2):
        next_game.cast_ballot(table.code, table.users[2].pk, BEARS)
    assert table.lobby.game == BEARS
    assert "The table chose The Bear Game, with 2 of 3 votes." in table.page(table.host, screen=True)["evening"]
    with refused(table, "no_vote"):
        next_game.cast_ballot(table.code, table.host.pk, BEARS)
    assert table.start().lobby.game_vote is None


@pytest.mark.parametrize("game", [RACE, BEARS])
def test_a_tie_keeps_the_game(party, game):
    table = party(game, people=2, bots=2)
    vote(table, RACE, BEARS)
    assert table.lobby.game == game
    assert "The vote was a tie" in table.page(table.host)["tools"]


@pytest.mark.parametrize("ending", ["closed", "left", "silent"])
def test_nobody_can_hold_up_the_vote(party, ending):
    table = party(RACE, people=2, bots=3)
    vote(table, BEARS)
    if ending == "closed":
        next_game.close_vote(table.code, table.host.pk)
    elif ending == "left":
        membership.leave(table.code, table.users[1].pk)
    else:
        table.fall_silent(table.users[1])
    assert table.lobby.game == BEARS


def test_a_vote_with_no_ballots_is_dropped(party):
    table = party(RACE, people=4)
    vote(table)
    next_game.close_vote(table.code, table.host.pk)
    assert GameVote.at(table.lobby) is None


def test_a_vote_is_not_followed_where_players_with_no_device_cannot_go(party):
    table = party(BEARS, people=2, narrator="person")
    vote(table, RACE)
    hosting.add_deviceless(table.code, table.host.pk, "Gran")
    next_game.close_vote(table.code, table.host.pk)
    assert table.lobby.game == BEARS
    assert "its players with no device cannot play that" in table.page(table.host)["tools"]
    with refused(table, "needs_narrator"):
        vote(table)


def test_a_seat_that_the_vote_frees_goes_to_whoever_waits_for_one(party):
    table = party(BEARS, people=4, narrator="person", options={"size": 4})
    change(table, RACE)
    latecomer = table.join(person("Zed"), "spectator")
    membership.set_queued(table.code, latecomer.pk, True)
    assert table.member(latecomer).place == "spectator"
    vote(table, *[BEARS] * 4)
    assert (table.member(table.host).place, table.member(latecomer).place) == ("narrator", "player")
