import pytest
from django.db.models import Sum

from games.models import LedgerEntry, StoreTerms, Wallet
from games.rules.contract import Refusal
from games.services.economy import shop
from games.services.lobby import hosting
from tests.support.tables import balance, person

pytestmark = pytest.mark.django_db


def test_a_purchase_sent_twice_is_one_die_for_one_price():
    ann = person("Ann")
    for _ in range(2):
        shop.buy_dice(ann.pk, 1, "tap")
    assert balance(ann) == (80, 1)


@pytest.mark.parametrize(
    ("count", "reason"), [(6, "costs 120 honey, and you have 100"), (0, "from 1 to"), (-1, "from")]
)
def test_a_purchase_that_cannot_be_made_names_the_cause(count, reason):
    ann = person("Ann")
    shop.wallet_of(ann.pk)
    with pytest.raises(Refusal, match=reason):
        shop.buy_dice(ann.pk, count, "tap")
    assert balance(ann) == (100, 0)


def test_the_ledger_cannot_be_rewritten():
    entry = shop.wallet_of(person("Ann").pk).ledger.get()
    entries = LedgerEntry.objects.all()
    for rewrite in (entry.save, entry.delete, entries.delete, lambda: entries.update(honey=1)):
        with pytest.raises(TypeError, match="append-only"):
            rewrite()


def test_a_race_pays_by_the_staffs_figures_and_the_ledger_adds_up(party):
    StoreTerms(id=1, starting_honey=7, distance_cap=5, race_win=11).save()
    table = party(people=2, preset="custom", energy_cap=1, start=150).start().play_out()
    winner = table.user_in(table.state.winner)
    assert balance(winner) == (7 + 5 + 11, 0)
    assert Wallet.objects.get(user=winner).ledger.aggregate(sum=Sum("honey"))["sum"] == 23


def test_the_bear_game_pays_10_or_30_and_nothing_to_a_removed_player(party):
    table = party("bear-game", people=6, bears=1).start()
    (bear,) = table.with_role("bear")
    removed, winner = [user for user in table.users[1:] if user != bear][:2]
    table.reach("vote")
    for user in table.users:
        table.move(user, "vote", target=table.player(winner if user == bear else bear).seat)
    hosting.remove(table.code, table.host.pk, table.member(removed).number)
    table.play_out()
    assert [balance(user)[0] for user in (winner, bear, removed)] == [130, 110, 100]
