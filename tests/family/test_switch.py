"""What the switch does to a table, and how names are chosen once it is on."""

import re
from datetime import date, time
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.profiles import delete_account, update_profile
from accounts.suggestions import is_listed, is_suggested
from config.languages import OFFERED
from games.forms.moves import read_move
from games.models import Lobby, Member, SavedPreset, SeatRequest
from games.rules.chance import commitment
from games.services.kept import game_nights, keepers
from games.services.lobby import hosting, membership
from games.services.match import play
from games.services.seats import seat_requests
from games.services.table.store import write_table
from tests.family.steps import names, offered, switch
from tests.support.client import FormValues
from tests.support.tables import person, refused, signed_in

LINK = "https://meet.example.org/bears"


def test_what_was_typed_is_put_aside_and_comes_back(party, audience):
    table = party(people=3, bots=1, options={"is_public": True, "on_call": True, "call_link": LINK})
    keepers.keep(table.code, table.host.pk, "Friday Bears")
    table.start().finish().say(table.users[1], "Hello there")
    membership.leave(table.code, table.users[2].pk)
    page, before = audience(table.code).open(table.host), names(table)

    lobby = switch(table).lobby
    assert (lobby.name, lobby.call_link, lobby.is_public, lobby.status) == ("", "", False, "open")
    assert all(map(is_listed, names(table)))
    assert names(table)[-1] == before[-1]  # the bot's
    assert not re.search("Ann|Ben|Hello there|Friday|meet", "".join(page.regions.values()))
    assert table.code not in Client().get("/").text

    lobby = switch(table, on=False).lobby
    assert (lobby.name, lobby.call_link, lobby.is_public, names(table)) == ("Friday Bears", LINK, False, before)
    assert "Hello there" in page.regions["chat"]


def test_a_table_that_was_kept_with_no_name_is_known_by_its_code(party):
    table = switch(party(people=[person("Ann", is_guest=True)]))
    keepers.keep(table.code, table.host.pk)
    switch(table, on=False)
    call_command("keeper_links", stdout=(printed := StringIO()))
    assert f"  {table.code}, kept by Ann: " in printed.getvalue()


def test_it_does_not_change_during_a_match(party):
    table = switch(party()).start()
    with refused(table, "rules_frozen"):
        switch(table, on=False)


def test_a_record_that_is_given_back_keeps_the_name_that_was_put_aside(party):
    table = party(people=[person("Ann"), person("Ben", is_guest=True)])
    keepers.keep(table.code, table.host.pk, "Class 4")
    record = switch(table.start().finish()).member(table.users[1])
    membership.leave(table.code, table.users[1].pk)
    membership.join(table.code, again := person("Abeto", is_guest=True), "Abeto", "owl")
    seat_requests.ask(table.code, again.pk, record.number)
    seat_requests.agree(table.code, table.host.pk, SeatRequest.objects.get().pk)
    assert switch(table, on=False).member(again).name == "Ben"


@pytest.mark.parametrize("option", [{"is_public": True}, {"call_link": LINK}])
def test_it_cannot_be_listed_or_given_a_link(party, option):
    table = switch(party())
    with refused(table, "family_table"):
        hosting.configure(table.code, table.host.pk, {}, **option)


def test_it_is_opened_from_the_home_page(client, db):
    fields = {"game": "bear-game", "name": "Ms Rude", "family": "on"}
    assert "cannot be listed" in client.post("/tables/new/", fields | {"is_public": "on"}).text
    page = client.post("/tables/new/", fields, follow=True)
    assert "Family table" in page.text
    assert "Your name at this table is" in page.text
    assert is_listed(Member.objects.get().name)


def test_the_settings_form_switches_it_and_a_post_that_omits_it_does_not(party):
    table = party(options={"is_public": True})
    host, path = signed_in(table.host), f"/t/{table.code}/settings/"
    assert host.post(path, FormValues(host.get(path).text).values | {"family": "on"}).status_code == 204
    assert (table.lobby.family, table.lobby.is_public) == (True, False)
    shown = FormValues(host.get(path).text).values
    del shown["family"]
    assert host.post(path, {name: shown[name] for name in shown if "initial-" not in name}).status_code == 204
    assert table.lobby.family
    assert host.post(path, shown).status_code == 204
    assert not table.lobby.family


def test_a_preset_keeps_it_and_never_undoes_it(party):
    table = party()
    host, admin = signed_in(table.host), f"/host/games/lobby/{table.lobby.pk}"
    host.post(f"{admin}/keep-rules/", {"name": "Adults"})
    switch(table)
    host.post(f"{admin}/keep-rules/", {"name": "Class"})
    adults, for_class = SavedPreset.objects.all()
    host.post(f"{admin}/do/use-preset/", {"saved": adults.pk})
    assert table.lobby.family
    switch(table, on=False)
    host.post(f"{admin}/do/use-preset/", {"saved": for_class.pk})
    assert table.lobby.family
    path = f"/host/games/lobby/add/?saved={for_class.pk}"
    host.post(path, FormValues(host.get(path).text).values)
    assert list(Lobby.objects.values_list("family", flat=True)) == [True, True]


