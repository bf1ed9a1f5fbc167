"""A host who plays cannot erase a result alone."""

import pytest

from games.rules.contract import Result, Standing
from games.services.economy.ratings import rate_match
from games.services.lobby import hosting, membership
from games.services.match.abandonment import vote_to_end
from tests.support.tables import person, refused


@pytest.fixture
def table(party):
    return party("bear-game", people=5).start()


def vote(table, index, agrees):
    vote_to_end(table.code, table.users[index].pk, agrees)
    return table.match.status


@pytest.mark.parametrize("end", [hosting.back_to_lobby, hosting.close])
def test_not_by_ending_it_even_after_removing_everyone(table, end):
    with refused(table, "needs_agreement"):
        end(table.code, table.host.pk)
    for number in range(2, 6):
        hosting.remove(table.code, table.host.pk, number)
    with refused(table, "needs_agreement"):
        end(table.code, table.host.pk)
    assert vote(table, 0, True) == "running"


def test_not_through_a_second_window_that_only_watches(table):
    watcher = table.join(person("Watcher"), "spectator")
    with refused(table, "cannot_host"):
        hosting.hand_over(table.code, table.host.pk, table.member(watcher).number)


def test_not_while_the_others_phones_sleep(table):
    table.fall_silent(*table.users[1:])
    assert vote(table, 0, True) == "running"


def test_a_loss_is_not_dodged_by_removing_half_the_table(table):
    for number in (2, 3, 4):
        hosting.remove(table.code, table.host.pk, number)
    players = list(table.match.players.all())
    lost = [Standing(seat, 2 if seat == 0 else 1, seat != 0, side="humans" if seat else "bears") for seat in range(5)]
    changes = rate_match("bear-game", players, Result("humans", tuple(lost), rateable=True), in_play=range(1, 5))
    assert list(changes) == [table.host.pk]
    assert changes[table.host.pk] < 0


def test_most_of_the_players_can_agree_to_it(table):
    with refused(table, "not_the_host"):
        vote(table, 1, True)
    assert [vote(table, 0, True), vote(table, 0, True), vote(table, 1, False), vote(table, 2, True)] == ["running"] * 4
    assert "End the match with no result?" in table.page(table.users[3])["tools"]
    assert "End the match with no result?" not in table.page(table.users[1])["tools"]
    assert vote(table, 3, True) == "abandoned"


@pytest.mark.parametrize("against", [(0,), (1, 2, 3)], ids=["withdrawn", "outvoted"])
def test_a_proposal_that_fails_is_forgotten(table, against):
    vote(table, 0, True)
    vote(table, 4, True)
    for index in against:
        vote(table, index, False)
    assert table.notices() == ["end_proposed", "end_declined"]
    assert [vote(table, 0, True), vote(table, 1, True)] == ["running"] * 2


def test_no_vote_is_needed_once_the_others_have_left_or_from_a_narrator(table, party):
    for user in table.users[1:]:
        membership.leave(table.code, user.pk)
    narrated = party("bear-game", people=[person("Nan"), *table.users[1:]], narrator="person").start()
    for each in (table, narrated):
        hosting.back_to_lobby(each.code, each.host.pk)
        assert each.match.status == "abandoned"
