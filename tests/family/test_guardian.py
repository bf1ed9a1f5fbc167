"""Who can switch a family table off, as its people come and go."""

import pytest

from accounts.guests import merge_guest
from accounts.profiles import delete_account
from accounts.suggestions import is_listed
from games.models import SeatRequest
from games.services.kept import keepers
from games.services.lobby import hosting, membership
from games.services.seats import seat_links, seat_requests
from games.services.table.store import write_table
from tests.family.steps import names, offered, switch
from tests.support.tables import person, refused, signed_in


def test_a_child_who_is_left_with_the_table_cannot_switch_it_off(party):
    table = switch(party())
    teacher, child = table.users
    table.fall_silent(teacher)
    with refused(table, "not_the_host"):
        switch(table, on=False, by=child)
    membership.leave(table.code, teacher.pk)
    keepers.keep(table.code, child.pk)
    assert (table.lobby.host, table.lobby.keeper) == (child, child)
    with refused(table, "not_the_guardian"):
        switch(table, on=False, by=child)


def test_the_say_goes_with_a_seat_link_or_a_sign_in_but_not_with_a_request(party):
    teacher, child, tablet, account = (person(name, is_guest=name != "Dee") for name in ("Ann", "Ben", "Cy", "Dee"))
    table = switch(party(people=[teacher, child]))
    seat_links.use(seat_links.new_token(table.member(teacher)), tablet.pk)
    assert table.lobby.guardian == tablet

    table.fall_silent(tablet)
    seat_requests.ask(table.code, (other := person("Eli")).pk, table.member(tablet).number)
    seat_requests.agree(table.code, child.pk, SeatRequest.objects.get().pk)
    with refused(table, "not_the_guardian"):
        switch(table, on=False, by=other)

    merge_guest(tablet, account)
    assert table.lobby.guardian == account


@pytest.mark.parametrize("child_keeps", [False, True])
def test_whoever_switched_it_on_hosts_again_when_they_come_back(party, child_keeps):
    table = switch(party())
    teacher, child = table.users
    membership.leave(table.code, teacher.pk)
    if child_keeps:
        keepers.keep(table.code, child.pk)
    membership.join(table.code, teacher, names(table)[0], "owl")
    assert not switch(table, on=False, by=teacher).lobby.family


def test_handing_the_table_over_hands_the_switch_over(party):
    table = switch(party())
    teacher, colleague = table.users
    hosting.hand_over(table.code, teacher.pk, table.member(colleague).number)
    assert table.lobby.host == colleague
    assert not switch(table, on=False, by=colleague).lobby.family


def test_staff_can_free_a_table_whose_guardian_is_gone_and_rename_it_meanwhile(party):
    table = party()
    keepers.keep(table.code, table.host.pk, "Rude")
    teacher, heir = switch(table).users
    delete_account(teacher)
    keepers.keep(table.code, heir.pk)
    with refused(table, "not_the_guardian"):
        switch(table, on=False, by=heir)
    staff = signed_in(person("Sam", is_staff=True, is_superuser=True))
    for action in ("replace_guardian", "rename"):
        staff.post("/admin/games/lobby/", {"action": action, "_selected_action": table.lobby.pk, "name": "Class 4"})
    assert switch(table, on=False, by=heir).lobby.name == "Class 4"


def test_a_keeper_with_an_account_keeps_the_switch_and_takes_their_record_back(party):
    table = switch(party())
    keepers.keep(table.code, table.host.pk)
    seat_links.use(seat_links.new_token(table.member(table.host)), person("Tab", is_guest=True).pk)
    with write_table(table.code) as working:
        keepers.rest(working)
    keeper, path, before = signed_in(table.host), f"/t/{table.code}/", names(table)
    keeper.post(path, {"name": offered(keeper.get(path))[0]})
    assert (names(table), table.member(table.host).name) == (before, before[0])
    assert not switch(table, on=False).lobby.family


def test_a_keeper_with_no_record_cannot_type_a_name_either(party):
    table = switch(party())
    keepers.keep(table.code, table.host.pk)
    seat_links.use(seat_links.new_token(table.member(table.host)), person("Tab", is_guest=True).pk)
    signed_in(table.host).post(f"/t/{table.code}/", {"name": "Rude"})
    assert is_listed(table.member(table.host).name)
