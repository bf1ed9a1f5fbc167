"""Released addresses keep their names and still answer."""

import json

import pytest
from django.urls import resolve, reverse

from games.routing import websocket_urlpatterns
from tests.released.releases import promised


def test_every_route_reverses_and_resolves_as_it_did():
    for line in promised("routes"):
        path, name, arguments = line.split(" ", 2)
        found = resolve(path)
        assert "url" not in found.kwargs, f"{path} falls to the admin's catch-all"
        if name != "-":
            assert reverse(name, kwargs=json.loads(arguments)) == path


@pytest.mark.parametrize("action", promised("actions"))
def test_a_member_is_answered_for_every_action(party, client, action):
    table = party()
    client.force_login(table.host)
    # With no fields, many are refused: but by the table, which says why.
    response = client.post(f"/t/{table.code}/{action}/")
    assert response.status_code in (200, 204, 302) or (response.status_code == 409 and response["X-Refusal"])


def test_an_action_that_never_was_is_not_found(party, client):
    table = party()
    client.force_login(table.host)
    assert client.post(f"/t/{table.code}/hibernate/").status_code == 404


def test_the_socket_is_where_it_was():
    found = [route.resolve("t/ABC234/socket/") for route in websocket_urlpatterns]
    assert [match.kwargs for match in found if match] == [{"code": "ABC234"}]
