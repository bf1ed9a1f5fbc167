"""A role that lives only in tests/ is dealt, played, narrated and replayed, with no shared file edited."""

import re
from html import unescape
from random import Random

import pytest
from django.contrib.staticfiles import finders

from games.bots.bear_game import hard_bot
from games.bots.bear_game.habits import HABITS, plays
from games.bots.playout import play_out
from games.presenters.bear_game.role_words import WORDS, speaks_for
from games.records.check import verify
from games.records.format import read
from games.rules.bear_game.role import ROLES, register
from games.rules.bear_game.settings import Settings
from games.rules.contract import Seating
from games.services.lobby import hosting
from tests.rules.bear_game.table import GAME
from tests.support.client import FormValues
from tests.support.tables import signed_in
from tests.tiny_role.stargazer import Stargazer, StargazerHabits, StargazerWords

KEY = Stargazer.key


@pytest.fixture(autouse=True)
def stargazer(settings):
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "tests.tiny_role"]  # for its picture
    register(Stargazer)
    speaks_for(KEY)(StargazerWords)
    plays(KEY)(StargazerHabits)
    yield
    for registry in (ROLES, WORDS, HABITS):
        del registry[KEY]


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def page(table, user):
    return signed_in(user).get(f"/t/{table.code}/").text


def post(table, user, kind, **fields):
    response = signed_in(user).post(f"/t/{table.code}/move/", {"kind": kind, "step": table.step.number, **fields})
    assert response.status_code < 300, response.text


def test_it_is_chosen_dealt_played_claimed_verified_replayed_and_told(party, client):
    table = party("bear-game", people=6, bears=1, guru=False, healer=False)
    host, settings_url = signed_in(table.host), f"/t/{table.code}/settings/"
    form = host.get(settings_url).text
    assert "Reads one player's stars each night." in text_of(form)
    assert host.post(settings_url, FormValues(form).values | {"roles": KEY}).status_code < 400
    table.start()
    (gazer,), (bear,), (first_out, other, *_) = map(table.with_role, (KEY, "bear", "human"))
    bears_seat = table.player(bear).seat
    assert "You are the Stargazer" in page(table, gazer)
    assert "art/role-stargazer.svg" in page(table, gazer) and finders.find("art/role-stargazer.svg")

    table.vote_out(first_out)
    table.reach("healer")
    assert "Whose stars do you read?" in page(table, gazer)
    post(table, gazer, "gaze", target=bears_seat)
    table.reach("discussion")
    assert f"Night 1: {bear} has fur." in text_of(page(table, gazer))
    assert f"{bear} has fur" not in text_of(page(table, other))

    assert 'value="claim_stargazer"' in page(table, gazer)
    post(table, gazer, "claim_stargazer", target=bears_seat, option="fur")
    assert f"The stars say that {bear} has fur." in text_of(page(table, other))
    table.vote_out(bear)
    match = table.match
    assert (table.state.outcome, table.player(gazer).role) == ("humans", KEY)

    url = f"/matches/{match.public_id}/"
    record = read(client.get(url + "record.json").content)
    assert verify(record) == match.log.last().step
    story = text_of(client.get(url).text)
    assert f"The Stargazer saw fur on {bear}." in story
    assert f"The stars say that {bear} has fur." in story
    gazed = next(number for number, entry in enumerate(record.log) if entry.command and entry.command.kind == "gaze")
    replayed = text_of(client.get(f"{url}replay/?entry={gazed + 1}").text)
    assert f"The Stargazer reads the stars of {bear}." in replayed
    assert "Stargazer" in text_of(signed_in(gazer).get("/history/").text)


def test_a_person_narrates_it_from_one_phone(party):
    table = party("bear-game", people=1, narrator="person", bears=1, guru=False, healer=False, roles=[KEY])
    narrator = table.host
    for name in ("Ben", "Cy", "Dee", "Eli", "Flo"):
        hosting.add_deviceless(table.code, narrator.pk, name)
    table.start()

    def says(*sentences):
        console = text_of(page(table, narrator))
        assert [sentence for sentence in sentences if sentence not in console] == []

    def advance():
        if table.step.seconds:
            table.wake()
        post(table, narrator, "advance")

    for seat, role in enumerate((KEY, "bear")):
        post(table, narrator, "assign", target=seat, option=role)
    post(table, narrator, "confirm")
    says("Ben is the Stargazer.", "The one I tap now is the Stargazer.", "Tap Ben on the shoulder.")
    advance()
    advance()
    post(table, narrator, "vote", target=4, for_seat=1)
    for _step in ("vote", "final words", "bears"):
        advance()
    says("Stargazer, wake up. Whose stars do you read?", "Whose stars does Ben read?")
    for target in (1, 2):
        post(table, narrator, "gaze", target=target, for_seat=0)
    post(table, narrator, "undo", value=table.state.undoable[-1].ticket)
    advance()
    says("The Stargazer reads the stars of Cy.", "The Stargazer saw fur on Cy.", "Claws mean fur", "Show your claws.")


def gazes(seed):
    """In a game among bots: whether each was at the first seat that the Stargazer had not read yet."""
    rng, read_before = Random(seed), set()
    start, _events = GAME.start(Settings(roles=(KEY, "beekeeper")), Seating(8), rng)
    for command, state, _events in play_out(GAME, start, dict.fromkeys(range(8), hard_bot), int, lambda step: rng):
        if command.kind == "gaze" and (unread := {*state.living} - {command.actor, *read_before}):
            read_before.add(command.target)
            yield command.target == min(unread)


def test_bots_play_it_by_its_habits_or_else_at_random(monkeypatch):
    assert {by_habit for seed in range(4) for by_habit in gazes(seed)} == {True}
    with monkeypatch.context() as patch:
        patch.delitem(HABITS, KEY)
        assert False in {by_habit for seed in range(4) for by_habit in gazes(seed)}


def test_it_has_a_lesson(party):
    table = party("bear-game", people=1, bots=6, learn_as=KEY).start()
    table.wake_until(lambda: len(table.state.ready) == 6)
    table.move(table.host, "ready")
    assert "Tell the others what the stars said." in page(table, table.host)
