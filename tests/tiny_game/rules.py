"""Players take one berry or two in turn, and whoever takes the last wins."""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.contract import SITE, TIMEOUT, Command, Event, Game, Refusal, Result, Standing, Step


class Settings(Struct, frozen=True):
    berries: int = 12


class State(Struct, frozen=True):
    left: int
    eaten: tuple[int, ...]
    turn: int
    step: int = 1


class LastBerry(Game):
    key = "last-berry"
    title = "Last Berry"
    min_players = 2
    settings_type = Settings
    state_type = State

    def check_settings(self, settings, players):
        if players is not None and players < self.min_players:
            return [Refusal("players", "It takes two.")]
        return [] if 3 <= settings.berries <= 99 else [Refusal("berries", "Choose 3 to 99 berries.", field="berries")]

    def start(self, settings, seating, chance):
        return State(settings.berries, (0,) * seating.players, chance.randrange(seating.players)), [Event("picked")]

    def apply(self, state, command, chance):
        timed_out = (command.kind, command.actor) == (TIMEOUT, SITE)
        taken = (command.kind, command.actor) == ("take", state.turn) and command.value in (1, 2)
        if not state.left or command.step != state.step or not (timed_out or taken):
            raise Refusal("not_now", "Not now.")
        count = 1 if timed_out else min(command.value, state.left)
        eaten = tuple(own + count * (seat == state.turn) for seat, own in enumerate(state.eaten))
        after = State(state.left - count, eaten, (state.turn + 1) % len(eaten), state.step + 1)
        took = Event("took", {"seat": state.turn, "count": count})
        return after if after.left else replace(after, turn=state.turn), [took]

    def step(self, state):
        return Step(state.step, 60, (state.turn,)) if state.left else Step(state.step, None)

    def view(self, state, viewer):
        return state

    def in_play(self, state):
        return tuple(range(len(state.eaten)))

    def result(self, state):
        if state.left:
            return None
        seats = sorted(self.in_play(state), key=lambda seat: seat != state.turn)
        standings = (Standing(s, 1 if s == state.turn else 2, s == state.turn, score=state.eaten[s]) for s in seats)
        return Result("bare", tuple(standings))


def bot(view, seat, seed):
    return Command("take", view.step, seat, value=1) if view.turn == seat else None
