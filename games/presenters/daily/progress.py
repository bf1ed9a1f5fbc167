"""How far someone has got: with one case, and from day to day."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from django.utils.translation import gettext
from msgspec import Struct

from games.cases import calendar, clues
from games.cases.case import Case
from games.cases.proof import hints_of, proof_of
from games.models import CaseAttempt, Lobby, Member
from games.presenters.daily import sentences


class PastCase(Struct, frozen=True):
    day: date
    attempt: CaseAttempt | None


def work_on(case: Case, accusations: Sequence[Sequence[int]], hints: int, *, is_over: bool) -> dict[str, Any]:
    """The answer and the whole proof come only once it is over."""
    broken = [(accused, clues.broken_by(case, accused)) for accused in accusations]
    steps = proof_of(case) or () if is_over else hints_of(case)[:hints]
    return {
        "misses": [
            (sentences.names(case, seats), sentences.clue_sentence(case, clue)) for seats, clue in broken if clue
        ],
        "steps": [sentences.told_step(case, step) for step in steps],
        "next_hint": hints + 1 if case.date and not is_over and hints < len(hints_of(case)) else None,
        "answer": case.answer if is_over else (),
        "verdict": sentences.verdict(case, case.answer, are_bears=True) if is_over else "",
    }


def facts(case: Case) -> list[tuple[str, str]]:
    """The case that teaches shows each with something that it says there."""
    examples = {} if case.date else {clues.FACTS.get(clue.kind): clue for clue in reversed(clues.clues_of(case))}
    return [
        (gettext(fact), sentences.clue_sentence(case, examples[number]) if examples else "")
        for number, fact in enumerate(sentences.FACTS, 1)
    ]


def streak_of(user_id: int | None, local_now: datetime) -> int:
    solved = CaseAttempt.objects.filter(user=user_id or 0).exclude(solved_at=None).defer("accusations").order_by("-day")
    counted = (calendar.Solve(each.day, each.utc_offset) for each in solved if each.counts_for_streak)
    return calendar.streak(counted, local_now)


def past_cases(user_id: int | None, today: date) -> list[PastCase]:
    days = [today - calendar.DAY * back for back in range(1, calendar.DAYS_TO_CATCH_UP + 1)]
    attempts = {attempt.day: attempt for attempt in CaseAttempt.objects.filter(user=user_id or 0, day__in=days)}
    return [PastCase(day, attempts.get(day)) for day in days]


def share_line(attempt: CaseAttempt, link: str) -> str:
    """Only how many tries and hints it took."""
    tries = "❌" * (len(attempt.accusations) - bool(attempt.solved_at)) + "🐻" * bool(attempt.solved_at)
    title = gettext("Bear Games daily case %(date)s") % {"date": attempt.day.isoformat()}
    return f"{title} {tries}{'💡' * attempt.hints} {link}"


def home_card(user_id: int | None, local_now: datetime) -> dict[str, Any]:
    if user_id is None:
        return {}
    attempt = CaseAttempt.objects.filter(user=user_id, day=local_now.date()).first()
    return {"attempt": attempt, "streak": streak_of(user_id, local_now)}


def regulars_who_solved(lobby: Lobby, day: date) -> list[Member]:
    members = lobby.members.filter(banned=False, removed=False, user__is_active=True)
    solved = CaseAttempt.objects.filter(day=day, user__in=members.values("user")).exclude(solved_at=None)
    return list(members.filter(user__in=solved.values("user")))
