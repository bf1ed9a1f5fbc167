import pytest

from accounts.models import User
from games.models import Wallet


@pytest.mark.parametrize("count", ["", " ", "two", "1.5", "1,5", "0", "-1", "51", "1e1", "2\0", "²", "9" * 5000])
def test_a_bad_amount_is_refused_in_plain_words_and_changes_nothing(client, db, count):
    response = client.post("/store/", {"count": count})
    assert response.status_code == 409
    assert response.context["error"] == "Type how many dice to buy: a whole number from 1 to 50."
    assert not User.objects.exists()


@pytest.mark.parametrize("count", [" 3 ", "\N{FULLWIDTH DIGIT THREE}", "\N{DEVANAGARI DIGIT THREE}"])
def test_an_amount_is_read_in_any_script(client, db, count):
    client.post("/store/", {"count": count})
    assert Wallet.objects.get().dice == 3
