"""Tables brought to a chosen moment, where they wait. These run in a server's shell: `Director(server).open_table(…)`.

The timers are long, so the server's clock moves nothing unless a table has bots.
"""

from datetime import timedelta
from itertools import cycle

from django.conf import settings as site
from django.db.models import F
from django.test import Client, override_settings

from accounts.avatars import AVATARS
from accounts.models import User
from games.bots.playout import play_out
from games.models import Lobby, Match, Member, Tally
from games.registry import bot_for
from games.rules.bear_game.settings import TIMER_BOUNDS
from games.rules.chance import SeededChance
from games.rules.contract import NARRATOR, SITE, TIMEOUT, Command
from games.services.evening import evenings
from games.services.lobby import hosting, membership, next_game
from games.services.match import chat
from games.services.match.absence import set_held
from games.services.seats import invitations, presence
from games.services.table.log import accept, apply_command
from games.services.table.store import write_table
from tests.support import lessons

CAST = {"Ann": "fox", "Ben": "owl", "Cleo": "hare", "Dev": "badger", "Eli": "frog", "Flo": "deer", "Gus": "otter"}
CAST |= {"Hana": "hedgehog", "Ivo": "moose"}
# Ann and Ben, and then the names that guests are given, at their longest.
GUESTS = ["Ann", "Ben"] + [
    f"{mood} {plant}"
    for mood in ("Gentle", "Mighty", "Nimble", "Breezy", "Cheery", "Daring")
    for plant in ("Acorn", "Bramble", "Juniper", "Willow")
]
LONG_TIMERS = {
    "bear-rush": {"turn_seconds": 120},
    "bear-game": {name: min(longest, 120) for name, (_, longest) in TIMER_BOUNDS.items()},
}


def _user_id(code, name):
    return Member.objects.get(lobby__code=code, name=name).user_id


def _session(user):
    client = Client()
    client.force_login(user)
    return client.session.session_key


def newcomer(name, *, guest=True):
    """The session of someone who is at no table."""
    return _session(User.objects.create(display_name=name, avatar="duck", is_guest=guest))


def racer_with_a_best(square):
    """The session of someone who has finished one Classic race."""
    user = User.objects.create(display_name="Ann", avatar="duck", is_guest=True)
    Tally.objects.create(user=user, game="bear-rush", house_rules=False, played=1, best_score=square)
    return _session(user)


def session(code, name):
    return _session(User.objects.get(pk=_user_id(code, name)))


def open_table(game, people, *, bots=0, options=None, guests=True, long_names=False, **settings):
    """Ann hosts. Gives the table's code."""
    cast = zip(GUESTS, cycle(AVATARS)) if long_names else CAST.items()
    host, *others = (
        User.objects.create(display_name=name, avatar=animal, is_guest=guests) for name, animal in list(cast)[:people]
    )
    code = membership.create_table(host, game, LONG_TIMERS[game] | settings, **options or {}).code
    for user in others:
        membership.join(code, user, user.display_name, user.avatar)
    for user in (host, *others):
        presence.arrive(code, user.pk)
    if bots:
        hosting.add_bots(code, host.pk, bots)
    return code


def start(code, secret=1):
    """The same secret gives the same match."""
    Lobby.objects.filter(code=code).update(next_secret=f"{secret:064x}")
    Member.objects.filter(lobby__code=code).update(contribution="")
    hosting.start(code, Lobby.objects.get(code=code).host_id)


def set_family(code, on):
    hosting.configure(code, Lobby.objects.get(code=code).host_id, {}, family=on)


def turn_to(code, game, **settings):
    next_game.change_game(code, _user_id(code, "Ann"), game)
    hosting.configure(code, _user_id(code, "Ann"), LONG_TIMERS[game] | settings)


def end_evening(code):
    evenings.end_evening(code, _user_id(code, "Ann"))


def lock(code):
    invitations.set_locked(code, _user_id(code, "Ann"), True)


def pause(code):
    hosting.set_paused(code, _user_id(code, "Ann"), True)


def backdate(code):
    """A game that is over too quickly earns no honey."""
    Match.objects.filter(lobby__code=code).update(started_at=F("started_at") - timedelta(minutes=10))


def play_until(code, condition):
    """Make a hard bot's moves for everyone until `condition`, an expression in `state`, holds."""
    with write_table(code) as table:
        seed = table.match.seed
        bots = dict.fromkeys(range(len(table.players)), bot_for(table.rules.key, "hard"))
        moves = play_out(table.rules, table.state, bots, lambda seat: seed[seat], lambda step: SeededChance(seed, step))
        while not eval(condition, {"state": table.state}):
            accept(table, *next(moves))


def roll_until(code, condition):
    """Everyone in a race rolls, and the bear runs, until `condition` holds."""
    with write_table(code) as table:
        while not eval(condition, {"state": table.state}):
            turn, step = table.state.turn, table.step.number
            apply_command(table, Command(TIMEOUT, step, SITE) if turn is None else Command("roll", step, turn))


def play_lesson_out(code):
    with write_table(code) as table:
        while not table.state.outcome:
            apply_command(table, lessons.next_command(table.state))


def ask(code, question):
    """The value of an expression in `state` and `names`, which go by seat."""
    with write_table(code) as table:
        return eval(question, {"state": table.state, "names": [player.name for player in table.players]})


def time_out(code):
    with write_table(code) as table:
        apply_command(table, Command(TIMEOUT, table.step.number, SITE))


def move(code, name, kind, target=None, **fields):
    """`name` is None for the narrator."""
    with write_table(code) as table:
        seats = {player.name: player.seat for player in table.players}
        actor = seats.get(name, NARRATOR)
        apply_command(table, Command(kind, table.step.number, actor, seats.get(target), **fields))


def say(code, name, text):
    chat.say(code, _user_id(code, name), text, "table", text.encode().hex()[:32])


def chatter(code, name, texts):
    """More than the rate limit would let one person say."""
    with override_settings(RATE_LIMITS=site.RATE_LIMITS | {"chat": (len(texts) + 1000, 1)}):
        for text in texts:
            say(code, name, text)


def seat(code, name):
    membership.join(code, User.objects.create(display_name=name, avatar="duck", is_guest=True), name, "duck")


def seat_without_device(code, name):
    hosting.add_deviceless(code, _user_id(code, "Ann"), name)


def deal_without_devices(code, names, roles):
    """Seat these players, start, and deal `roles`, which go by name. Everyone else is a human."""
    for name in names:
        seat_without_device(code, name)
    start(code)
    for name, role in roles.items():
        move(code, None, "assign", name, option=role)
    move(code, None, "confirm")


def hand_to_a_bot(code, name):
    with write_table(code) as table:
        set_held(table, table.find_player(_user_id(code, name)), True)


def addresses(code):
    """Where a table and its last match are found outside the table page."""
    table = Lobby.objects.get(code=code)
    match = Match.objects.filter(lobby=table).last()
    return {
        "admin": f"/host/games/lobby/{table.pk}/change/",
        "profile": f"/players/{table.host.public_id}/",
        "match": match and f"/matches/{match.public_id}/",
    }
