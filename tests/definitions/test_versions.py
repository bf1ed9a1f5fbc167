"""A match is played, replayed and verified by the rules that it began under."""

from dataclasses import replace

import msgspec
import pytest

from games.presenters.history.archive import record_of
from games.records.check import Mismatch, verify
from games.records.format import UnreadableRecord, read, write
from games.registry import register
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.pieces import Card
from games.rules.bear_rush.risk import risk
from games.rules.bear_rush.settings import Settings
from games.rules.chance import SeededChance
from games.rules.contract import PUBLIC, Seating
from games.services.lobby import hosting
from games.views import long_work
from tests.support.matches import finish, started
from tests.support.tables import person


class OneMoreCard(BearRush):
    version = 2
    deck = (*BearRush.deck, Card.HUNGER)


class OtherChance(BearRush):
    version = 2

    def chance(self, seed, step):
        return SeededChance(seed[::-1], step)


@pytest.fixture(params=[OneMoreCard(), OtherChance()], ids=["one more card", "other chance"])
def upgrade(request, definitions):
    def install():
        race = definitions.pop("bear-rush")
        register(replace(race, rules=request.param, earlier_rules=(race.rules,)))

    return install


def race(name):
    return started("bear-rush", [person(name)], bots=3, preset="fair")


def pages(client, match):
    address = f"/matches/{match.public_id}/"
    moments = (f"{address}replay/?part=1&at={moment}" for moment in range(0, match.log_length, 40))
    return [client.get(path).content for path in (address + "record.json", address + "check/?part=1", *moments)]


def test_a_finished_match_shows_the_same_after_the_rules_change(db, client, upgrade):
    match = finish(race("Ann"))
    before = pages(client, match)
    upgrade()
    long_work._kept.clear()
    assert pages(client, match) == before
    assert verify(record_of(match)) > 0


def test_a_running_match_goes_on_by_its_own_rules_and_the_rematch_by_the_new(db, upgrade):
    unchanged, code = finish(race("Ann")), race("Ben")
    upgrade()
    old = finish(code)
    assert (old.format, old.state) == (1, unchanged.state)

    old.lobby.next_secret = old.secret
    old.lobby.save()
    hosting.start(code, old.lobby.host_id)
    new = finish(code)
    assert (new.format, new.seed) == (2, old.seed)
    assert new.state != old.state
    record = read(write(record_of(new)))
    assert verify(record) > 0
    with pytest.raises(Mismatch):
        verify(msgspec.structs.replace(record, version=1))


def test_a_record_of_newer_rules_asks_for_an_upgrade(db, upgrade, definitions):
    released = definitions["bear-rush"]
    upgrade()
    written = write(record_of(finish(race("Ann"))))
    definitions["bear-rush"] = released
    with pytest.raises(UnreadableRecord, match="version 2, and this release reads up to 1"):
        read(written)


def test_the_risk_of_a_draw_is_that_of_the_races_own_deck():
    state, _ = BearRush().start(Settings(), Seating(1), SeededChance(b"", 0))
    state = msgspec.structs.replace(state, bear=29)
    assert risk(OneMoreCard().view(state, PUBLIC), 0).draw > risk(BearRush().view(state, PUBLIC), 0).draw


def test_a_game_cannot_drop_a_released_version(definitions):
    with pytest.raises(ValueError, match="must keep each version"):
        register(replace(definitions.pop("bear-rush"), rules=OneMoreCard()))
