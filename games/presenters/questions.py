"""What a host is asked before a step that is hard to take back, on the table page and in the host admin alike."""

from django.utils.translation import gettext, gettext_noop

QUESTIONS = {
    "ban": gettext_noop("They are removed, and cannot come back until you lift the ban."),
    "remove-player": gettext_noop("A bot will play their seat for the rest of this match."),
    "hand-over": gettext_noop("Hand the table over? Only the new host can give it back."),
    "give-away": gettext_noop(
        "You stop keeping this table, and they can choose to keep it. To have someone host only tonight, leave instead."
    ),
    "new-code": gettext_noop(
        "The old link and code stop working. Anyone who is not at the table now needs the new link."
    ),
    "end-evening": gettext_noop("Everyone sees the podium and the awards. The next match begins a new score."),
    "resume-unnarrated": gettext_noop("The site will narrate the rest of this game."),
    "abandon": gettext_noop("This ends the match for everyone, with no result and no honey."),
    "close": gettext_noop("This closes the table for everyone, and its link stops working."),
}


def question(step: str) -> str:
    return gettext(QUESTIONS[step])
