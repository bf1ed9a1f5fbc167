"""The Bear Game, as the rest of the site sees it.

Commands by a living seat. `View.actions` lists those that are open now. A narrator who enters a move for a player
without a device sends that seat's command.

    ready, unready             in choosing and the discussion
    vote          target       in the vote, the runoff and final words
    accuse        target       `vote` and `accuse` take a record.Reason in `option`, and the seat it is about in `value`
    defend        target       may be the speaker
    claim_guru    target       the bear named, living or not
    claim_healer  [target]     whom they say they protected
    ask           target       with a record.Topic in `option`; in the discussion, the vote and the runoff
    answer_why    target       to every open question on that topic. Takes a reason as `accuse` does, or a record.Trust.
    answer_suspect  target     takes a reason, and counts as an accusation
    answer_role                repeats the seat's latest claim, or says that it is human
    take_back     value        undo the seat's typed line of that number (View.typed), in the same step
    pick          [target]     any living seat, in both night steps; no target means nobody. It points for a bear and
                               protects for the Healer in their own step. A bear who picks a bear stops pointing.
    point         [target]     a bear, in the bears' step
    protect       target       the Healer, in the Healer's step
    go_on                      the learner of a lesson: end final words or a night step, once its minimum has passed

Commands by NARRATOR.

    assign        target, option (a Role)    casting: edit the draft
    shuffle                                  casting: draw a new draft
    show_guru     seats                      casting: the bears that the Guru is shown; any left open are drawn
    confirm                                  casting: deal the draft, or a shuffle if the draft is blank
    prompt        target                     discussion
    call_vote                                discussion
    grant_words                              close the ballot, if one player leads it
    advance                                  end any step; a night step only after its minimum length
    extend        value                      the step's new length in all (View.extend_to), so a repeat adds nothing
    give_bear     [target]                   night 3; drawn at dawn if the narrator has not chosen
    undo          value                      take back View.last_entry, whose ticket is the value. With
                                             the option `latest`, neither that nor the step is checked.

Commands by SITE: timeout, nudge, and what `on_talk` and `on_seating` return. `on_hearing` gives one of these for each
thing that a typed line says.

    heard         target (the speaker), option (a record.Saying or Topic), seats (whom it names, if anyone),
                  value (the line's number in this step)

A bot's statements, answers and ballots have a `wording`, which their events repeat.

Public events, with their data. A tally is a list of [seat, votes], most votes first.

    casting_began, choosing_began, healer_called, nobody_out, draw_warning, site_took_over
    day_began      day
    said           seat, saying (a record.Saying), target, reason, about
    asked          seat, target, topic
    answered       seat, to (those who asked), topic, saying, target, reason, about
    heard          seat, saying (a record.Saying or Topic), target
    unsaid         seat, sayings (pairs of a saying and a target, as they were heard)
    prompted       seat
    vote_called    named, again
    voted          seat, target, previous, reason, about
    runoff_called  candidates, tally
    lot_drawn      among, seat
    final_words    seat, speech (1 or 2), tally
    voted_out      seat, tally
    night_began    night
    morning        night, killed (None after a save and after no attack alike)
    status_report  bears, humans
    extended       seconds (added)
    taken_back     command (its kind), seat (None: the narrator's own), phase (gone back to, or None); secret for a
                   night move
    game_over      outcome, roles

Secret events.

    roles_dealt    roles, shown, hand_picked
    pointed        seat, target (None: nobody)
    attacked       target (None: nobody), by_lot
    protected      seat, target (None: nobody)
    saved          seat
    guru_shown     seat (None: there is no other bear)

Some commands change the state without an event: ready, unready, a pick that does nothing, and the narrator's draft.
Undoing one of those has no event either.
"""

from collections.abc import Sequence

from msgspec import UNSET

from games.rules.bear_game import casting, commands, hearing, lesson, pacing, questions, talk
from games.rules.bear_game import settings as options
from games.rules.bear_game import view as views
from games.rules.bear_game.payouts import Payouts
from games.rules.bear_game.record import Phase, Role, Saying
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import Change, State, public
from games.rules.bear_game.view import View
from games.rules.chance import Chance
from games.rules.contract import (
    NARRATOR,
    SITE,
    Channel,
    Command,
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


def side_of(role: Role) -> str:
    return "bears" if role is Role.BEAR else "humans"


class BearGame(Game[Settings, State, View]):
    key = "bear-game"
    title = gettext_noop("The Bear Game")
    min_players = options.MIN_PLAYERS
    max_players = options.MAX_PLAYERS
    settings_type = Settings
    state_type = State

    def check_settings(self, settings: Settings, players: int | None) -> list[Refusal]:
        return options.check(settings, players)

    def start(self, settings: Settings, seating: Seating, chance: Chance) -> Change:
        if refusals := options.check(settings, seating.players):
            raise refusals[0]
        mix = options.mix_for(settings, seating.players)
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
        return casting.deal(state, casting.shuffled_cast(mix, chance))

    def apply(self, state: State, command: Command, chance: Chance) -> Change:
        return commands.apply(state, command, chance)

    def step(self, state: State) -> Step:
        return pacing.step(state)

    def view(self, state: State, viewer: int) -> View:
        return views.view(state, viewer)

    def in_play(self, state: State) -> tuple[int, ...]:
        return state.living

    def may_act(self, state: State) -> tuple[int, ...]:
        """A bot that has been asked something answers before any other speaks."""
        return questions.bots_asked(state) or state.living

    def bots_first(self, state: State) -> set[int]:
        return pacing.accused_by_people(state)

    def result(self, state: State) -> Result | None:
        if state.outcome is None:
            return None
        standings = [
            Standing(
                seat=seat,
                rank=1 if state.outcome in (side_of(role), "draw") else 2,
                won=state.outcome == side_of(role),
                role=role.value,
                side=side_of(role),
            )
            for seat, role in enumerate(state.cast.roles)
        ]
        standings.sort(key=lambda standing: standing.rank)
        return Result(state.outcome, tuple(standings), rateable=not state.cast.hand_picked)

    def payout(self, state: State, seat: int, payouts: Payouts) -> int:
        won = state.outcome == side_of(state.cast.roles[seat])
        return payouts.game_won if won else payouts.game_played

    def wants_narrator(self, settings: Settings) -> bool:
        return settings.narrator == "person"

    def roles(self, state: State) -> tuple[str, ...]:
        return () if state.phase is Phase.CASTING else tuple(role.value for role in state.cast.roles)

    def sees_everything(self, state: State, viewer: int) -> bool:
        return views.sees_everything(state, viewer)

    def voice(self, state: State, viewer: int) -> Voice:
        if state.phase is Phase.OVER:
            return Voice(Channel.TABLE, tuple(Channel))
        if viewer in state.living:
            speaks = Channel.TABLE if state.may_speak(viewer) else None
            return Voice(speaks, (Channel.TABLE,), unmutable=viewer == state.accused)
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

    def is_talk(self, command: Command) -> bool:
        return command.kind in (*Saying, questions.ASK) or (command.kind == "vote" and bool(command.option))

    def on_talk(self, state: State, seat: int, mentioned: tuple[int, ...]) -> Command | None:
        if talk.chatted(state, seat, mentioned) == state:
            return None
        return Command("talked", state.step, SITE, target=seat, seats=mentioned)

    def on_hearing(self, state: State, seat: int, understood: Sequence[Understood]) -> list[Command]:
        return hearing.commands_for(state, seat, understood)
