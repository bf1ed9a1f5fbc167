"""Asks bots for their moves. A bot is given its own seat's view and nothing else."""

import hmac
import random
import time
from collections.abc import Iterable
from functools import partial
from itertools import islice

from games.bots.playout import play_out
from games.models import Match, Player
from games.registry import bot_for
from games.rules.contract import Command
from games.services.table.log import accept, apply_command
from games.services.table.schedule import automated_players
from games.services.table.working import WorkingTable

# A skip goes in slices, so that a very long race never keeps the database or the interpreter from other tables.
SKIP_BATCH = 400  # commands
SKIP_SLICE_SECONDS = 0.004
MOST_MOVES_A_VISIT = 40


def play_one_bot(table: WorkingTable) -> None:
    """Make the move of one automated seat that has one to make, or of each where they all choose at once."""
    players, step = automated_players(table), table.step
    first = table.rules.bots_first(table.state)
    random.shuffle(players)
    players.sort(key=lambda player: player.seat not in first)
    for player in players:
        if not _move(table, player) or step.bots_at_once:
            continue
        # A move that leaves nothing to read, such as being ready, does not hold up the next bot.
        if table.entries[-1].events or table.step.number != step.number:
            return


def play_visits(table: WorkingTable, visitors: Iterable[Player]) -> None:
    """Each does all that it has to, so that the time of a bot's choice never depends on what kind it is."""
    number = table.step.number
    for player in visitors:
        for _ in range(MOST_MOVES_A_VISIT):
            if table.step.number != number or not _move(table, player):
                break


def _move(table: WorkingTable, player: Player) -> bool:
    game = table.rules
    command: Command | None
    if player.auto and game.auto_command:
        command = Command(game.auto_command, table.step.number, player.seat)
    else:
        bot = bot_for(game.key, player.bot_level)
        command = bot(game.view(table.state, player.seat), player.seat, _bot_seed(table.match, player.seat))
    return command is not None and apply_command(table, command)


def play_bots_out(table: WorkingTable) -> None:
    match = table.match
    bots = {p.seat: bot_for(match.game, p.bot_level) for p in table.players if p.played_by_bot}
    moves = play_out(table.rules, table.state, bots, partial(_bot_seed, match), partial(table.rules.chance, match.seed))
    until = time.perf_counter() + SKIP_SLICE_SECONDS
    for command, state, events in islice(moves, SKIP_BATCH):
        accept(table, command, state, events)
        if time.perf_counter() > until:
            break


def _bot_seed(match: Match, seat: int) -> int:
    """Steady through a match, and of no use for foreseeing its dice."""
    return int.from_bytes(hmac.digest(match.seed, f"bot:{seat}".encode(), "sha256")[:4])
