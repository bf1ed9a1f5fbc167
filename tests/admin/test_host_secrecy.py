"""Every route of the host admin, read from its URL patterns so that a new one is walked too."""

import pytest
from django.conf import settings
from django.db import transaction

from games.admin.host.controls import CONTROLS
from games.admin.host.site import host_site
from games.models import Member, SavedPreset
from games.services.lobby.presets import save_preset
from tests.admin.conftest import change_every_secret, every_url, filled, seen
from tests.support.tables import person, stored, writes

PROBES = [
    "match__state__contains=bear",
    "match__state__roles__0=bear",
    "match__players__role=bear&match__players__seat=0",
    "match__log_length__gt=3",
    "match__secret__startswith=f",
    "next_secret__startswith=e",
    "version__gte=9000",
    "host__isnull=False",
    "owner__isnull=False",
    "status__exact=playing",
    "status__exact=%00",
    "_facets=1",
    "o=-1.2.3.4.5.6.7.8.9",
    "q=bear",
    "q=%00",
    "all=&e=1&p=9",
    "_popup=1&_to_field=next_secret",
]


def keep_preset(table, name):
    save_preset(table.host.pk, table.lobby.game, name, table.lobby.game_settings())
    return SavedPreset.objects.get(name=name)


def walk(client, tables, preset, lobby):
    """GET and POST everything, aimed at `lobby` and `preset`. Yields each answer and whether it changed them."""
    aim = {"member": 2, "on": 1, "count": 1, "level": "easy", "name": "Mine", "saved": preset.pk}
    fields = filled(lobby, size=20, **aim, action="delete_selected", _selected_action=lobby.pk, index=0, post="yes")
    urls = list(every_url(host_site, object_id={lobby.pk, preset.pk}, action=CONTROLS, app_label=["games"]))
    assert f"/host/games/lobby/{lobby.pk}/do/close/" in urls
    sourced = [url for url in urls if url.endswith(("/add/", "/odds/"))]
    urls += [f"{url}?{source}" for url in sourced for source in (f"table={lobby.pk}", f"saved={preset.pk}")]
    lists = ("/host/games/lobby/", "/host/games/savedpreset/")
    requests = [(url, data) for url in urls for data in (None, fields)]
    requests += [(f"{url}?{probe}", None) for url in lists for probe in PROBES]

    def rows():
        return [stored(table)[:-1] for table in tables], list(SavedPreset.objects.filter(pk=preset.pk).values())

    before = rows()
    for url, data in requests:
        with transaction.atomic(), writes() as written:
            client.cookies.pop(settings.MESSAGE_COOKIE_NAME, None)
            response = client.get(url) if data is None else client.post(url, data)
            assert response.status_code < 500, url
            yield url, response, bool(written) and rows() != before
            transaction.set_rollback(True)


@pytest.mark.parametrize("running", [False, True])
def test_another_host_sees_and_changes_nothing(party, night, signed_in, running):
    """Not even one who is a superuser, and a guest at the table."""
    other = person("Zoe", is_staff=True, is_superuser=True)
    target = night if running else party(people=[night.host, night.ghost])
    target.join(other, "spectator")
    party(people=[other])
    preset = keep_preset(target, "Hidden recipe")
    theirs = [target.code, preset.name, target.lobby.next_secret, night.match.secret]
    theirs += [f">{user.display_name}<" for user in target.users]
    for url, response, changed in walk(signed_in(other), [target], preset, target.lobby):
        assert not changed, url
        assert not [secret for secret in theirs if secret in str(seen(response))], url


def test_a_playing_host_learns_no_secret(party, night, signed_in):
    """Every answer is the same when every secret is different, and only the powers that a match allows do anything."""
    elsewhere = party(people=[person("Zoe")])
    preset, client = keep_preset(elsewhere, "Hidden recipe"), signed_in(night.host)

    def answers():
        pages, acted = [], set()
        for url, response, changed in walk(client, [night, elsewhere], preset, night.lobby):
            # A new table's id is not always used again after a rollback.
            pages.append(
                (url, response.status_code if "/add/" in url and response.status_code == 302 else seen(response))
            )
            if changed:
                acted.add(url.split("/")[-2])
        return pages, acted

    pages, acted = answers()
    assert acted == {"live", "remove", "ban", "mute", "hand-over", "pause", "lock", "new-code", "hide-code"}
    assert night.code in str(pages)
    for secret in (night.match.secret, night.lobby.next_secret, elsewhere.code, preset.name):
        assert secret not in str(pages)
    change_every_secret(night)
    Member.objects.filter(user=night.users[3]).update(presence="away")
    assert answers()[0] == pages


def test_a_visitor_with_no_session_is_shown_the_way_in(night, client):
    before = stored(night)
    for url in every_url(host_site, object_id=[night.lobby.pk], action=["close"], app_label=["games"]):
        if url not in ("/host/login/", "/host/logout/", "/host/games/"):
            assert client.get(url).url == client.post(url).url == f"/host/login/?next={url}"
    assert stored(night) == before
