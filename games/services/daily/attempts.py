"""Accusing, asking for hints, and the honey for a case. Every tab of one user shares the same attempt."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime

from django.db import transaction
from django.utils.translation import gettext_noop

from accounts.locks import lock_user
from games.cases.calendar import utc_offset
from games.cases.case import Case
from games.cases.proof import hints_of
from games.models import CaseAttempt, LedgerEntry, StoreTerms
from games.models.cases import TRIES
from games.rules.contract import Refusal
from games.services.economy.ledger import book, locked_wallet
from games.services.economy.shop import show_wallet


def checked_accusation(case: Case, seats: Collection[int]) -> list[int]:
    accused = sorted(set(seats))
    if not set(accused) <= set(case.living_after(0)):
        raise Refusal("bad_target", "Choose a player at this table.")
    if len(accused) != case.bears:
        message = gettext_noop("Mark exactly %(bears)s players as bears. You have marked %(marked)s.")
        raise Refusal("wrong_count", message, bears=case.bears, marked=len(accused))
    return accused


def accuse(user_id: int, case: Case, accused: list[int], local_now: datetime) -> None:
    """The same accusation again costs no try, and one after the end does nothing."""
    with _attempt(user_id, case.date) as attempt:
        if attempt.is_over or accused in attempt.accusations:
            return
        attempt.accusations.append(accused)
        if tuple(accused) != case.answer:
            return
        attempt.solved_at, attempt.utc_offset = local_now, utc_offset(local_now)
        honey = StoreTerms.current().case_solved
        book(locked_wallet(user_id), LedgerEntry.Reason.CASE, attempt.day.isoformat(), honey=honey)
    show_wallet(user_id)


def take_hint(user_id: int, case: Case, number: int) -> None:
    """Only the next, so that asking twice gives one."""
    with _attempt(user_id, case.date) as attempt:
        if not attempt.is_over and number == attempt.hints + 1 <= len(hints_of(case)):
            attempt.hints = number


def merge_attempts(guest_id: int, user_id: int) -> None:
    """After the wallets. A case that both have solved is paid once, and tries at one that neither has are added up."""
    own = {attempt.day: attempt for attempt in CaseAttempt.objects.filter(user=user_id)}
    for attempt in CaseAttempt.objects.filter(user=guest_id, day__in=own):
        kept, dropped = sorted((own[attempt.day], attempt), key=_progress, reverse=True)
        if dropped.solved_at:
            _take_back_honey(guest_id, user_id, attempt.day)
        elif not kept.solved_at:
            others = [each for each in dropped.accusations if each not in kept.accusations]
            kept.accusations, kept.hints = (kept.accusations + others)[:TRIES], max(kept.hints, dropped.hints)
        dropped.delete()
        kept.save()
    CaseAttempt.objects.filter(user=guest_id).update(user=user_id)


def _progress(attempt: CaseAttempt) -> tuple[bool, bool]:
    return attempt.counts_for_streak, attempt.solved_at is not None


def _take_back_honey(guest_id: int, user_id: int, day: date) -> None:
    paid = LedgerEntry.objects.filter(wallet__user=guest_id, reason=LedgerEntry.Reason.CASE, key=day.isoformat())
    wallet = locked_wallet(user_id)
    if honey := min(wallet.honey, sum(entry.honey for entry in paid)):
        book(wallet, LedgerEntry.Reason.MERGE, f"{guest_id}:{day.isoformat()}", honey=-honey)


@contextmanager
def _attempt(user_id: int, day: date | None) -> Iterator[CaseAttempt]:
    with transaction.atomic():
        lock_user(user_id)
        attempt, _created = CaseAttempt.objects.get_or_create(user_id=user_id, day=day)
        yield attempt
        attempt.save()
