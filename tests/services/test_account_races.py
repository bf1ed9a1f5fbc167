"""One tab signs in, deletes the account or is banned, while another buys, joins or starts games."""

from functools import partial

import pytest

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account
from games.models import LedgerEntry, Lobby, Member, Wallet
from tests.services.test_races import at_once
from tests.support.tables import person, signed_in

ROUNDS = 4
ENDINGS = {
    "signs in": lambda guest: merge_guest(guest, person("Account")),
    "is deleted": delete_account,
    "is banned": lambda guest: guest.ban("Spam"),
}


def requests_at(table):
    return [
        ("/play/", {"game": "bear-rush"}),
        ("/tables/new/", {"game": "bear-game"}),
        ("/store/", {"count": 1, "key": "once"}),
        (f"/t/{table.code}/", {"name": "Gil"}),
        (f"/t/{table.code}/screen/", {}),
        ("/accounts/language/", {"language": "es"}),
    ]


def assert_no_orphan():
    assert not Lobby.objects.exclude(status="closed").exclude(host__is_active=True).exists()
    assert not Member.objects.filter(kind="person").exclude(place="gone").exclude(user__is_active=True).exists()
    assert sum(LedgerEntry.objects.values_list("honey", flat=True)) == sum(w.honey for w in Wallet.objects.all())


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_request_whose_user_went_after_it_began_is_told_so(party, monkeypatch, ending):
    table = party(people=1)
    # The middleware calls this once it has read the user, and before the view runs.
    monkeypatch.setattr(User, "mark_seen", lambda user: ENDINGS[ending](User.objects.get(pk=user.pk)))
    pages = [signed_in(person("Gil", is_guest=True)).post(*request) for request in requests_at(table)]
    told = "This account is banned" if ending == "is banned" else "in another tab just now"
    assert [told in page.text for page in pages] == [True] * 5 + [ending != "is banned"]
    assert_no_orphan()


@pytest.mark.races
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("ending", ENDINGS)
def test_no_error_and_no_table_without_a_host(party, ending):
    statuses = set()

    def post(tab, *request):
        statuses.add(tab.post(*request).status_code)

    for _ in range(ROUNDS):
        guest, table = person("Gil", is_guest=True), party(people=1)
        shared = party(people=[table.host, guest])
        posts = [partial(post, signed_in(guest), *request) for request in requests_at(table)]
        posts.append(partial(post, signed_in(guest), f"/t/{shared.code}/rename/", {"name": "Captain"}))
        at_once(*posts, shared.start, partial(ENDINGS[ending], guest))
        assert_no_orphan()
    assert statuses <= {204, 302, 403, 409}
