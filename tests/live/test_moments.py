"""Which pages are sent the big moments, and what those show."""

import re

from games.presenters.bear_game.moments import moments
from games.presenters.engines import render_fragment
from games.rules.contract import Event
from games.services.evening import evenings
from games.services.lobby import membership
from games.services.match import bot_moves, play
from games.snapshots.types import Seat
from tests.support.pages import MOMENT
from tests.support.tables import person, signed_in

SEATS = [Seat(number, name, "fox", "person") for number, name in enumerate(("Ann", "<b>Ben", "Cy", "Dee"))]


def drawn(kind, **data):
    (moment,) = moments([Event(kind, data)], SEATS)
    return render_fragment(moment)


def test_each_plays_once_and_a_latecomer_skips_what_it_missed(party, audience):
    table = party("bear-game", people=6)
    watching = audience(table.code)
    first = watching.open(table.host)
    table.start().vote_out(table.users[table.state.cast.roles.index("human")])
    late = watching.open(table.users[1])
    table.reach("discussion")
    assert first.moments == ["bg-deal", "bg-count", "bg-leaving", "bg-dawn"]
    assert late.moments == ["bg-dawn"]


def test_a_phone_in_a_living_room_leaves_them_to_the_tv(party, audience):
    table = party("bear-game", people=5, options={"living_room": True})
    membership.join_as_screen(table.code, viewer := person("TV"))
    watching = audience(table.code)
    phone, tv = watching.open(table.host), watching.open(viewer, screen=True)
    table.start()
    assert (phone.moments, tv.moments) == ([], ["bg-deal"])
    assert 'data-tv="room"' in phone.regions["banner"]


def test_a_skipped_race_has_none_and_the_evening_has_one_winner(party, audience, monkeypatch):
    monkeypatch.setattr(bot_moves, "SKIP_BATCH", 1)
    table = party("bear-rush", people=1, bots=3)
    membership.change_place(table.code, table.host.pk, "spectator")
    page = audience(table.code).open(table.host)
    table.start()
    play.skip_to_result(table.code, table.host.pk)
    table.wake_until(lambda: table.lobby.status == "finished")
    assert len({racer.eaten_in for racer in table.state.racers}) > 1  # so someone was eaten before the last move
    assert len(page.moments) == 1
    page.moments.clear()
    evenings.end_evening(table.code, table.host.pk)
    evenings.give_awards()
    assert page.moments == ["triumph"]


class Poller:
    def __init__(self, user, address):
        self.client, self.address, self.bookmark = signed_in(user), address, "null"

    def moments(self):
        response = self.client.get(self.address, headers={"Bookmark": self.bookmark})
        self.bookmark = response["Bookmark"]
        return MOMENT.findall(response.text)


def test_a_page_that_polls_gets_each_once_and_learns_of_no_secret_move(party):
    table = party("bear-game", people=6, options={"living_room": True})
    tv, phone = (Poller(table.host, f"/t/{table.code}/live/{query}") for query in ("?screen", ""))
    assert (tv.moments(), phone.moments()) == ([], [])
    table.start()
    assert (tv.moments(), tv.moments(), phone.moments()) == (["bg-deal"], [], [])
    roles = table.state.cast.roles
    table.vote_out(table.users[roles.index("human")])
    assert tv.moments() == ["bg-count", "bg-leaving"]
    at_nightfall = tv.bookmark
    table.move(table.users[roles.index("bear")], "point", target=roles.index("guru"))
    assert (tv.moments(), tv.bookmark) == ([], at_nightfall)
    table.reach("discussion")
    assert (tv.moments(), Poller(table.host, tv.address).moments()) == (["bg-dawn"], [])


def test_a_page_that_polls_gets_the_podium_once_and_no_old_moment_after_it(party):
    table = party("bear-rush", people=1, bots=3)
    membership.change_place(table.code, table.host.pk, "spectator")
    table.start().wake_until(lambda: table.lobby.status == "finished")
    page = Poller(table.host, f"/t/{table.code}/live/")
    assert page.moments() == []
    evenings.end_evening(table.code, table.host.pk)
    assert (page.moments(), page.moments()) == (["triumph"], [])
    table.start()
    assert page.moments() == []


def test_every_ballot_lands_and_the_accused_gets_the_last():
    piles = drawn("final_words", seat=1, tally=[[1, 3], [3, 1]]).split('<div class="bg-pile')[1:]
    assert [re.findall(r'data-order="(\d)"', pile) for pile in piles] == [["0", "2", "3"], ["1"]]
    assert [pile.startswith(" is-lit") for pile in piles] == [True, False]
    assert "&lt;b&gt;Ben" in piles[0]


def test_the_bears_turn_last():
    html = drawn("game_over", outcome="humans", roles=["bear", "human", "guru", "healer"])
    turns = dict(re.findall(r'data-order="(\d)" data-card="role-(\w+)"', html))
    assert [turns[turn] for turn in "0123"] == ["human", "healer", "guru", "bear"]


def test_paw_prints_stop_at_the_victims_tent_or_pass_on():
    grim, quiet = drawn("morning", killed=0), drawn("morning", killed=None)
    assert "Ann</bdi> was killed" in grim and "avatar" in grim
    assert "Nobody was killed" in quiet and "avatar" not in quiet
    assert grim.count("<i ") < quiet.count("<i ")
