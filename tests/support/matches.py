"""Finished matches, made quickly: bots play every seat, in one transaction."""

from datetime import timedelta
from functools import partial

from games.bots.playout import play_out
from games.models import Lobby, Match
from games.registry import bot_for
from games.services.lobby import hosting, membership
from games.services.table.log import accept
from games.services.table.store import write_table


def finish(code, lasted=600):
    """Play the running match to its end, as if that took so many seconds, and return it."""
    with write_table(code) as table:
        table.match.started_at = table.now - timedelta(seconds=lasted)
        seed = table.match.seed
        bots = dict.fromkeys(range(len(table.players)), bot_for(table.rules.key, "hard"))
        moves = play_out(table.rules, table.state, bots, lambda seat: seed[seat], partial(table.rules.chance, seed))
        for command, state, events in moves:
            accept(table, command, state, events)
    return Match.objects.get(pk=table.match.pk)


def started(game, users, bots=0, *, secret="1", public=False, **settings):
    """The code of a table whose match has just begun. The same secret gives the same match."""
    host, *others = users
    code = membership.create_table(host, game, settings, is_public=public).code
    for user in others:
        membership.join(code, user, user.display_name, user.avatar, "player")
    hosting.add_bots(code, host.pk, bots)
    Lobby.objects.filter(code=code).update(next_secret=str(secret))
    hosting.start(code, host.pk)
    return code


def played(game, users, bots=0, **options):
    code = started(game, users, bots, **options)
    match = finish(code)
    hosting.close(code, users[0].pk)
    return match
