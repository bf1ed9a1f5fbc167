"""Neither a player's taps nor the site's prompts can fill the chat."""

import re

import pytest
from django.utils import timezone

from games.services.lobby import hosting
from tests.support.tables import refused


@pytest.fixture
def table(party):
    return party("bear-game", people=7, discussion_seconds=900).start().reach("discussion")


def mute(table, user):
    hosting.set_muted(table.code, table.host.pk, table.member(user).number, True)
    return user


def test_a_muted_player_has_every_tap_but_must_wait_to_use_one_again(table):
    ben = mute(table, table.users[1])
    taps = {"accuse": {}, "defend": {}, "claim_guru": {}, "ask": {"option": "why"}}
    for kind, fields in taps.items():
        table.move(ben, kind, target=2, **fields)
    table.move(ben, "accuse", target=2)  # a double tap is no second one
    table.wait(29)
    for kind, fields in taps.items():
        with refused(table, "too_soon"):
            table.move(ben, kind, target=3, **fields)
    table.wait(1)
    table.move(ben, "accuse", target=3)
    assert [said.target for said in table.state.today.statements if said.kind == "accuse"] == [2, 3]


def test_a_mute_does_not_slow_final_words_or_a_plain_ballot(table):
    ben = mute(table, table.users[1])
    table.reach("vote")
    for target in (0, 2, 3, 4, 5, 6):
        table.move(ben, "vote", target=target)
    for user in table.users[2:]:
        table.move(user, "vote", target=1)
    table.reach("final_words")
    for target in (2, 3, 4):
        table.move(ben, "accuse", target=target)
    assert len(table.state.today.statements) == 3


def test_nobody_can_flood_by_changing_a_ballot_with_a_reason(table):
    table.reach("vote")
    for target in (1, 2, 1, 2):
        table.move(table.host, "vote", target=target, option="hunch")
    with refused(table, "too_soon"):
        table.move(table.host, "vote", target=1, option="hunch")


def test_a_long_silence_gets_a_few_prompts_ever_further_apart_and_each_in_other_words(table):
    began = timezone.now()
    table.reach("vote")
    prompts = table.match.log.filter(events__0__kind="prompted")
    assert [(entry.created_at - began).seconds for entry in prompts] == [20, 60, 140]
    lines = re.findall(r'<p class="[^"]*no-news.*?</p>', table.page(table.host)["chat"])
    assert len({re.sub("<bdi.*?</bdi>", "", line) for line in lines}) == 3
