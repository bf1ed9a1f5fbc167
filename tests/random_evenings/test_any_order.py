"""Whatever happens at a table in whatever order, one person stays one person and one move stays one move."""

from collections import Counter
from functools import partial
from random import Random

import pytest
from django.conf import settings
from django.db import transaction

from accounts.models import User
from accounts.names import name_key
from accounts.suggestions import is_suggested
from games.models import Lobby, Points, TurnLog
from games.presenters.game_night import next_night
from games.rules.contract import Refusal
from games.services.kept import keepers
from games.services.lobby.membership import join
from games.snapshots.reading import load_whole
from games.snapshots.seasons import season_standings
from games.urls.actions import ACTIONS
from games.views.regulars import kept_tables_of
from tests.random_evenings.crowd import GAMES, NAMES, Crowd
from tests.support.changes import DistantHub
from tests.support.regions import SkippedRegions
from tests.support.tables import person

# Few cards, as people come and go.
HOUSE_CAST = {"roles": ["ranger", "prankster"], "guru": False, "roles_shown": True, "secret_ballots": True}
BESIDE_THE_ACTIONS = {
    Crowd.come: 12,
    Crowd.play: 5,
    Crowd.play_until_someone_is_out: 2,
    Crowd.finish_the_match: 7,
    Crowd.vote_on_the_game: 1,
    Crowd.play_on_without_someone: 2,
    Crowd.wait: 6,
    Crowd.close_page: 4,
    Crowd.stop_the_server: 3,
    Crowd.carry_seat: 3,
    Crowd.ask_for_a_seat: 4,
    Crowd.say_coming: 2,
    Crowd.join_records: 1,
    Crowd.switch_family: 3,
    Crowd.sign_in: 1,
    Crowd.be_banned_from_the_site: 1,
}


def nobody_is_listed_twice(crowd):
    lobby = crowd.lobby
    lists = [[member.name for member in lobby.members.exclude(place="gone")]]
    if lobby.lasts:
        lists.append([member.name for member in lobby.members.filter(user__isnull=False, removed=False)])
        lists.append([total.name for total in season_standings(lobby, slice(0, 100))])
        lists.append([member.name for member in night.coming] if (night := next_night(lobby)) else [])
    for names in lists:
        assert [key for key, times in Counter(map(name_key, names)).items() if times > 1] == []


def a_family_table_has_no_typed_name(crowd):
    lobby = crowd.lobby
    names = lobby.members.exclude(name="").values_list("name", flat=True) if lobby.family else ()
    assert [name for name in names if not is_suggested(name)] == []


def a_kept_table_can_be_managed(crowd):
    """Its keeper finds it and gets in. With none, a regular who comes can keep it. All of that is undone."""
    lobby = crowd.lobby
    if not lobby.lasts or (lobby.awaits_keeper and lobby.acting_host_id and lobby.status == "playing"):
        return  # with no keeper, a host who is out of the game must wait for its end, as at any table
    if lobby.keeper_id:
        assert lobby.keeper_id in crowd.browsers
        assert lobby in kept_tables_of(lobby.keeper_id)
        managers = [lobby.keeper]
    else:
        managers = User.objects.filter(pk__in=crowd.browsers).order_by("pk")
    assert any(comes_and_manages(user, lobby.code) for user in managers)


@transaction.atomic
def comes_and_manages(user, code):
    try:
        join(code, user, "Zodiac", user.avatar, "spectator")
        keepers.keep(code, user.pk, "" if Lobby.objects.get(code=code).family else "Managed")
    except Refusal:
        return False
    finally:
        transaction.set_rollback(True)
    return True


def only_those_who_came_score(crowd, seen):
    for points in Points.objects.filter(evening__lobby=crowd.lobby_id, player__kind="person").exclude(pk__in=seen):
        seen.add(points.pk)
        assert crowd.contact[points.member_number] >= points.evening.started_at - settings.TABLE_ABSENT_AFTER


def a_move_sent_again_has_no_effect_and_the_same_answer(crowd):
    answered = [move for move in crowd.moves[-6:] if move[0] in crowd.browsers and move[2].status_code in (200, 409)]
    if not answered:
        return
    user_id, fields, first = crowd.luck.choice(answered)
    made = TurnLog.objects.filter(command__kind=fields["kind"])
    before = made.count()
    if crowd.lobby.status == "playing":  # with a step that would let it count
        fields = fields | {"step": crowd.lobby.match.state["step"]}
    again = crowd.post(user_id, "move/", fields, code=crowd.luck.choice(crowd.codes[-3:]))
    assert made.count() == before
    assert again.status_code == 403 or again.json() == first.json()


@pytest.mark.parametrize(("seed", "house"), [(3, {}), (4, {}), (6, {}), (5, HOUSE_CAST)])
def test_every_action_in_a_random_order(party, settings, monkeypatch, seed, house):
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (10**6, 1))
    settings.SESSION_COOKIE_AGE = 10**9
    luck, scored = Random(seed), set()
    monkeypatch.setattr("games.services.lobby.match_start.new_secret", lambda: f"{luck.getrandbits(256):064x}")
    people = [person(name, is_guest=luck.random() < 0.6) for name in NAMES[:4]]
    narrated = {"narrator": "person", "narrator_timers": True} if seed % 4 == 3 else {}
    table = party(GAMES[seed % 2], people, bots=2, options={"on_call": True}, **narrated, **house)
    keepers.keep(table.code, table.host.pk, "Friday Bears")
    crowd, regions = Crowd(table, luck), SkippedRegions(monkeypatch)
    hub = DistantHub(monkeypatch)
    steps = [partial(Crowd.act, action=action) for action in ACTIONS if action != "close"]
    steps += Counter(BESIDE_THE_ACTIONS).elements()
    luck.shuffle(steps)
    for step in (*steps, partial(Crowd.act, action="close")):
        print(step)
        hub.kept = load_whole(crowd.lobby.code)
        step(crowd)
        hub.check(crowd.lobby.code)
        a_move_sent_again_has_no_effect_and_the_same_answer(crowd)
        nobody_is_listed_twice(crowd)
        a_family_table_has_no_typed_name(crowd)
        a_kept_table_can_be_managed(crowd)
        only_those_who_came_score(crowd, scored)
        assert regions.wrong == set()
        if crowd.lobby.status == Lobby.Status.CLOSED:
            break
    assert min(len(crowd.done), hub.compared) >= 10, "too much was refused for this seed to show anything"
