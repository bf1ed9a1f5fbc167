"""Fills a site with matches over days whose people are all offline. Like seeding.py, it runs in its own process."""

from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games.models import Alert, ChatMessage, Contact, Lobby, Match, Member, Player, TurnLog, Wallet
from games.models.alerts import MAIL
from games.models.paces import Pace
from games.rules.contract import Channel
from games.services.lobby import hosting, membership
from games.services.match import chat, play

PEOPLE = 6
SETTINGS = {"bear-game": {"pace": "days"}, "bear-rush": {"pace": "days", "preset": "stampede"}}
SAMPLE = [(game, is_public) for game in SETTINGS for is_public in (True, False)]
COPIED = (User, Wallet, Lobby, Member, Match, Player, TurnLog, ChatMessage, Contact, Alert)
SHIFT = "100000000 + n * 1000"  # of each copy's ids, past any that a run goes on to use


def add(count):
    """A few are played through the services, and the database copies them, which is far quicker."""
    with transaction.atomic():
        last = {model: model.objects.order_by("-pk").values_list("pk", flat=True).first() or 0 for model in COPIED}
        for game, is_public in SAMPLE:
            _half_play_a_round(game, is_public)
        for model in COPIED:
            _copy(model, last[model], count // len(SAMPLE) - 1)
    assert _waiting().filter(wake_at__gt=timezone.now() + timedelta(hours=2)).count() == count


def analyze():
    """As autovacuum would have by now. Nothing does that for SQLite."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def bring_dusk(count):
    ids = list(_waiting().order_by("pk").values_list("pk", flat=True)[:count])
    with transaction.atomic():
        Lobby.objects.filter(match__in=ids).update(version=F("version") + 1)
        Match.objects.filter(pk__in=ids).update(closes_at=(now := timezone.now()), wake_at=now, reminds_at=None)


def still_due():
    """Also those whose wake failed, so that a failure cannot pass for speed."""
    return _waiting().filter(closes_at__lte=timezone.now()).count()


def _waiting():
    return Match.objects.filter(status=Match.Status.RUNNING, pace=Pace.DAYS)


def _half_play_a_round(game, is_public):
    users = [_reader(f"Friend {number}") for number in range(PEOPLE)]
    code = membership.create_table(users[0], game, SETTINGS[game], is_public=is_public).code
    for user in users[1:]:
        membership.join(code, user, user.display_name, user.avatar, "player")
    hosting.start(code, users[0].pk)
    match = Match.objects.get(lobby__code=code)
    step = match.rules.step(match.rules.load_state(match.state)).number
    move = play.Move("vote", step, target=PEOPLE - 1) if game == "bear-game" else play.Move("trail", step, value=1)
    for user in users[: PEOPLE // 2]:
        play.make_move(code, user.pk, move)
        chat.say(code, user.pk, "Back after work.", Channel.TABLE, "nonce")
    now = timezone.now()
    Member.objects.filter(lobby__code=code).update(presence=Member.Presence.OFFLINE, last_seen=now - timedelta(hours=3))
    alerts = Alert.objects.filter(lobby__code=code)
    alerts.filter(contact__user__in=users[:2]).update(due_at=now + timedelta(hours=6))  # held by quiet hours
    alerts.filter(contact__user__in=users[2:]).update(due_at=None, outcome=Alert.Outcome.SENT, settled_at=now)


def _reader(name):
    """The site has no mail server, so their alerts are written, claimed and dropped, and nothing leaves it."""
    user = User.objects.create(is_guest=True, display_name=name, avatar="fox")
    User.objects.filter(pk=user.pk).update(email=(address := f"{user.pk}@example.org"))
    Contact.objects.create(user=user, service=MAIL, address=address, language="en")
    return user


def _copy(model, after, copies):
    quote, table = connection.ops.quote_name, model._meta.db_table
    fields = model._meta.concrete_fields
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
            f"INSERT INTO {table} ({', '.join(quote(field.column) for field in fields)}) "
            f"SELECT {', '.join(_value(field, quote(field.column), after) for field in fields)} "
            f"FROM copies, {table} WHERE id > {after} ORDER BY n, id"
        )


def _value(field, column, after):
    if field.primary_key or field.related_model in COPIED:
        return f"{column} + {SHIFT}"
    if field.name == "code":
        return f"'Z' || n || (id - {after})"
    if field.name in ("email", "address"):
        return f"n || '-' || {column}"
    return f"CAST(id + {SHIFT} AS TEXT)" if field.unique else column