def test_a_kept_table_is_still_one_on_its_next_night(party):
    table = switch(party(people=[person("Ann"), person("Ben", is_guest=True)]))
    keepers.keep(table.code, table.host.pk)
    game_nights.plan(table.code, table.host.pk, date(2030, 1, 5), time(19), "UTC", weekly=True)
    with write_table(table.code) as working:
        keepers.rest(working)
    newcomer, path = Client(), f"/t/{table.code}/night/"
    chosen = offered(newcomer.get(path))[1]
    newcomer.post(path, {"on": "1", "name": chosen})
    assert table.lobby.family
    assert offered(newcomer.get(f"/t/{table.code}/"))[0] == names(table)[-1] == chosen
    assert "Your name at this table is" in Client().post(path, {"on": "1", "name": chosen}, follow=True).text
    assert "SUMMARY:Game night" in newcomer.get(f"/t/{table.code}/night.ics").text
    assert names(table)[1] in Client().get(f"/t/{table.code}/ask/").text


@pytest.mark.parametrize("name", ["Rude", "acorn", "Acorn 69", "Acorn 2", "Acorn Bagel"])
def test_only_a_name_from_a_list_can_be_chosen(party, name):
    table = switch(party("bear-game", narrator="person"))
    page = Client().post(f"/t/{table.code}/", {"name": name})
    assert "choose one of the names on offer" in page.text
    assert len(set(offered(page)) - set(names(table))) == 6
    with refused(table, "family_table"):
        membership.rename(table.code, table.host.pk, name, "")
    with refused(table, "family_table"):
        hosting.add_deviceless(table.code, table.host.pk, name)


@pytest.mark.parametrize("language", OFFERED.values(), ids=OFFERED)
def test_each_language_offers_its_own_names_and_they_are_valid_anywhere(party, language):
    table = switch(party())
    page = Client().get(f"/t/{table.code}/", headers={"Accept-Language": language.code})
    assert set(offered(page)) <= set(language.names)
    Client().post(f"/t/{table.code}/", {"name": offered(page)[0]})
    assert names(table)[-1] == offered(page)[0]


def test_two_who_choose_one_name_both_get_in(party):
    table = switch(party())
    page = Client().post(f"/t/{table.code}/", {"name": names(table)[0]}, follow=True)
    assert len(set(names(table))) == 3
    assert "Your name at this table is" in page.text


def test_a_crowd_larger_than_the_list_is_numbered_by_the_site(party):
    table = party(people=1)
    crowd = len(OFFERED["en"].names) + 2
    Member.objects.bulk_create(
        Member(lobby=table.lobby, number=n, name=f"Rude {n}", name_key=f"rude {n}", place="spectator")
        for n in range(2, crowd + 1)
    )
    given = set(names(switch(table)))
    assert len(given) == crowd
    assert all(map(is_suggested, given))
    assert {name.partition(" ")[2] for name in given} == {"", "2"}


def test_an_account_keeps_its_name_and_the_table_never_gets_it(party):
    table, child = switch(party(people=1)), person("Real Name")
    signed_in(child).post(f"/t/{table.code}/", {"name": "Abeto"})
    child.refresh_from_db()
    assert child.display_name == "Real Name"
    update_profile(child, display_name="Rude")
    assert table.member(child).name == "Abeto"
    delete_account(child)
    assert not Member.objects.filter(typed_name="Rude").exists()


def test_whoever_left_a_match_gets_back_in_from_the_home_page(party):
    table = switch(party()).start()
    child, name = table.users[1], names(table)[1]
    membership.leave(table.code, child.pk)
    assert signed_in(child).post(f"/t/{table.code}/", {"name": child.display_name}).status_code == 302
    assert (table.member(child).place, table.member(child).name) == ("player", name)


def test_an_evening_that_began_before_the_switch_shows_no_old_name(party):
    table = party(people=3).start().finish()
    earlier = table.match
    earlier.outcome = "escaped"  # a headline that names its winner
    earlier.save()
    earlier.players.filter(seat=2).update(won=True)
    membership.leave(table.code, table.users[2].pk)
    host, path = signed_in(table.host), table.lobby.evening.get_absolute_url()
    old = rf">(Ann|Ben|Cy)<|{earlier.public_id}"

    def shows_the_old():
        return re.search(old, host.get(path).text.partition("<main")[2])  # the header has the reader's own name

    assert shows_the_old()
    switch(table).start().finish()
    assert not shows_the_old()
    hosting.close(table.code, table.host.pk)
    Lobby.objects.all().delete()
    assert not shows_the_old()


def test_a_seed_value_is_shown_only_as_its_hash(party):
    table = party()
    membership.contribute(table.code, table.host.pk, "b00b1e55")
    assert switch(table).start().match.contributions == [commitment("b00b1e55"), ""]


def test_talk_is_by_taps_and_a_socket_carries_no_word(party):
    table = switch(party("bear-game", people=4)).start().reach("discussion")
    ann, ben = table.users[:2]
    for channel in ("table", "ghosts", "sighted", "spectators"):
        with refused(table, "family_table"):
            table.say(ann, "Hello", channel)
    frame = {"step": table.step.number, "text": "rude", "option": "rude", "target": 1}
    with refused(table, "not_allowed"):
        play.make_move(table.code, ann.pk, read_move(frame | {"kind": "say"}))
    play.make_move(table.code, ann.pk, read_move(frame | {"kind": "defend"}))
    assert "option" not in table.match.log.last().command

    assert "just a hunch" not in table.page(ben)["panel"]
    table.move(ann, "ask", target=1, option="why")
    assert 'value="false_claim"' in table.page(ben)["panel"]
    table.move(ben, "accuse", target=2, option="false_claim")
    assert re.search("do not believe their claim|does not add up", table.page(ann)["chat"])
    assert not re.search(r'Chat, or|name="text"', "".join(table.page(ann).values()))
    assert table.state.aloud  # so no bot holds silence against anyone
