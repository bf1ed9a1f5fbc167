"""Tables driven through the services on a fake clock, for tests that need no server."""

import random
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
import time_machine
from django.apps import apps
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games import tasks
from games.live.page_state import PageState
from games.live.renderer import Renderer
from games.models import ChatMessage, Heartbeat, Lobby, Match, Member, Player, TurnLog, Wallet
from games.rules.contract import SITE, TIMEOUT, Command, Refusal
from games.services import consequences
from games.services.lobby import hosting, membership
from games.services.match import chat, clock, play
from games.services.seats import presence
from games.services.table.log import apply_command
from games.services.table.store import write_table
from games.snapshots.reading import read_table
from tests.support import matches

START = datetime(2030, 1, 1, tzinfo=UTC)
NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")

# Asked for at every step of every game, where the ORM would spend longer building it than the step takes.
LATEST_MATCH = """
    SELECT * FROM games_match WHERE lobby_id = (SELECT id FROM games_lobby WHERE code = %s) ORDER BY id DESC LIMIT 1
"""

_keys = count()


def person(name, **fields):
    return User.objects.create(display_name=name, avatar="fox", **fields)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def balance(user):
    wallet = Wallet.objects.get(user=user)
    return wallet.honey, wallet.dice


class Party:
    """One table. `users[0]` hosts, and seats follow the order of `users`, with the bots last."""

    def __init__(self, traveller, game, users, bots, settings, options):
        self.traveller = traveller
        self.users = users
        self.host = users[0]
        self.code = membership.create_table(self.host, game, settings, **options).code
        Lobby.objects.filter(code=self.code).update(next_secret=f"{random.getrandbits(256):064x}")
        for user in users[1:]:
            self.join(user)
        hosting.add_bots(self.code, self.host.pk, bots)

    @property
    def lobby(self):
        return Lobby.objects.get(code=self.code)

    @property
    def match(self):
        return Match.objects.raw(LATEST_MATCH, [self.code])[0]

    @property
    def state(self):
        match = self.match
        return match.rules.load_state(match.state)

    @property
    def step(self):
        match = self.match
        return match.rules.step(match.rules.load_state(match.state))

    def member(self, user):
        return Member.objects.get(lobby__code=self.code, user=user)

    def player(self, user):
        return self.match.players.get(user=user)

    def user_in(self, seat):
        return self.match.players.get(seat=seat).user

    def join(self, user, place="player"):
        membership.join(self.code, user, user.display_name, user.avatar, place)
        return user

    def start(self):
        hosting.start(self.code, self.lobby.host_id)
        return self

    def move(self, user, kind, step=None, **fields):
        play.make_move(self.code, user.pk, play.Move(kind, self.step.number if step is None else step, **fields))

    def say(self, user, text, channel="table"):
        chat.say(self.code, user.pk, text, channel, f"key-{next(_keys)}")

    def wake(self):
        """Go to the moment when Celery would next act, and do what it would.

        A game that waits for its only person has its timer run out all the same, so that a test can play on.
        """
        match = self.match
        if match.overtime:
            with write_table(self.code) as table:
                apply_command(table, Command(TIMEOUT, table.step.number, SITE))
            return
        self.traveller.move_to(max(match.wake_at, timezone.now()))
        clock.wake(self.code)

    def wake_until(self, condition, most=20_000):
        for _ in range(most):
            if condition():
                return
            self.wake()
        pytest.fail(f"not there after {most} wakes")

    def play_out(self):
        self.wake_until(lambda: self.match.status != "running")
        return self

    def finish(self):
        """Far quicker than `play_out`, where it does not matter how the match is played."""
        self.wait(600)
        matches.finish(self.code)
        return self

    def wait(self, seconds):
        """Let time pass with nothing running."""
        self.traveller.shift(timedelta(seconds=seconds))

    def fall_silent(self, *users, seconds=91):
        """Time passes in which only the others are in contact."""
        self.wait(seconds)
        presence.keep_alive(self.lobby.members.exclude(user__in=users).values_list("pk", flat=True))
        tasks.check_absences()

    def notices(self):
        return [row.events[0]["kind"].removeprefix("table.") for row in self.match.log.all()[1:] if not row.command]

    def on_turn(self):
        return self.user_in(self.state.turn)

    def with_role(self, role):
        """The living people who hold a role in The Bear Game."""
        return [p.user for p in self.match.players.filter(role=role, seat__in=self.state.living) if p.user]

    def reach(self, phase):
        self.wake_until(lambda: self.state.phase == phase)
        return self

    def vote_out(self, user):
        """Everyone votes for `user`, and the day ends."""
        self.reach("vote")
        target, living = self.player(user).seat, self.state.living
        for seat in living:
            if voter := self.user_in(seat):
                self.move(voter, "vote", target=target if seat != target else next(s for s in living if s != target))
        self.wake_until(lambda: target not in self.state.living)

    def page(self, user, language="en", screen=False):
        """Each region's HTML, as a fresh load would show it to this person."""
        return PageState(user.pk, language, screen=screen).page(Renderer(read_table(self.code)))


def without_io(function):
    """For what a move runs on the event loop."""

    def refuse(run, sql, *arguments):
        pytest.fail(f"{function.__name__} ran {sql}")

    def guarded(*arguments):
        with connection.execute_wrapper(refuse):
            return function(*arguments)

    return guarded


@pytest.fixture
def traveller():
    with time_machine.travel(START, tick=False) as traveller:
        yield traveller


@pytest.fixture
def party(db, traveller, monkeypatch):
    """Opens a table: `party("bear-rush", people=2, bots=1, end_line=450).start()`. `people` may list the users."""

    random.seed(0)  # for each table's first secret, and the order in which bots are asked

    for module, name in ((play, "_play"), (consequences, "follow")):
        monkeypatch.setattr(module, name, without_io(getattr(module, name)))

    def open_table(game="bear-rush", people=2, bots=0, options=None, **settings):
        users = [person(name) for name in NAMES[:people]] if isinstance(people, int) else list(people)
        return Party(traveller, game, users, bots, settings, options or {})

    return open_table


def tick():
    """One sweep, while a web process is up."""
    Heartbeat.beat(Heartbeat.WEB, timezone.now())
    clock.sweep()


def restart_after(table, seconds, *, mind_tables=True):
    """The whole site is off for that long, nobody reconnects, and then its tasks run once."""
    tick()
    table.wait(seconds)
    tick()
    Heartbeat.objects.all().delete()  # or the next wait would look like another outage
    if mind_tables:
        tasks.check_absences()


def stored(table):
    """Everything that a refused request must leave as it was."""
    lobbies = Lobby.objects.filter(code=table.code)
    return [
        list(rows.order_by("pk").values())
        for rows in (
            lobbies,
            Member.objects.filter(lobby__in=lobbies),
            Match.objects.filter(lobby__in=lobbies),
            Player.objects.filter(match__lobby__in=lobbies),
            TurnLog.objects.filter(match__lobby__in=lobbies),
            ChatMessage.objects.filter(lobby__in=lobbies),
            Wallet.objects.all(),
        )
    ]


@contextmanager
def writes():
    """The statements that may have changed a row. With none, there is no need to read and compare the rows."""
    found = []

    def note(run, sql, *arguments):
        if any(word in sql for word in ("INSERT", "UPDATE", "DELETE", "EXECUTE")):  # The last may be any of them.
            found.append(sql)
        return run(sql, *arguments)

    with connection.execute_wrapper(note):
        yield found


def every_row():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


@contextmanager
def refused(table, code):
    before = stored(table)
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.code == code
    assert stored(table) == before
