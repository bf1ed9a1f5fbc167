"""Pairs of games over days: neither a page nor a message, by its reader, words, length or time, tells them apart."""

from dataclasses import dataclass
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Alert
from games.rules.bear_game import casting
from games.rules.contract import SITE, TIMEOUT, Command
from games.services.table.log import apply_command
from games.services.table.store import write_table
from tests.live.test_secrecy import TOKENS, Recorder, rig
from tests.rules.bear_game.table import LETTERS
from tests.support.alerts import send_due, subscribe
from tests.support.days import HOUR, run_until
from tests.support.pages import rehearsal
from tests.support.tables import START, person, signed_in

HUMAN, OUT, SLEEPER = 1, 6, 7
DUSK = START.replace(hour=20)


@dataclass(frozen=True)
class World:
    """In public, OUT is voted off, and nobody dies in the night. SLEEPER makes no choice until reminded."""

    cast: str = "..RHBB.."
    saved: bool = False  # or else the bears attack nobody
    aim: int | None = None
    ghost_talk: bool = False
    sealed_ballot: int = OUT  # that of seat 2, under secret ballots, after the last call

    def dealt(self):
        return casting.Cast(tuple(LETTERS[letter] for letter in self.cast))


USUAL = World()
OTHERS = [
    World(saved=True),
    World(cast="..BB.H.R"),
    World(cast="..R.B.BH"),
    World(aim=HUMAN),
    World(ghost_talk=True),
]


def play(table, world, audience, browsers, monkeypatch):
    rig(table, world.dealt(), monkeypatch)
    recorder, pushes = Recorder(table, audience, followed=(0, HUMAN, 4)), {seat: [] for seat in range(len(browsers))}
    users = table.start().users

    def until(time):
        while True:
            send_due()
            recorder.note_frames()
            for seat, browser in enumerate(browsers):
                pushes[seat] += [(timezone.now(), *seen_of(push)) for push in browser.attempts]
                browser.attempts.clear()
            due = Alert.objects.exclude(due_at=None).values_list("due_at", flat=True)
            if timezone.now() == time:
                return
            run_until(table, min(time, table.match.wake_at, *due))

    def choose(seat):
        move = table.match.rules.view(table.state, seat).own.move
        target = {"point": HUMAN if world.saved else None, "protect": HUMAN}.get(move, OUT - 1 if seat < 2 else 0)
        table.move(users[seat], move or "hunch", target=target)

    table.say(users[0], f"I suspect {users[HUMAN]}")
    for seat in range(OUT):
        table.move(users[seat], "vote", target=OUT)
    if world.aim is not None:
        table.move(users[world.cast.index("R")], "dart", target=world.aim)
    until(DUSK - 3 * HOUR)
    table.move(users[2], "vote", target=world.sealed_ballot)
    until(DUSK - HOUR)
    table.move(users[2], "vote", target=OUT)
    until(DUSK + HOUR)
    if world.ghost_talk:
        table.say(users[OUT], f"Boo, {users[HUMAN]}", "ghosts")
    for seat in range(OUT):
        choose(seat)
    recorder.load_pages()
    until(DUSK + 11 * HOUR)
    choose(SLEEPER)
    until(DUSK + 12 * HOUR)
    recorder.load_pages()
    assert (len(table.state.days), len(table.state.living)) == (2, 7)
    traces = recorder.without_tokens()
    return {"bear": traces.pop(4), "outsiders": traces, "pushes": pushes}


def seen_of(push):
    return TOKENS.sub("token", str(push.message)), push.length, push.headers["ttl"], push.headers["urgency"]


@pytest.mark.parametrize(
    ("chosen", "worlds"), [({}, OTHERS), ({"secret_ballots": True}, [World(sealed_ballot=HUMAN)])], ids=["", "sealed"]
)
def test_no_outsider_and_no_message_tells_the_games_apart(party, audience, push_service, monkeypatch, chosen, worlds):
    table = party("bear-game", people=8, pace="days", bears=2, guru=False, roles=["ranger"], **chosen)
    table.watcher = table.join(person("Watcher"), "spectator")
    browsers = [subscribe(push_service, signed_in(user)) for user in table.users]
    played, watching = {}, audience(table.code)
    for world in (USUAL, *worlds):
        with rehearsal():
            played[world] = play(table, world, watching, browsers, monkeypatch)
            watching.leave()
    for world in worlds:
        assert played[world]["pushes"] == played[USUAL]["pushes"], world
        assert played[world]["outsiders"] == played[USUAL]["outsiders"], world
    # The traces are sharp enough to show what their readers may know.
    heard = {seat: " ".join(push[1] for push in pushes) for seat, pushes in played[USUAL]["pushes"].items()}
    assert "Night has fallen" in heard[HUMAN] and "named you" in heard[HUMAN] and "Day 2" in heard[OUT]
    assert "Night has fallen" not in heard[OUT] and heard[SLEEPER].count("running out") > heard[0].count("running out")
    assert chosen or played[World(saved=True)]["bear"] != played[USUAL]["bear"]


def test_bots_end_a_night_at_the_same_time_whatever_their_roles(party, monkeypatch):
    table = party("bear-game", people=1, bots=8, pace="days", bears=2, guru=False, roles=["tracker", "ranger"])
    times = set()
    for cast in (".BBHKR...", "....RKHBB", ".KRB.B.H.", "BHKR....B"):
        with rehearsal():
            rig(table, World(cast).dealt(), monkeypatch)
            with write_table(table.start().code) as working:
                apply_command(working, Command(TIMEOUT, 1, SITE))
            table.move(table.host, "pick", target=0)
            table.wake_until(lambda: table.state.phase != "bears")
            times.add(timezone.now())
    [dawn] = times
    assert START + timedelta(minutes=30) < dawn < START + 4 * HOUR
