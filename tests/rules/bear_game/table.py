"""A game to play by hand in tests, with the roles written out as letters."""

from random import Random

import pytest
from msgspec.structs import replace

from games.rules.bear_game.game import BearGame
from games.rules.bear_game.record import NIGHT, Phase
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import Cast
from games.rules.contract import NARRATOR, PUBLIC, SITE, TIMEOUT, Command, Refusal, Seating
from tests.rules.scripted import Scripted

GAME = BearGame()
LETTERS = {"B": "bear", "G": "guru", "H": "healer", ".": "human"}
LETTERS |= {"T": "twins", "E": "elder", "R": "ranger", "K": "tracker", "Y": "beekeeper"}
LETTERS |= {"S": "spirit-bear", "P": "poacher", "J": "prankster"}


class Table:
    """Starts in day 1's discussion unless told otherwise. Any draw that a test did not script fails it."""

    def __init__(self, cast="BBGH.....", *, bots=(), deviceless=(), phase=Phase.DISCUSSION, **settings):
        house = tuple({LETTERS[letter] for letter in cast if letter not in "BGH."})
        bears = cast.count("B") + cast.count("S")
        settings = Settings(bears=bears, guru="G" in cast, healer="H" in cast, roles=house, **settings)
        seating = Seating(len(cast), bots, narrated=settings.narrator == "person", deviceless=tuple(deviceless))
        self.state, self.events = GAME.start(settings, seating, Random(0))
        if phase is Phase.CASTING:
            return
        bears = tuple(seat for seat, letter in enumerate(cast) if letter == "B")
        dealt = Cast(tuple(LETTERS[letter] for letter in cast), bears[: self.state.mix.guru_knows])
        first = Phase.DISCUSSION if settings.is_over_days else Phase.CHOOSING
        self.state, self.events = replace(self.state, phase=first, cast=dealt), []
        self.skip_to(phase)

    @property
    def phase(self):
        return self.state.phase

    @property
    def step(self):
        return GAME.step(self.state)

    def view(self, viewer=PUBLIC):
        return GAME.view(self.state, viewer)

    def apply(self, command, *draws):
        chance = Scripted(*draws)
        self.state, events = GAME.apply(self.state, command, chance)
        assert not chance.left
        self.events += events
        return events

    def do(self, actor, kind, target=None, *, draws=(), **fields):
        return self.apply(Command(kind, self.state.step, actor, target, **fields), *draws)

    def refusal(self, actor, kind, target=None, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(actor, kind, target, **fields)
        return caught.value.code

    def timeout(self):
        return Command(TIMEOUT, self.state.step, SITE)

    def end_step(self, *draws):
        if self.state.timed:
            return self.do(SITE, TIMEOUT, draws=draws)
        if self.step.seconds:
            self.do(SITE, TIMEOUT)
        return self.do(NARRATOR, "advance", draws=draws)

    def skip_to(self, phase):
        while self.phase is not phase:
            self.end_step()

    def ballots(self, ballots):
        for seat, target in ballots.items():
            self.do(seat, "vote", target)

    def day(self, out=None, draws=()):
        """From the discussion to dusk, or to the end of the game."""
        self.skip_to(Phase.VOTE)
        if out is not None:
            self.do(next(seat for seat in self.state.living if seat != out), "vote", out)
        self.end_step()
        return self.end_step(*draws)

    def night(self, attack=None, protect=None):
        if attack is not None:
            self.do(self.state.living_with("bear")[0], "point", attack)
        events = self.end_step()
        if self.phase is Phase.HEALER:
            if protect is not None:
                self.do(self.state.living_with("healer")[0], "protect", protect)
            events = self.end_step()
        return events

    def night_of(self, choices, draws=()):
        """Each seat makes its role's move on its target, in the step for it. Gives the events of the dawn."""
        left = dict(choices)
        while self.phase in NIGHT:
            for seat in [seat for seat in left if self.view(seat).own.move]:
                self.do(seat, self.view(seat).own.move, left.pop(seat))
            events = self.end_step(*(draws if self.phase is Phase.HEALER else ()))
        assert not left
        return events

    def last(self, kind):
        return next((event.data for event in reversed(self.events) if event.kind == kind), None)


def kinds(events):
    return [event.kind for event in events]
