import pytest
from django.db import IntegrityError, transaction

from games.models import Lobby, Member
from games.models.codes import CODE_ALPHABET, read_code
from games.rules.chance import commitment
from games.rules.contract import Refusal
from games.services.lobby import hosting, membership
from tests.support.tables import person, refused


def test_joining_twice_gives_one_seat(party):
    table = party(people=2)
    table.join(table.users[1])
    assert table.lobby.seated == 2


def test_a_full_table_refuses_a_player_and_takes_a_spectator(party):
    table = party(people=2, options={"size": 2})
    late = person("Late")
    with refused(table, "full"):
        table.join(late)
    table.join(late, "spectator")
    with refused(table, "full"):
        membership.change_place(table.code, late.pk, "player")
    with refused(table, "full"):
        hosting.add_bots(table.code, table.host.pk)


def test_the_database_holds_the_size_and_one_seat_a_person(party):
    table = party(people=2, options={"size": 2})
    with pytest.raises(IntegrityError), transaction.atomic():
        Lobby.objects.update(seated=3)
    with pytest.raises(IntegrityError), transaction.atomic():
        Member.objects.create(lobby=table.lobby, number=9, user=table.host, name="Twin", name_key="twin")


@pytest.mark.parametrize("name", ["ann", "ANN", "A\u200bnn"])
def test_a_name_that_only_looks_different_is_taken(party, name):
    table, other = party(people=1), person(name)
    with refused(table, "name_taken"):
        table.join(other)


def test_a_seat_keeps_its_name_while_its_person_is_gone(party):
    table = party(people=2).start()
    membership.leave(table.code, table.users[1].pk)
    impostor = person("ben")
    with refused(table, "name_taken"):
        table.join(impostor, "spectator")


def test_nobody_takes_a_seat_or_a_new_name_in_mid_game(party):
    table = party(people=2).start()
    late = person("Late")
    with refused(table, "started"):
        table.join(late)
    table.join(late, "spectator")
    with refused(table, "running"):
        membership.change_place(table.code, late.pk, "player")
    with refused(table, "running"):
        membership.rename(table.code, table.host.pk, "Other", "owl")


def test_a_leaver_gets_the_seat_back_from_the_bot(party):
    table = party(people=2).start()
    ben = table.users[1]
    membership.leave(table.code, ben.pk)
    assert table.player(ben).held
    table.join(ben, "spectator")
    assert (table.player(ben).held, table.member(ben).place) == (False, "player")
    assert table.notices() == ["held", "returned"]


def test_hosting_passes_to_a_player_before_a_spectator(party):
    table = party(people=1)
    table.join(person("Watcher"), "spectator")
    ben = table.join(person("Ben"))
    membership.leave(table.code, table.host.pk)
    assert table.lobby.host == ben


def test_the_seed_follows_the_shown_hash_and_the_browsers_values(party):
    table = party(people=2)
    shown = commitment(table.lobby.next_secret)
    assert shown in table.page(table.host)["banner"] + table.page(table.host)["stage"]
    membership.contribute(table.code, table.users[1].pk, "abcdef0123456789")
    with refused(table, "bad_contribution"):
        membership.contribute(table.code, table.host.pk, "a,b")
    match = table.start().match
    assert (commitment(match.secret), match.contributions) == (shown, ["", "abcdef0123456789"])
    assert table.lobby.next_secret != match.secret


def test_at_the_limit_an_unused_table_makes_room_but_a_running_one_never(party, settings):
    settings.TABLE_MAX_HOSTED = 2
    ann = person("Ann")
    unused, running = party(people=[ann]), party(people=[ann]).start()
    party(people=[ann, person("Ben")])
    assert (unused.lobby.status, running.lobby.status) == ("closed", "playing")
    with pytest.raises(Refusal, match="already host 2 tables"):
        party(people=[ann])


def test_spectators_have_a_limit(party, settings):
    settings.TABLE_MAX_WATCHERS = 1
    table, second = party(people=1), person("Second")
    table.join(person("First"), "spectator")
    with refused(table, "too_many_watchers"):
        table.join(second, "spectator")


@pytest.mark.parametrize("typed", [" cd-fh jk ", "CDFHJK", "https://bears.example/t/cdfhjk/?x=1", "\uff23DFHJK\n"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "CDFHJK"


def test_codes_avoid_look_alikes():
    assert not set(CODE_ALPHABET) & set("0O1IL5S2Z8B6GUV")
