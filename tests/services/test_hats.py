import re

import pytest
from django.db import transaction
from django.db.models import Sum

from accounts.guests import merge_guest
from accounts.profiles import delete_account
from games.models import LedgerEntry, Member, StoreTerms
from games.services.economy import ledger, shop
from games.services.economy.hats import buy_hat, wear_hat
from games.services.evening import evenings
from games.services.seats import seat_links
from tests.support.tables import balance, person, signed_in

pytestmark = pytest.mark.django_db(transaction=True)  # tables hear of a hat after the commit


def hats_in(html):
    return set(re.findall(r"hatted/\w+-(\w+)\.svg", html))


def hats_at(table, user=None):
    return hats_in("".join(table.page(user or table.host).values()))


def test_a_hat_is_paid_for_once_at_the_price_that_staff_set():
    url, staff = "/admin/games/storeterms/1/change/", signed_in(person("Root", is_staff=True, is_superuser=True))
    staff.post(url, staff.get(url).context["adminform"].form.initial | {"hat_top": 7})
    ann = person("Ann")
    for hat in ("top", "party", "top"):
        buy_hat(ann.pk, hat)
    wallet = shop.wallet_of(ann.pk)
    assert (wallet.honey, wallet.hats(), wallet.hat) == (63, {"top": 7, "party": 30}, "top")


def test_the_lobby_follows_a_hat_on_and_off(party):
    ann = person("Ann")
    buy_hat(ann.pk, "party")
    table = party(people=[person("Ben"), ann])
    assert hats_at(table) == {"party"}
    wear_hat(ann.pk, "")
    assert hats_at(table) == set()
    wear_hat(ann.pk, "party")
    assert hats_at(table) == {"party"}


def test_a_match_and_its_story_and_podium_keep_the_hat_that_it_began_with(party, game_key):
    table = party(game_key, people=5)
    ann = table.host
    buy_hat(ann.pk, "party")
    version = table.start().lobby.version
    buy_hat(ann.pk, "acorn")
    assert table.lobby.version == version
    table.join(person("Late"), "spectator")  # any write would do
    assert (table.member(ann).hat, table.player(ann).hat) == ("party", "party")
    table.finish()
    assert (table.member(ann).hat, table.player(ann).hat) == ("acorn", "party")
    evenings.end_evening(table.code, ann.pk)
    for path in (f"/matches/{table.match.public_id}/", table.lobby.evenings.get().get_absolute_url()):
        assert hats_in(signed_in(ann).get(path).text) == {"party"}
    assert table.start().player(ann).hat == "acorn"


def test_a_moved_seat_wears_its_hat_until_the_match_ends(party):
    table = party()
    ben, taker = table.users[1], person("New", is_guest=True)
    buy_hat(ben.pk, "party")
    seat_links.use(seat_links.new_token(table.start().member(ben)), taker.pk)
    assert hats_at(table) == {"party"}
    assert hats_at(table.finish().start()) == set()
    assert [shop.wallet_of(user.pk).hats() for user in (ben, taker)] == [{"party": 30}, {}]


@pytest.mark.parametrize("finished", [False, True])
def test_a_deleted_accounts_hat_goes_with_its_name(party, finished):
    table = party(people=3)
    ben = table.users[1]
    buy_hat(ben.pk, "party")
    table.start()
    if finished:
        table.finish()
    assert hats_at(table) == {"party"}
    delete_account(ben)
    assert hats_at(table) == set()
    assert not Member.objects.exclude(hat="").exists()


@pytest.mark.parametrize(
    ("own", "guests", "earned", "honey", "kept", "worn"),
    [
        ([], ["party", "acorn"], 0, 30, {"party", "acorn"}, "acorn"),
        (["party"], ["party"], 0, 70, {"party"}, "party"),
        (["toadstool"], ["flowers"], 0, 0, {"toadstool"}, "toadstool"),
        (["toadstool"], ["flowers"], 85, 5, {"toadstool", "flowers"}, "toadstool"),
        (["bobble"], ["party", "acorn"], 0, 10, {"bobble", "acorn"}, "bobble"),
    ],
)
def test_a_guests_hats_come_along_as_far_as_one_welcome_gift_pays(own, guests, earned, honey, kept, worn):
    ann, guest = person("Ann"), person("Guest", is_guest=True)
    with transaction.atomic():
        ledger.book(shop.wallet_of(guest.pk), LedgerEntry.Reason.PAYOUT, "match", honey=earned)
    for user, bought in ((ann, own), (guest, guests)):
        for hat in bought:
            buy_hat(user.pk, hat)
    StoreTerms(id=1, hat_party=99, hat_acorn=1).save()  # what was paid counts, not today's price
    merge_guest(guest, ann)
    wallet = shop.wallet_of(ann.pk)
    assert (balance(ann), set(wallet.hats()), wallet.hat) == ((honey, 0), kept, worn)
    assert wallet.ledger.aggregate(sum=Sum("honey"))["sum"] == honey


def test_a_guest_who_signs_in_at_a_table_still_wears_their_hat(party):
    ann, guest = person("Ann"), person("Guest", is_guest=True)
    buy_hat(guest.pk, "party")
    table = party(people=[guest])
    merge_guest(guest, ann)
    assert table.member(ann).hat == "party"
