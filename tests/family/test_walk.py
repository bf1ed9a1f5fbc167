"""No typed word reaches another person at a family table, by any route. At an ordinary table, many do."""

from datetime import date, time
from itertools import product

import pytest

from accounts.models import User
from games.models import Match
from games.services.kept import game_nights, keepers
from games.services.lobby import hosting, membership, next_game
from games.urls.actions import ACTIONS
from tests.family.walk import Walk, Walker, marker
from tests.support import staging
from tests.support.alerts import send_due
from tests.support.days import subscribe

HOST, PLAYER, SPECTATOR, STRANGER, TV, VETERAN = "abcdef"
# The host's own history has the ordinary match that they once played with the veteran.
EARLIER = {place: {(HOST, VETERAN)} for place in ("history/", "history/matches.csv", "players/%(public_id)s/")}
# That match was public, so it ranks those two. The family table's match must rank nobody.
EARLIER["leaderboards/"] = set(product((HOST, PLAYER, SPECTATOR, STRANGER), (HOST, VETERAN)))


@pytest.fixture
def walk(party, audience, mail_server, monkeypatch, settings):
    """Walks a kept table that has markers in its name, link, chat, people and past."""
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (10**6, 1))
    monkeypatch.setattr("games.services.lobby.simulations.waiting.queue_task", lambda *task, **when: None)

    def run(*, family):
        host, player, veteran, tv = Walker(HOST), Walker(PLAYER), Walker(VETERAN), Walker(TV, is_guest=True)
        spectator, stranger = Walker(SPECTATOR, is_guest=True), Walker(STRANGER, is_guest=True)
        options = {"is_public": True, "on_call": True, "call_link": f"https://{marker(HOST)}.example.org/"}
        table = party("bear-rush", [host.user, veteran.user], options=options)
        code, host_id = table.code, host.user.pk
        keepers.keep(code, host_id, marker(HOST))
        table.start().finish().say(veteran.user, marker(VETERAN))
        membership.leave(code, veteran.user.pk)
        next_game.change_game(code, host_id, "bear-game")
        hosting.configure(code, host_id, {"narrator": "person", "narrator_timers": True})
        table.users[1] = table.join(player.user)
        table.join(spectator.user, "spectator")
        membership.join_as_screen(code, tv.user)
        membership.contribute(code, player.user.pk, marker(PLAYER))
        hosting.add_deviceless(code, host_id, marker(HOST))
        hosting.add_bots(code, host_id, 3)
        game_nights.plan(code, host_id, date(2030, 1, 5), time(19), "UTC", weekly=True)
        game_nights.answer(code, player.user, True)
        hosting.configure(code, host_id, {}, family=family)

        typists = [host, player, spectator, stranger]
        walked = Walk(table, [*typists, tv, veteran], monkeypatch)
        gathered = audience(code)
        pages = {each: gathered.open(each.user, screen=each is tv) for each in (host, player, spectator, tv)}

        def everyone_types_and_reads(*, whole_site=False, **fields):
            fields = {"kind": "defend", "step": 1, "target": 0} | fields
            fields |= {"name": "Acorn", "family": family, "on": "1", "channel": "table", "text": "Hello", "count": 1}
            fields |= {"game": "bear-game", "member": table.member(spectator.user).number, "display_name": "Zed"}
            fields |= {"avatar": "fox", "topic": "bears", "pick": 1, "seat": 1, "mark": "trusted"}
            for each in typists if family else [player]:
                walked.type_everywhere(each, fields, whole_site=whole_site and each in (host, spectator))
            for each in typists if family else [host]:
                walked.read_everything(each, whole_site=whole_site)

        everyone_types_and_reads()
        hosting.start(code, host_id)
        staging.move(code, None, "confirm")
        staging.play_until(code, "state.phase == 'discussion'")
        everyone_types_and_reads(step=table.step.number)
        staging.play_until(code, "state.outcome")
        assert table.match.status == Match.Status.FINISHED
        everyone_types_and_reads(whole_site=True)

        table.wait(12 * 3600)  # out of the quiet hours
        User.objects.filter(pk=player.user.pk).update(email=f"{player.user.pk}@example.org")
        subscribe([player.user])
        game_nights.plan(code, host_id, date(2030, 1, 5), time(20), "UTC", weekly=True)
        table.wait(3600)
        send_due()
        assert mail_server.received
        for mail in mail_server.received:
            walked.note(player, "mail", f"{mail.items()} {mail.get_content()}")
        for each, page in pages.items():
            walked.note(each, "socket", "".join(page.frames + page.drawn))
        return walked

    return run


def test_no_typed_word_reaches_another_person_at_a_family_table(walk):
    walked = walk(family=True)
    assert {place: left for place, found in walked.leaks.items() if (left := found - EARLIER.get(place, set()))} == {}
    assert walked.posted >= {f"t/%(code)s/{action}/" for action in ACTIONS}
    # The requests got as far as the services, and the pages were really shown.
    assert walked.stored >= {("accounts/settings/", "display_name"), ("t/%(code)s/contribute/", "value")}
    assert walked.shown >= {"t/%(code)s/night.ics", "matches/%(public_id)s/record.json", "history/matches.csv"}


def test_the_same_walk_finds_them_at_an_ordinary_table(walk):
    walked = walk(family=False)
    table, match = "t/%(code)s/", "matches/%(public_id)s/"
    assert walked.stored >= {(f"{table}say/", "text"), (f"{table}rename/", "name"), (f"{table}move/", "option")}
    assert walked.leaks.keys() >= {"socket", "mail", table, f"{table}live/", f"{table}night/", f"{match}record.json"}
