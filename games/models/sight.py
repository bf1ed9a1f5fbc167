"""How much of a match one person is shown, and what they are asked. The write path and the pages both ask this.

The rules say what a seat may know. One that is out is shown no more than before until it chooses to look.
"""

from typing import Any

from games.models.lineup import Lineup
from games.models.notebooks import Notes
from games.rules.contract import NARRATOR, AnyGame, Channel, Voice
from games.rules.guessing import AnyGuessing, Question


class Sight:
    """`guessing` is None for a match without guesses."""

    def __init__(
        self, rules: AnyGame, guessing: AnyGuessing | None, true_state: Any, lineup: Lineup, user_id: int, notes: Notes
    ) -> None:
        self.rules, self.guessing, self.true_state = rules, guessing, true_state
        self.lineup, self.user_id, self.notes = lineup, user_id, notes
        self.seat = lineup.viewer(user_id)
        self.has_looked = notes.looked_in is not None
        # The one to ask the rules about for this person.
        self.state = true_state if guessing is None or self.has_looked else guessing.blindfolded(true_state)
        self.sees_everything = rules.sees_everything(self.state, self.seat)

    @property
    def may_look(self) -> bool:
        return self.rules.sees_everything(self.true_state, self.seat) and not self.sees_everything

    @property
    def voice(self) -> Voice:
        """Ghosts who have looked talk apart, so that they spoil nobody's guess."""
        voice = self.rules.voice(self.true_state, self.seat)
        parted = self.guessing and Channel.GHOSTS in voice.hears and Channel.SIGHTED not in voice.hears
        if not (parted and self.sees_everything):
            return voice
        speaks = Channel.SIGHTED if voice.speaks == Channel.GHOSTS else voice.speaks
        return Voice(speaks, (*voice.hears, Channel.SIGHTED), voice.unmutable)

    @property
    def questions(self) -> tuple[Question, ...]:
        if self.guessing is None or self.seat == NARRATOR:
            return ()
        lost_place = self.user_id == self.lineup.replaced_narrator_id or self.user_id in self.lineup.removed_ids
        if self.guessing.about_secrets and (self.has_looked or lost_place):
            return ()
        return self.guessing.questions(self.true_state, self.seat)

    @property
    def may_mark(self) -> bool:
        return self.guessing is not None and self.guessing.about_secrets and not self.sees_everything
