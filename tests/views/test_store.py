import pytest

from accounts.models import User
from games.models import StoreTerms, Wallet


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


def test_a_visitor_gets_the_animal_that_they_saw_the_hat_on(client, db):
    animal = client.get("/store/").context["animal"]
    page = client.post("/store/", {"buy": "acorn", "avatar": animal}, follow=True)
    assert User.objects.get().avatar == animal
    for text in (f"hatted/{animal}-top.svg", "Your hat is now: Acorn cap.", "Bought a hat: Acorn cap", "Take off"):
        assert text in page.text
    assert "Take off" not in client.post("/store/", {"wear": ""}, follow=True).text


@pytest.mark.parametrize(
    ("posted", "reason"),
    [
        ({"buy": "party"}, "That costs 101 honey, and you have 100."),
        ({"wear": "top"}, "Buy that hat before you wear it."),
        ({"buy": "bowler"}, ""),
    ],
)
def test_a_hat_is_refused_once_and_beside_the_hats(client, db, posted, reason):
    StoreTerms(id=1, hat_party=101).save()
    page = client.post("/store/", posted)
    assert page.status_code == 409
    assert reason in page.text and page.text.count('class="notice bad"') == 1 and "buy-error" not in page.text
    assert not Wallet.objects.exclude(honey=100, hat="").exists()
