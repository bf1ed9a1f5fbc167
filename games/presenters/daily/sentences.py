"""A case's clues and proof in plain sentences."""

from collections.abc import Sequence

from django.utils.translation import gettext, gettext_noop, ngettext
from msgspec import Struct

from accounts.avatars import AVATARS
from config.formats import listing, passage
from games.cases.case import GURU, Case
from games.cases.clues import Clue, Kind
from games.cases.proof import Clash, Inference, Step

FACTS = (
    gettext_noop("Bears kill only humans."),
    gettext_noop("The game is not over: at least one bear and two humans are alive."),
    gettext_noop("A status report is true."),
    gettext_noop(
        "There is one Guru and one Healer. A human never claims a role that is not theirs, "
        "and the Guru names only bears."
    ),
    gettext_noop("In this game, no bear's ballot was for a bear."),
)
_CLUES = {
    Kind.KILL: gettext_noop("%(name)s was killed in night %(day)d, and bears kill only humans."),
    Kind.TWO_ROLES: gettext_noop("%(name)s claimed to be both the Guru and the Healer, which only a bear would do."),
    Kind.BALLOT: gettext_noop("%(name)s voted for %(other)s on day %(day)d, so they are not both bears."),
    Kind.NAMING: gettext_noop(
        "%(name)s claimed to be the Guru on day %(day)d and named %(other)s, so at least one of them is a bear."
    ),
    Kind.COUNT: gettext_noop("There are %(count)d bears in all."),
    Kind.NOT_OVER: gettext_noop("The game is not over, so at least one bear and two humans are among %(names)s."),
}


class ToldStep(Struct, frozen=True):
    conclusion: str
    reasons: list[str]


def name(case: Case, seat: int) -> str:
    return str(AVATARS[case.players[seat].lower()])


def names(case: Case, seats: Sequence[int]) -> str:
    return listing(name(case, seat) for seat in seats)


def verdict(case: Case, seats: Sequence[int], *, are_bears: bool) -> str:
    if are_bears:
        wording = ngettext("%(names)s is a bear.", "%(names)s are bears.", len(seats))
    else:
        wording = ngettext("%(names)s is no bear.", "%(names)s are no bears.", len(seats))
    return wording % {"names": names(case, seats)}


def clue_sentence(case: Case, clue: Clue) -> str:
    parts = {"name": name(case, clue.seats[0]), "other": name(case, clue.seats[-1]), "names": names(case, clue.seats)}
    return _wording(clue) % (parts | {"day": clue.day, "count": clue.most})


def _wording(clue: Clue) -> str:
    if clue.kind is Kind.RIVALS and clue.role == GURU:
        return gettext("%(names)s both claimed to be the Guru, so at least one of them is a bear.")
    if clue.kind is Kind.RIVALS:
        return gettext("%(names)s both claimed to be the Healer, so at least one of them is a bear.")
    if clue.kind is Kind.REPORT:
        return ngettext(
            "By the report after night %(day)d, exactly %(count)d bear is among %(names)s.",
            "By the report after night %(day)d, exactly %(count)d bears are among %(names)s.",
            clue.most,
        )
    if clue.kind is Kind.REPORT_OF_THE_OUT:
        return ngettext(
            "The report after night %(day)d leaves %(count)d bear among those who were out: %(names)s.",
            "The report after night %(day)d leaves %(count)d bears among those who were out: %(names)s.",
            clue.most,
        )
    return gettext(_CLUES[clue.kind])


def told_step(case: Case, step: Step) -> ToldStep:
    conclusion = verdict(case, step.seats, are_bears=step.are_bears)
    if step.clash is None:
        return ToldStep(conclusion, [_grounds(case, step.chain[0])])
    wording = (
        gettext("Suppose that %(name)s is no bear.") if step.are_bears else gettext("Suppose that %(name)s is a bear.")
    )
    followed = (passage(_grounds(case, link), _consequence(case, link)) for link in step.chain)
    clash = passage(_grounds(case, step.clash), gettext("That cannot be."))
    return ToldStep(conclusion, [wording % {"name": name(case, step.seats[0])}, *followed, clash])


def _grounds(case: Case, link: Inference | Clash) -> str:
    are_bears = link.too_many if isinstance(link, Clash) else not link.are_bears
    given = verdict(case, link.given, are_bears=are_bears) if link.given else ""
    return passage(clue_sentence(case, link.clue), given).rstrip()


def _consequence(case: Case, link: Inference) -> str:
    return gettext("Then: %(verdict)s") % {"verdict": verdict(case, link.seats, are_bears=link.are_bears)}
