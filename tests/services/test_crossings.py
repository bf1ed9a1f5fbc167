"""Where two features of a table meet."""

from datetime import date, time

import pytest
from django.test import Client
from django.urls import reverse

from games import tasks
from games.services.kept import game_nights, keepers
from games.services.lobby import hosting, membership
from games.services.seats import invitations, seat_links, seat_requests
from tests.support import staging
from tests.support.tables import person, signed_in


def guest(name):
    return person(name, is_guest=True)


@pytest.fixture
def rested(party):
    """Ann keeps it. She, Benedict and Cy are guests, and played one private race a week ago."""
    table = party(people=[guest("Ann"), guest("Benedict"), guest("Cy")], end_line=300)
    keepers.keep(table.code, table.host.pk, "Fridays")
    staging.play_until(table.start().code, "state.over")
    table.wait(7 * 24 * 3600)
    tasks.check_absences()
    return table


@pytest.mark.parametrize("banned", [True, False], ids=["banned", "left"])
def test_an_old_link_to_ones_seat_does_not_give_away_a_new_code(party, banned):
    table = party(people=2)
    ben, member = table.users[1], table.member(table.users[1])
    link = reverse("seat_link", args=[seat_links.new_token(member)])
    if banned:
        hosting.remove(table.code, table.host.pk, member.number, ban=True)
    else:
        membership.leave(table.code, ben.pk)
    table.wait(1)
    code = invitations.change_code(table.code, table.host.pk)
    response = signed_in(ben).get(link, follow=True)
    assert (response.status_code, response.redirect_chain) == (410, [])
    assert code not in response.text


def test_the_home_page_does_not_give_a_new_code_to_someone_who_left_the_match(party):
    table = party(people=3).start()
    ben = table.users[1]
    membership.leave(table.code, ben.pk)
    assert table.code in signed_in(ben).get("/").text
    table.wait(1)
    code = invitations.change_code(table.code, table.host.pk)
    assert code not in signed_in(ben).get("/").text


def test_the_host_admin_offers_a_request_for_a_record_only_to_whoever_can_answer_it(rested):
    table, (ann, ben, cy) = rested, rested.users
    table.join(cy)
    seat_requests.ask(table.code, guest("New").pk, table.member(ben).number)

    def is_offered(user):
        return "Give the seat" in signed_in(user).get(reverse("host:games_lobby_change", args=[table.lobby.pk])).text

    assert not is_offered(cy)
    table.join(ann)
    assert is_offered(ann)
    table.start()
    assert not is_offered(ann)


def test_a_request_for_a_record_does_not_hide_one_for_a_seat(rested):
    table, (ann, _, cy) = rested, rested.users
    table.join(dee := guest("Dee"))
    table.join(cy)
    seat_requests.ask(table.code, guest("New").pk, table.member(ann).number)  # Dee cannot even refuse this
    table.fall_silent(cy)
    seat_requests.ask(table.code, guest("Other").pk, table.member(cy).number)
    assert "Has \u2068Cy\u2069 told you" in "".join(table.page(dee).values())


@pytest.mark.parametrize("route", ["table", "table_night"])
def test_a_table_that_turns_public_names_its_private_regulars_only_to_those_who_have_played(rested, route):
    table, (ann, ben, cy) = rested, rested.users
    address = reverse(route, args=[table.code])
    game_nights.plan(table.code, ann.pk, date(2030, 3, 1), time(20), "UTC", weekly=True)
    game_nights.answer(table.code, ben, True)
    assert "Benedict" in Client().get(address).text
    table.join(ann)
    hosting.configure(table.code, ann.pk, {}, is_public=True)
    game_nights.answer(table.code, stranger := guest("Dee"), True)
    assert "Benedict" not in Client().get(address).text
    assert "Benedict" not in signed_in(stranger).get(address).text
    assert "Benedict" in signed_in(cy).get(address).text


def test_the_home_page_offers_a_seat_that_a_bot_would_give_up(party):
    table = party(people=1, bots=1, options={"is_public": True, "size": 2})
    assert "Watch" not in Client().get(reverse("open_tables")).text
    table.join(person("Ben"))
    assert "Watch" in Client().get(reverse("open_tables")).text
