"""The words for the narrator's undo: on its button beforehand, and in the log afterwards."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.words import Seats, name
from games.presenters.scene import sentence
from games.rules.bear_game.record import Phase, is_statement
from games.rules.bear_game.role import ROLES, NightRole
from games.rules.bear_game.state import Undoable

# Kinds of command, what the button calls them, and the log's sentence. All other kinds only end a step.
_ENTRIES = (
    (("assign", "show_guru"), _("draft edit"), ""),
    (("prompt",), _("prompt"), _("The narrator takes back the question.")),
    (("extend",), _("extra time"), _("The narrator takes back the extra time.")),
    (("ready", "unready"), _("ready mark"), _("The narrator takes back the ready mark of %(name)s.")),
    (("vote",), _("ballot"), _("The narrator takes back the ballot entered for %(name)s.")),
    (("pick", "point"), _("night move"), _("The narrator takes back the night move entered for %(name)s.")),
    (("accuse",), _("statement"), _("The narrator takes back the statement entered for %(name)s.")),
)
LABELS = {kind: label for kinds, label, _told in _ENTRIES for kind in kinds}
SENTENCES = {kind: told for kinds, _label, told in _ENTRIES for kind in kinds}
RETURNS = {
    Phase.CHOOSING: _("The narrator goes back to before the first day."),
    Phase.DISCUSSION: _("The narrator goes back to the discussion."),
    Phase.VOTE: _("The narrator goes back to the vote."),
    Phase.RUNOFF: _("The narrator goes back to the runoff."),
    Phase.FINAL_WORDS: _("The narrator goes back to the final words."),
    Phase.BEARS: _("The narrator goes back to the bears' step."),
}


def _like(kind: str) -> str:
    """The listed kind of command that stands for this one."""
    if any(isinstance(role, NightRole) and role.move == kind for role in ROLES.values()):
        return "pick"
    return "accuse" if is_statement(kind) else kind


def label(entry: Undoable) -> str:
    return gettext(LABELS.get(_like(entry.kind), _("last step")))


def sentences(seats: Seats, command: str, seat: int | None, phase: str | None) -> list[SafeString]:
    """For the data of a "taken_back" event."""
    told = [SENTENCES.get(_like(command)), phase and RETURNS[Phase(phase)]]
    return [sentence(gettext(text), name="" if seat is None else name(seats, seat)) for text in told if text]
