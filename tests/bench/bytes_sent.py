"""How large the frames are that a move sends to the players."""

from statistics import median

from tests.bench import ours
from tests.bench.figures import percentile

MOVES = 120
TABLES = {
    "race": ("bear-rush", {"preset": "fair"}, 6),
    "bluff": ("bear-game", {"bears_seconds": 60, "healer_seconds": 60}, 14),
}


async def frames(options):
    figures = {}
    with ours.stack(options.web, options.workers) as side:
        for name, description in TABLES.items():
            sizes = await _sizes(side, *description)
            spread = {"frames": len(sizes), "p90": percentile(sizes, 90), "mean": round(sum(sizes) / len(sizes))}
            figures |= {f"{name}_frame_bytes": round(median(sizes)), f"{name}_frames": spread}
    return figures


async def _sizes(side, game, settings, players):
    """People make the moves that hard bots would. Timers' frames count too."""
    [table] = await side.lobbies(1, game, settings, players)
    sizes = []
    try:
        await table.connect()
        await table.start()
        for seat in table.seats:
            seat.sizes = sizes
        for _ in range(MOVES):
            if move := await side.call("bot_move", table.code):
                await table.seats[move[0]].post_move(**move[1])
            elif not await side.call("time_out", table.code):
                break
        table.check()
    finally:
        table.drop()
    return sizes
