"""Every action at a table, tried from every place: who is let through, and that a refusal changes nothing."""

import pytest
from django.db import transaction

from games.services.lobby import hosting, membership
from games.urls.actions import ACTIONS
from tests.support.tables import person, refused, signed_in, stored, writes

ANYONE = {"say", "report", "ready", "place", "rename", "contribute", "leave", "buy"}
ANYONE |= {"guess", "look", "mark", "deal-in", "hand"}
SEATED = {"move", "auto", "return", "skip"}
VOTING = {"game-ballot"}
BORROWED = {"start", "pause", "mute", "skip", "give-seat", "refuse-seat", "lower-hand"}
HOSTING = {"add-bot", "add-player", "remove", "ban", "lift-ban", "hand-over", "preset", "lobby", "close", *BORROWED}
HOSTING |= {"game", "game-vote", "end-evening", "new-evening"}
HOSTING |= {"pace", "lock", "hide-code", "new-code", "name", "keep", "plan-night", "cancel-night", "new-season"}
ALLOWED = {
    "host": ANYONE | VOTING | SEATED | HOSTING | {"end-match"},
    "host who lent the powers": ANYONE | VOTING | SEATED | {"end-match"},
    "borrower": ANYONE | VOTING | SEATED | BORROWED,
    "narrator": ANYONE | VOTING | {"move", "pause", "add-player"},
    "player": ANYONE | VOTING | SEATED,
    "spectator": ANYONE,
    "screen": ANYONE,
    "leaver": set(),
    "outsider": set(),
}
NO_RIGHT = {"not_the_host", "no_seat", "not_a_member"}


@pytest.fixture
def game(party):
    """Ann hosts and plays, and Gus narrates."""
    table = party("bear-game", people=7, narrator="person")
    membership.change_place(table.code, table.host.pk, "player")
    membership.change_place(table.code, table.users[6].pk, "narrator")
    return table


def someone(table, place):
    if place in ("borrower", "host who lent the powers"):
        table.fall_silent(table.host)
    if place == "leaver":
        membership.leave(table.code, table.users[2].pk)
    if place in ("spectator", "screen"):
        return table.join(person("Watcher"), place)
    index = {"borrower": 1, "player": 2, "leaver": 2, "narrator": 6}.get(place, 0)
    return person("Nobody") if place == "outsider" else table.users[index]


def test_every_action_is_accounted_for():
    assert set().union(*ALLOWED.values()) == ACTIONS.keys()


@pytest.mark.parametrize("running", [False, True], ids=["lobby", "match"])
@pytest.mark.parametrize("place", ALLOWED)
def test_each_action_from_each_place(game, place, running):
    if running:
        game.start()
    client, before, let_through = signed_in(someone(game, place)), stored(game), set()
    fields = {"member": 4, "on": 1, "name": "Zed", "kind": "ready", "step": 1, "preset": "fair", "value": "1" * 8}
    fields |= {"day": "2030-02-01", "time": "20:00", "zone": "UTC"}
    fields["request"] = 1
    for action in ACTIONS:
        with transaction.atomic(), writes() as written:
            refusal = client.post(f"/t/{game.code}/{action}/", fields).get("X-Refusal")
            shows_they_are_back = running and (place, action) == ("host who lent the powers", "move")
            assert bool(refusal and written and stored(game) != before) == shows_they_are_back, action
            transaction.set_rollback(True)
        if refusal not in NO_RIGHT:
            let_through.add(action)
    # With no match running, these tell anyone at the table just that.
    in_a_match = set() if running or not ALLOWED[place] else SEATED | {"end-match"}
    assert let_through == ALLOWED[place] | in_a_match


@pytest.mark.parametrize(("number", "code"), [(1, "the_owner"), (2, "yourself")])
def test_borrowed_powers_mute_only_a_third_person(game, number, code):
    borrower = someone(game, "borrower")
    with refused(game, code):
        hosting.set_muted(game.code, borrower.pk, number, True)


def test_a_borrower_is_offered_only_what_they_may_do(game):
    page = "".join(game.page(someone(game, "borrower")).values())
    offered = {action for action in HOSTING if f"/t/{game.code}/{action}/" in page}
    assert offered - {"add-bot"} == {"start", "mute"}  # the shared stage hides the bots' buttons by `data-host`
    assert "data-host" not in page
    assert page.count("/mute/") == 5


def test_the_powers_never_go_to_a_muted_player(party):
    table = party(people=3)
    hosting.set_muted(table.code, table.host.pk, 2, True)
    table.fall_silent(table.host)
    assert table.lobby.acting_host == table.users[2]
    membership.leave(table.code, table.users[2].pk)
    assert (table.lobby.host, table.lobby.acting_host) == (table.host, None)


def test_a_host_who_leaves_passes_over_a_muted_player(party):
    table = party(people=3)
    hosting.set_muted(table.code, table.host.pk, 2, True)
    membership.leave(table.code, table.host.pk)
    assert table.lobby.host == table.users[2]
