"""Sets tables up in bulk and reads their logs. It runs in a Django process of its own, which is never measured."""

from datetime import timedelta
from itertools import pairwise

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.db.models import F

from accounts.models import User
from games.models import ChatMessage, Match, Place, Simulation, TurnLog
from games.registry import bot_for
from games.rules.bear_rush.game import BEAR_SECONDS
from games.rules.contract import SITE, TIMEOUT, Channel, Command
from games.services.lobby import hosting, membership
from games.services.lobby.match_start import start_match
from games.services.match import play
from games.services.seats import places
from games.services.table.log import apply_command
from games.services.table.store import write_table


def _session_of(user):
    session = SessionStore()
    session[SESSION_KEY] = str(user.pk)
    session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return session.session_key


@transaction.atomic
def _open_table(game, rules, players, spectators):
    names = (f"Player {number}" for number in range(players + spectators))
    users = [User.objects.create(is_guest=True, display_name=name, avatar="fox") for name in names]
    code = membership.create_table(users[0], game, rules, size=players).code
    with write_table(code) as table:
        for number, user in enumerate(users[1:], 1):
            place = Place.PLAYER if number < players else Place.SPECTATOR
            places.add_member(table, user.display_name, place, user=user, avatar=user.avatar)
    return code, [_session_of(user) for user in users]


def open_tables(count, *description):
    """Each table's code and session keys: the host, the other players in seat order, then the spectators."""
    return [_open_table(*description) for _ in range(count)]


def close_tables(codes):
    for code in codes:
        with write_table(code) as table:
            hosting.close_locked(table)


def _time_out(table):
    apply_command(table, Command(TIMEOUT, table.step.number, SITE))


def play_ahead(codes, entries, messages):
    for code in codes:
        with write_table(code) as table:
            start_match(table)
            while table.match.log_length < entries or table.state.turn is None:
                _time_out(table)
            table.messages += [
                ChatMessage(
                    lobby=table.lobby,
                    match=table.match,
                    author=table.members[number % len(table.members)],
                    channel=Channel.TABLE,
                    text=f"Run, the bear is only {number} squares behind!",
                    nonce=str(number),
                    table_version=table.version,
                )
                for number in range(messages)
            ]


def stop_autovacuum():
    with connection.cursor() as cursor:
        cursor.execute("ALTER SYSTEM SET autovacuum = off")
        cursor.execute("SELECT pg_reload_conf()")


def skip_to(code, phase):
    """Let The Bear Game's timers run out until this phase, and give its step."""
    with write_table(code) as table:
        if not table.is_running:
            start_match(table)
        while table.state.phase != phase:
            _time_out(table)
    return table.step.number


def bot_move(code, level="hard"):
    """The seat and the fields of the next move that a bot would make, or None if only time can move the match on."""
    with write_table(code) as table:
        for seat in table.rules.may_act(table.state) if table.is_running else ():
            if command := bot_for(table.rules.key, level)(table.rules.view(table.state, seat), seat, seat):
                fields = {name: getattr(command, name) for name in ("kind", "step", "target", "value", "option")}
                return seat, {name: value for name, value in fields.items() if value is not None}
    return None


def time_out(code):
    """False once the match is over."""
    with write_table(code) as table:
        if table.is_running:
            _time_out(table)
    return table.is_running


def leave_to_bots(settings, bots):
    """A race of bots that its host skips to its result. Gives its code, the host's session and the match's id."""
    host = User.objects.create(is_guest=True, display_name="Host", avatar="fox")
    code = membership.create_table(host, "bear-rush", settings).code
    membership.change_place(code, host.pk, Place.SPECTATOR)
    hosting.add_bots(code, host.pk, bots)
    hosting.start(code, host.pk)
    play.skip_to_result(code, host.pk)
    return code, _session_of(host), Match.objects.get(lobby__code=code).public_id


def log_length(public_id):
    return Match.objects.get(public_id=public_id).log_length


def timeouts(code, turn_seconds):
    """Whether each was the bear's turn or a racer's timer, when it was due, and when it took the table's lock."""
    found = []
    moves = [entry for entry in TurnLog.objects.filter(match__lobby__code=code) if entry.command]
    for previous, entry in pairwise(moves):
        if entry.load_command().kind == TIMEOUT:
            kind, wait = ("bear", BEAR_SECONDS) if entry.load_events()[0].kind == "bear" else ("timer", turn_seconds)
            found.append((kind, previous.created_at.timestamp() + wait, entry.created_at.timestamp()))
    return found


def resize(code, size):
    with write_table(code) as table:
        table.lobby.size = size


def stop_simulating():
    """As if every page had left. Gives the games played so far."""
    Simulation.objects.update(wanted_at=F("wanted_at") - timedelta(hours=1))
    return sum(Simulation.objects.values_list("games", flat=True))
