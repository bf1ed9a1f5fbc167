import re
from datetime import timedelta
from itertools import product

import pytest
from django.urls import reverse

from games.models import Lobby, Match
from games.registry import DEFINITIONS
from tests.support import tables
from tests.support.routes import routes


@pytest.fixture
def signed_in(db):
    return tables.signed_in


def table_url(table, page="change", *more):
    return reverse(f"host:games_lobby_{page}", args=[table.lobby.pk, *more])


def filled(lobby, **changes):
    """What a browser sends from a table's settings form, with some fields changed."""
    values = DEFINITIONS[lobby.game].form(instance=lobby).initial | {"editable": 1} | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}


def every_url(site, **values):
    """Each of an admin site's routes, with every combination of the `values` given for its parameters."""
    root = reverse(f"{site.name}:index")
    for template, parameters in routes(site.get_urls()):
        for combination in product(*(values[name] for name in parameters)):
            yield root + template % dict(zip(parameters, combination, strict=True))


def seen(response):
    """All that a response tells its reader, less the CSRF token and the form's key, which differ every time."""
    text = re.sub(r'name="(csrfmiddlewaretoken|once)" value="\w+"', "", response.text)
    return response.status_code, response.headers.get("Location"), response.headers.get("HX-Redirect"), text


def change_every_secret(table):
    """Deal the roles one seat on, and alter the seed, the night's moves and each count of them."""
    match = table.match
    roles = list(match.players.values_list("role", flat=True))
    for seat, role in enumerate(roles[1:] + roles[:1]):
        match.players.filter(seat=seat).update(role=role)
    match.log.create(number=match.log_length, step=1, events=[], is_public=False, table_version=9000)
    Match.objects.filter(pk=match.pk).update(
        secret="f" * 64,
        contributions=["abcdef12"],
        state={**match.state, "roles": roles[1:] + roles[:1]},
        log_length=match.log_length + 1,
        wake_at=match.wake_at + timedelta(seconds=1),
        bots_at=match.wake_at,
    )
    Lobby.objects.filter(code=table.code).update(version=9000, next_secret="e" * 64)


@pytest.fixture
def night(party):
    """The Bear Game in its first night, with a ghost, and with a victim chosen. The host is alive."""
    table = party("bear-game", people=7).start().reach("vote")
    table.ghost = next(user for user in table.with_role("human") if user != table.host)
    table.vote_out(table.ghost)
    table.reach("bears")
    table.move(table.with_role("bear")[0], "point", target=table.player(table.with_role("guru")[0]).seat)
    return table
