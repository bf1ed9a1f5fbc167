"""A write saves and announces what changed, with no help from the service that made it."""

import pytest
from django.utils import timezone
from msgspec.structs import replace

from games.services.lobby import hosting, membership
from games.services.match import play
from games.services.seats import presence
from games.services.table.store import write_table
from games.snapshots.reading import read_table
from games.snapshots.table import Change
from games.snapshots.updates import Reread, table_updated
from tests.support.tables import person


@pytest.fixture
def updates():
    heard = []

    def hear(update, **kwargs):
        heard.append(type(update))

    table_updated.connect(hear)
    yield heard
    table_updated.disconnect(hear)


@pytest.fixture
def table(party):
    return party(people=2).start()


ASSIGNMENTS = {
    "the table": (lambda table: setattr(table.lobby, "is_public", True), Reread),
    "a setting, in place": (lambda table: table.lobby.settings.update(end_line=400), Reread),
    "a name": (lambda table: setattr(table.members[1], "name", "Benjamin"), Reread),
    "a member": (lambda table: setattr(table.members[1], "muted", True), Change),
    "a player": (lambda table: setattr(table.players[1], "auto", True), Change),
    "the match": (lambda table: setattr(table.match, "skipping", True), Change),
}


@pytest.mark.parametrize("what", ASSIGNMENTS)
def test_a_plain_assignment_is_saved_and_reaches_the_hub(table, audience, updates, what):
    assign, kind = ASSIGNMENTS[what]
    watching, before = audience(table.code), read_table(table.code)
    watching.open(table.host)
    with write_table(table.code) as locked:
        assign(locked)
    after = read_table(table.code)
    assert replace(after, version=before.version) != before
    assert updates == [kind]
    watching.assert_keeps_what_is_stored()


def test_every_change_raises_the_version_but_a_time_of_last_contact(table, audience):
    version, watching = table.lobby.version, audience(table.code)
    page = watching.open(table.host)
    presence.arrive(table.code, table.on_turn().pk)
    membership.contribute(table.code, table.host.pk, "abcdef12")
    assert (table.lobby.version > version, len(page.frames)) == (True, 1)
    watching.assert_keeps_what_is_stored()

    version = table.lobby.version
    table.wait(1)
    presence.arrive(table.code, table.on_turn().pk)
    assert (table.member(table.on_turn()).last_seen, table.lobby.version) == (timezone.now(), version)


def test_hubs_read_nothing_for_what_people_do_all_evening(party, audience, updates):
    table = party(people=3)
    watching = audience(table.code)
    watching.open(table.host)
    ann, ben, cy = (user.pk for user in table.users)

    def carried(write, *arguments):
        updates.clear()
        write(*arguments)
        watching.assert_keeps_what_is_stored()
        return updates == [Change]

    assert carried(membership.set_ready, table.code, ben, True)
    assert carried(membership.join, table.code, person("Dee"), "Dee", "owl", "spectator")
    table.start()
    assert carried(hosting.set_muted, table.code, ann, 2, True)
    assert carried(play.set_auto, table.code, ben, True)
    assert carried(hosting.set_paused, table.code, ann, True)
    assert carried(hosting.set_paused, table.code, ann, False)
    assert carried(table.fall_silent, table.users[2])
    assert carried(membership.leave, table.code, cy)


def test_a_push_that_raises_does_not_fail_the_write_or_its_wake(table, monkeypatch, django_capture_on_commit_callbacks):
    queued = []
    monkeypatch.setattr("games.services.table.store.announce", lambda code, update: 1 / 0)
    monkeypatch.setattr("games.services.table.schedule.queue_task", lambda task, code, at: queued.append(code))
    with django_capture_on_commit_callbacks(execute=True):
        play.set_auto(table.code, table.on_turn().pk, True)
    assert queued == [table.code]
