"""A table on a call: its link, its raised hands, and no prompts."""

import re

import pytest

from games.services.lobby import hosting
from games.services.seats import hands
from tests.support.tables import person, refused, signed_in

ON_CALL = {"on_call": True}


def hands_shown(table):
    return re.findall(r"<bdi[^>]*>(\w+)", table.page(table.host, screen=True)["banner"])


def raise_hand(table, user):
    table.wait(1)
    hands.set_hand(table.code, user.pk, True)


@pytest.mark.parametrize("on_call", [False, True])
def test_nobody_is_prompted_on_a_call(party, on_call):
    table = party("bear-game", people=5, options={"on_call": on_call}).start().reach("discussion")
    assert (table.step.nudge_after is None) == on_call
    assert table.lobby.game_settings().prompts  # for when the call is over


@pytest.mark.parametrize(
    ("typed", "link", "host"),
    [
        (" HTTPS://Meet.Example.org/Ab?pwd=1&x=2 ", "https://meet.example.org/Ab?pwd=1&amp;x=2", "meet.example.org"),
        ("https://\u0435xample.org/", "https://xn--xample-2of.org/", "xn--xample-2of.org"),
        ('https://example.org:8443/"><b>', "https://example.org:8443/&#34;&gt;&lt;b&gt;", "example.org"),
    ],
)
def test_the_link_is_shown_with_the_host_that_it_leads_to(party, typed, link, host):
    table = party(options={"call_link": typed, **ON_CALL})
    for region in ("panel", "tools"):
        assert re.search(f'href="{re.escape(link)}".*>{host}</small>', table.page(table.users[1])[region])
    assert host not in "".join(table.page(table.host, screen=True).values())
    hosting.configure(table.code, table.host.pk, {}, on_call=False)
    assert host not in "".join(table.page(table.users[1]).values())


@pytest.mark.parametrize(
    "link",
    [
        "http://example.org/",
        "javascript:alert(1)",
        "example.org",
        "https://",
        "https://exa mple.org/",
        "https://[bad/",
        "https://meet.example.org@example.com/",
        "https://example.com\\.example.org/",
        "https://example.org/\u202e",
        "https://example.org/" + "a" * 500,
    ],
)
def test_a_bad_link_is_refused(party, link):
    table = party()
    with refused(table, "bad_call_link"):
        hosting.configure(table.code, table.host.pk, {}, on_call=True, call_link=link)


def test_the_host_admin_sets_the_call(party):
    table = party()
    host, address = signed_in(table.host), f"/host/games/lobby/{table.lobby.pk}/change/"
    fields = {"initial-on_call": "False", "on_call": "on", "initial-call_link": ""}
    assert "must begin with https://" in host.post(address, fields | {"call_link": "http://example.org/"}).text
    assert not table.lobby.on_call
    host.post(address, fields | {"call_link": "https://example.org/"})
    assert (table.lobby.on_call, table.lobby.call_link) == (True, "https://example.org/")


def test_hands_are_shown_in_the_order_that_they_went_up(party):
    table = party(people=3, options=ON_CALL)
    ann, ben, cy = table.users
    for user in (cy, ben, cy, ann):
        raise_hand(table, user)
    assert hands_shown(table) == ["Cy", "Ben", "Ann"]
    hands.lower_hand_of(table.code, ann.pk, 3)
    hands.set_hand(table.code, ann.pk, False)
    assert hands_shown(table) == ["Ben"]
    hosting.configure(table.code, ann.pk, {}, on_call=False)
    assert hands_shown(table) == []
    with refused(table, "no_call"):
        raise_hand(table, ben)


def test_only_those_whom_everyone_may_hear_have_a_hand(party):
    table = party("bear-game", people=7, options=ON_CALL).start().reach("discussion")
    ghost, muted, living = [user for user in table.with_role("human") + table.with_role("guru") if user != table.host][
        :3
    ]
    for user in (ghost, muted, living):
        raise_hand(table, user)
    hosting.set_muted(table.code, table.host.pk, table.member(muted).number, True)
    assert hands_shown(table) == [ghost.display_name, living.display_name]
    table.vote_out(ghost)
    assert (table.state.phase, hands_shown(table)) == ("bears", [])
    for user in (living, *table.with_role("bear")):
        with refused(table, "silence"):
            raise_hand(table, user)
    table.reach("discussion")
    for user, code in ((ghost, "silence"), (table.join(person("Watcher"), "spectator"), "silence"), (muted, "muted")):
        with refused(table, code):
            raise_hand(table, user)
