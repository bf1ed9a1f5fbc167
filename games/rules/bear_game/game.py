"""The Bear Game, as the rest of the site sees it. docs/reference.md lists its commands and events.

`View.actions` has the commands that are open now. A narrator who enters a move for a player without a device sends that
seat's command.

Some commands change the state without an event: ready, unready, a hunch, a pick that does nothing, a dart that is
aimed ahead, and the narrator's draft. Undoing one of those has no event either.
"""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import asdict, replace

from games.rules.bear_game import casting, commands, hearing, lesson, mixes, night, over_days, pacing, questions, talk
from games.rules.bear_game import settings as options
from games.rules.bear_game import view as views
from games.rules.bear_game.payouts import Payouts
from games.rules.bear_game.record import NIGHT, Phase, Reason, Topic, Trust, is_statement
from games.rules.bear_game.role import ROLES, role_of
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import Change, State, begin_day, public
from games.rules.bear_game.undo import LATEST
from games.rules.bear_game.view import View
from games.rules.chance import Chance, pick
from games.rules.contract import (
    NARRATOR,
    SITE,
    Channel,
    Command,
    Dusk,
    Game,
    Refusal,
    Result,
    Seating,
    Standing,
    Step,
    Understood,
    Voice,
    gettext_noop,
)


class BearGame(Game[Settings, State, View]):
    key = "bear-game"
    title = gettext_noop("The Bear Game")
    min_players = options.MIN_PLAYERS
    max_players = options.MAX_PLAYERS
    settings_type = Settings
    state_type = State
    has_nights = True

    def check_settings(self, settings: Settings, players: int | None) -> list[Refusal]:
        return mixes.check(settings, players)

    def start(self, settings: Settings, seating: Seating, chance: Chance) -> Change:
        if refusals := mixes.check(settings, seating.players):
            raise refusals[0]
        possible = mixes.mixes_for(settings, seating.players)
        mix = pick(chance, possible) if len(possible) > 1 else possible[0]
        state = State(
            settings=settings,
            mix=mix,
            phase=Phase.CASTING if seating.narrated else Phase.CHOOSING,
            step=1,
            living=tuple(range(seating.players)),
            cast=casting.blank_cast(mix),
            narrated=seating.narrated,
            aloud=seating.aloud is True,
            bots=tuple(sorted(seating.bots)),
            deviceless=() if seating.deviceless is UNSET else seating.deviceless,
        )
        if seating.narrated:
            return state, [public("casting_began")]
        if settings.is_lesson:
            return lesson.begin(state, seating, chance)
        state, dealt = casting.deal(state, casting.shuffled_cast(mix, chance))
        if not state.over_days:
            return state, dealt
        state, opened = begin_day(state)
        return replace(state, step=1), dealt + opened

    def apply(self, state: State, command: Command, chance: Chance) -> Change:
        return commands.apply(state, command, chance)

    def step(self, state: State) -> Step:
        return over_days.step(state) if state.over_days and not state.outcome else pacing.step(state)

    def view(self, state: State, viewer: int) -> View:
        return views.view(state, viewer)

    def in_play(self, state: State) -> tuple[int, ...]:
        return state.living

    def may_act(self, state: State) -> tuple[int, ...]:
        """A bot that has been asked something answers before any other speaks."""
        if state.over_days:
            return state.living
        if state.phase in NIGHT:
            return tuple(seat for seat in state.living if night.move_of(state, seat)[0])
        return questions.bots_asked(state) or state.living

    def bots_first(self, state: State) -> set[int]:
        return pacing.accused_by_people(state)

    def result(self, state: State) -> Result | None:
        if state.outcome is None:
            return None
        roles = [role_of(state, seat) for seat in range(state.mix.players)]
        won = [role.has_won(state, seat) for seat, role in enumerate(roles)]
        standings = [
            Standing(seat, 1 if won[seat] or not any(won) else 2, won[seat], role.key, role.side)
            for seat, role in enumerate(roles)
        ]
        standings.sort(key=lambda standing: standing.rank)
        return Result(state.outcome, tuple(standings), rateable=not state.cast.hand_picked)

    def payout(self, state: State, seat: int, payouts: Payouts) -> int:
        return payouts.game_won if role_of(state, seat).has_won(state, seat) else payouts.game_played

    def house_rules(self, settings: Settings) -> bool:
        return mixes.departs_from_classic(settings) or settings.is_over_days

    def dusk(self, settings: Settings) -> Dusk | None:
        return settings.dusk if settings.is_over_days else None

    def with_dusk(self, settings: Settings, dusk: Dusk | None) -> Settings:
        if dusk is None:
            return replace(settings, pace="live")
        return replace(settings, pace="days", narrator="site", learn_as="off", **asdict(dusk))

    def yet_to_choose(self, state: State) -> tuple[int, ...]:
        return over_days.yet_to_choose(state) if self.step(state).is_long else super().yet_to_choose(state)

    def fewest_players(self, settings: Settings) -> int:
        return mixes.fewest_players(settings)

    def wants_narrator(self, settings: Settings) -> bool:
        return settings.narrator == "person"

    def roles(self, state: State) -> tuple[str, ...]:
        return () if state.phase is Phase.CASTING else state.cast.roles

    def sees_everything(self, state: State, viewer: int) -> bool:
        return views.sees_everything(state, viewer)

    def voice(self, state: State, viewer: int) -> Voice:
        if state.phase is Phase.OVER:
            return Voice(Channel.TABLE, tuple(Channel))
        if viewer in state.living:
            speaks = Channel.TABLE if state.may_speak(viewer) else None
            accused = over_days.accused(state) if state.over_days else (state.accused,)
            return Voice(speaks, (Channel.TABLE,), unmutable=viewer in accused)
        if state.is_ghost(viewer):
            return Voice(Channel.GHOSTS, (Channel.TABLE, Channel.GHOSTS))
        if viewer == NARRATOR and state.narrated:
            return Voice(Channel.TABLE, (Channel.TABLE, Channel.GHOSTS))
        return Voice(Channel.SPECTATORS, (Channel.TABLE, Channel.SPECTATORS))

    def may_host(self, state: State, seat: int) -> bool:
        return state.phase is Phase.OVER or not state.is_ghost(seat)

    def on_seating(self, state: State, seating: Seating) -> Command | None:
        bots, narrated = tuple(sorted(seating.bots)), state.narrated and seating.narrated
        if state.phase is Phase.OVER or (bots, narrated) == (state.bots, state.narrated):
            return None
        return Command("reseat", state.step, SITE, value=int(narrated), seats=bots)

    def has_option(self, option: str) -> bool:
        findings = (finding for role in ROLES.values() if role.claim for finding in role.claim.findings)
        return option in (*Reason, *Trust, *Topic, *ROLES, *findings, night.HUNCH, LATEST)

    def is_talk(self, command: Command) -> bool:
        return (
            is_statement(command.kind)
            or command.kind == questions.ASK
            or (command.kind == "vote" and bool(command.option))
        )

    def on_talk(self, state: State, seat: int, mentioned: tuple[int, ...]) -> Command | None:
        if talk.chatted(state, seat, mentioned) == state:
            return None
        return Command("talked", state.step, SITE, target=seat, seats=mentioned)

    def on_hearing(self, state: State, seat: int, understood: Sequence[Understood]) -> list[Command]:
        return hearing.commands_for(state, seat, understood)
