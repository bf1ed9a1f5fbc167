import pytest
from django.test import Client

from tests.support.tables import signed_in

ADDRESS = "/accounts/reading/"


def loaded(page):
    return {file for file in ("larger-text.css", "read-card.js") if file in page.text}


def test_each_aid_is_sent_only_to_the_browser_that_chose_it(party):
    table = party("bear-game")
    browser, address = signed_in(table.host), f"/t/{table.code}/"

    def choose(**change):
        return loaded(browser.post(ADDRESS, {"next": address, **change}, follow=True))

    assert loaded(browser.get(address)) == set()
    assert choose(on="large") == choose(on=" Large") == {"larger-text.css"}
    assert choose(on="aloud") == {"larger-text.css", "read-card.js"}
    assert loaded(browser.get("/rules/")) == {"larger-text.css"}
    assert loaded(signed_in(table.host).get(address)) == set()
    assert choose(off="large") == {"read-card.js"}
    assert choose(off="aloud") == set()


@pytest.mark.parametrize("posted", [{}, {"on": "huge"}, {"on": "large", "off": ""}])
def test_an_unknown_aid_is_refused(db, posted):
    answer = Client().post(ADDRESS, posted)
    assert (answer.status_code, "Choose larger text or reading aloud." in answer.text) == (400, True)
