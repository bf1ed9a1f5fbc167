import pytest
from django.test import Client
from django.urls import reverse

from games.forms.registry import SETTINGS_FORMS


@pytest.fixture
def signed_in(db):
    def client_of(user):
        client = Client()
        client.force_login(user)
        return client

    return client_of


def table_url(table, page="change", *more):
    return reverse(f"host:games_lobby_{page}", args=[table.lobby.pk, *more])


def filled(lobby, **changes):
    """What a browser sends from a table's settings form, with some fields changed."""
    values = SETTINGS_FORMS[lobby.game](instance=lobby).initial | {"editable": 1} | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}
