"""accounts/adapter.py overrides a private method of allauth's, which names the count of wrong passwords."""

from tests.support.tables import person


def test_guesses_are_counted_together_whatever_port_the_host_header_names(client, db):
    name = person("Ann").username
    guess = {"login": name, "password": "wrong"}
    pages = [client.post("/accounts/login/", guess, headers={"Host": f"localhost:{8000 + n}"}) for n in range(7)]
    assert ["Too many failed login attempts" in page.text for page in (pages[0], pages[-1])] == [False, True]
