"""How bots treat a person who says nothing, or who types: `python -m games.odds.bear_game.fairness`."""

import argparse
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from games.bots.bear_game import hard_bot, random_bot
from games.bots.contract import Bot
from games.bots.playout import play_out
from games.hearing.bear_game import hear
from games.odds import intervals
from games.odds.contract import Counts
from games.odds.intervals import Figure
from games.odds.simulation import simulate
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.record import GURU, Day, Phase, Saying
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import State
from games.rules.contract import SITE, TIMEOUT, Command, Seating

GAME = BearGame()
NAMES = ("Ann", "Bruno", "Carla", "Dmitri", "Elena", "Farid", "Greta", "Hugo", "Ines", "Jonas", "Keiko", "Luis")
TYPED_CLAIMS = (
    ("I am the Guru and {} is a bear",),
    ("im the guru, its {}",),
    ("guru here", "{} is a bear!!"),
    ("vote {}", "I'm the guru"),
    ("soy el gurú y {} es un oso",),
)


def _first_discussion(players: int, bots: tuple[int, ...], chance: Random) -> State:
    state, _events = GAME.start(Settings(), Seating(players, bots), chance)
    while state.phase is not Phase.DISCUSSION:
        state, _events = GAME.apply(state, Command(TIMEOUT, state.step, SITE), chance)
    return state


def _play_day(state: State, bots: Mapping[int, Bot], chance: Random) -> Day:
    seeds = {seat: chance.getrandbits(32) for seat in bots}
    moves = play_out(GAME, state, bots, seeds.__getitem__, lambda step: chance)
    return next(after for _command, after, _events in moves if after.outcome or after.phase is Phase.BEARS).days[0]


@dataclass(frozen=True)
class SilentSeat:
    """A seat of any role that never speaks, among `bots`. It votes at random, or not at all."""

    players: int
    votes: bool
    bots: Bot = hard_bot

    def play(self, chance: Random) -> Counts:
        silent = chance.randrange(self.players)
        bots = {seat: self.bots for seat in range(self.players) if seat != silent}
        state = _first_discussion(self.players, tuple(bots), chance)
        day = _play_day(state, bots | ({silent: random_bot} if self.votes else {}), chance)
        return Counter(out=int(day.voted_out == silent))

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        share = intervals.rate(counts["out"], games)
        return {"times_even_share": Figure(*(each * self.players for each in (share.value, share.low, share.high)))}


@dataclass(frozen=True)
class GuruClaim:
    """The true Guru opens the first day by naming the bear, `how`: "tapped", "typed" or "unsaid"."""

    players: int
    how: str

    def play(self, chance: Random) -> Counts:
        state = _first_discussion(self.players, tuple(range(self.players)), chance)
        guru = GAME.roles(state).index(GURU)
        own, lines = GAME.view(state, guru).own, chance.choice(TYPED_CLAIMS)
        assert own is not None
        bear = own.known_bears[0]
        if self.how == "tapped":
            state, _events = GAME.apply(state, Command(Saying.CLAIM_GURU, state.step, guru, bear), chance)
        for line in lines if self.how == "typed" else ():
            heard = hear(line.format(NAMES[bear].lower()), guru, NAMES[: self.players])
            for command in GAME.on_hearing(state, guru, [each.understood for each in heard]):
                state, _events = GAME.apply(state, command, chance)
        day = _play_day(state, {seat: hard_bot for seat in state.living if seat != guru}, chance)
        ballots = [ballot.target for ballot in day.polls[0].ballots]
        return Counter(ballots=len(ballots), on_bear=ballots.count(bear), bear_out=int(day.voted_out == bear))

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        return {
            "ballots_on_bear": intervals.rate(counts["on_bear"], counts["ballots"]),
            "bear_out": intervals.rate(counts["bear_out"], games),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[5, 7, 9, 12], choices=range(4, len(NAMES) + 1))
    parser.add_argument("--games", type=int, default=500)
    options = parser.parse_args()
    for players in options.players:
        trials: dict[str, SilentSeat | GuruClaim] = {
            "silent, no ballot": SilentSeat(players, votes=False),
            "silent, random ballot": SilentSeat(players, votes=True),
            **{f"claim {how}": GuruClaim(players, how) for how in ("unsaid", "tapped", "typed")},
        }
        for title, trial in trials.items():
            for name, figure in simulate(trial, options.games, seed=1).items():
                print(f"{players} players, {title}: {name} {figure.value:.3f} ({figure.low:.3f} to {figure.high:.3f})")


if __name__ == "__main__":
    main()
