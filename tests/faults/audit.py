"""Holds the database against what the players saw. It needs Django, so a run calls it through `Shell`."""

from collections import Counter
from functools import cached_property

from django.db.models import Count, Sum

from games.models import ChatMessage, LedgerEntry, Match, MoveReceipt, StoreTerms, Wallet
from games.models.paces import Pace
from games.presenters.history.archive import seats_of
from games.presenters.log import lines_of, render_line
from games.rules.chance import commitment
from games.rules.contract import SITE, TIMEOUT, Refusal
from tests.faults import news
from tests.support.replay import replay

Reason = LedgerEntry.Reason

KINDS = ("lost", "doubled", "stuck", "diverged", "unbalanced", "untrue")


class Stored:
    """One match as the database has it."""

    def __init__(self, match):
        self.match = match
        self.players = list(match.players.all())
        self.state = match.rules.load_state(match.state)
        self.log = list(match.log.all())
        self.turns = [row for row in self.log if row.command]
        self.commands = [row.load_command() for row in self.turns]
        # A bot that holds a seat gives reasons. A person may rightly repeat its vote, or change back to it.
        self.order = [(c.actor, c.step, c.kind, c.target, None if c.option else c.value) for c in self.commands]
        without_reasons = [key for key, c in zip(self.order, self.commands, strict=True) if not c.option]
        self.moves = Counter(set(self.order)) | Counter(without_reasons)
        seats = seats_of(self.players)
        self.lines = [
            render_line(line)
            for row in self.log
            for line in lines_of(match.game, match.public_id, seats, row.step, row.load_events(), sees_everything=True)
        ]

    @cached_property
    def banners(self):
        """While it runs, a table shows the match's own hash. Afterwards it shows that of the next."""
        lobby = self.match.lobby
        following = lobby.matches.filter(pk__gt=self.match.pk).order_by("pk").first()
        next_secret = following.secret if following else lobby.next_secret
        return f"playing:{commitment(self.match.secret)}", f"finished:{commitment(next_secret)}"


def audit(moves, feeds, messages, purchases, pushes):
    """Takes the fields of `Evidence`. Gives a list of sentences for each of KINDS."""
    matches = [Stored(match) for match in Match.objects.all()]
    by_banner = {banner: stored for stored in matches for banner in stored.banners}
    said = Counter(ChatMessage.objects.values_list("text", flat=True))
    bought = Counter(LedgerEntry.objects.filter(reason=Reason.PURCHASE).values_list("key", flat=True))
    findings = [
        *(found for move in moves for found in _check_move(move, by_banner.get(move["match"]))),
        *(found for stored in matches for found in _check_order(moves, stored)),
        *_check_answers([move for move in moves if "id" in move]),
        *(found for feed in feeds for found in _check_feed(feed, by_banner.get(feed["match"]))),
        *(found for text, accepted in messages.items() for found in _once(f"Message {text}", said[text], accepted)),
        *(found for key, accepted in purchases.items() for found in _once(f"Purchase {key}", bought[key], accepted)),
        *(found for stored in matches for found in (*_check_match(stored), *_check_bookings(stored))),
        *_check_wallets(purchases),
        *news.check(pushes),
    ]
    return {kind: sorted({text for found, text in findings if found == kind}) for kind in KINDS}


def totals():
    return {
        "matches": Match.objects.count(),
        "matches_over_days": Match.objects.filter(pace=Pace.DAYS).count(),
        "log_entries": Match.objects.aggregate(entries=Sum("log_length"))["entries"],
        "dice_used": LedgerEntry.objects.filter(reason=Reason.DIE_USED).count(),
    }


def _once(what, times, accepted):
    if accepted and not times:
        yield "lost", f"{what} was accepted, and is not stored."
    if times > 1:
        yield "doubled", f"{what} is stored {times} times."


def _key(move):
    return move["seat"], move["step"], move["kind"], move.get("target"), move.get("value")


def _check_move(move, stored):
    key = _key(move)
    yield from _once(f"Move {key} of {stored and stored.match}", stored.moves[key] if stored else 0, move["accepted"])


def _check_order(moves, stored):
    """Each seat's moves are in the log in the order of the taps."""
    counted = [_key(move) for move in moves if move["match"] in stored.banners and move["accepted"]]
    for seat in {seat for seat, *_ in counted}:
        log = iter(stored.order)
        if not all(key in log for key in counted if key[0] == seat and stored.moves[key]):
            yield "doubled", f"The moves of seat {seat} in {stored.match} are stored out of order."


def _check_answers(moves):
    """A move with an id is answered, and always as its receipt says."""
    receipts = {row.move_id: row.refusal and row.refusal["code"] for row in MoveReceipt.objects.all()}
    for move in moves:
        kept = receipts.get(move["id"], "no receipt")
        if not move["answers"]:
            yield "lost", f"Move {_key(move)} was never answered."
        elif set(move["answers"]) != {kept}:
            yield "untrue", f"Move {_key(move)} was answered {move['answers']}, and the database has {kept}."


def _check_feed(feed, stored):
    """Each line that a page held is in the log, in that order, and no oftener. A page may have skipped some."""
    lines, position = stored.lines if stored else [], 0
    for line in feed["lines"]:
        try:
            position = lines.index(line, position) + 1
        except ValueError:
            if line in lines:
                yield "doubled", f"A page of {stored.match} was shown this again or out of order: {line}"
            else:
                yield "lost", f"A page of {stored and stored.match} was shown what is not in the log: {line}"


def _check_match(stored):
    match = stored.match
    if match.status != Match.Status.FINISHED:
        yield "stuck", f"{match} is {match.status} at step {match.rules.step(stored.state).number}."
    for (actor, step, kind, *_), times in stored.moves.items():
        if (actor, kind) == (SITE, TIMEOUT):
            yield from _once(f"The timeout at step {step} of {match}", times, True)
    if [row.number for row in stored.log] != list(range(match.log_length)):
        yield "diverged", f"The log of {match} does not have its {match.log_length} entries."
    try:
        played = list(replay(match.rules, match.game_settings(), match.opening_seating(), match.seed, stored.commands))
    except Refusal as refusal:
        yield "diverged", f"The rules refuse the log of {match}: {refusal.code}."
        return
    if played[-1][1] != stored.state:
        yield "diverged", f"The log of {match} replays to another state."
    if [tuple(events) for *_, events in played[1:]] != [row.load_events() for row in stored.turns]:
        yield "diverged", f"The log of {match} replays to other events."


def _check_bookings(stored):
    """The ledger has a die for each one played and a payout for each person, and nothing else for this match."""
    match, economy = stored.match, stored.match.definition.economy
    due = Counter(
        (stored.players[command.actor].user_id, Reason.DIE_USED, 0, -1)
        for command in stored.commands
        if economy.uses_item and economy.uses_item(command)
    )
    if match.status == Match.Status.FINISHED:
        payouts = StoreTerms.current().payouts_of(match.definition)
        for player in (player for player in stored.players if player.user_id):
            honey = 0 if match.practice else economy.payout(stored.state, player.seat, payouts)
            due[player.user_id, Reason.PAYOUT, honey, 0] += 1
    booked = Counter(LedgerEntry.objects.filter(match=match).values_list("wallet__user", "reason", "honey", "dice"))
    if booked != due:
        yield "unbalanced", f"For {match} the ledger lacks {list(due - booked)} and has {list(booked - due)} too many."


def _check_wallets(purchases):
    terms = StoreTerms.current()
    for wallet in Wallet.objects.annotate(h=Sum("ledger__honey"), d=Sum("ledger__dice"), n=Count("ledger")):
        held, booked = (wallet.honey, wallet.dice, wallet.revision), (wallet.h, wallet.d, wallet.n)
        if held != booked:
            yield "unbalanced", f"Wallet {wallet.pk} holds {held}, and its ledger gives {booked}."
    allowed = {(Reason.PURCHASE, key, -terms.die_price, 1) for key in purchases}
    allowed.add((Reason.WELCOME, "", terms.starting_honey, 0))
    for entry in LedgerEntry.objects.filter(match=None).values_list("reason", "key", "honey", "dice"):
        if entry not in allowed:
            yield "unbalanced", f"Nobody asked for the ledger entry {entry}."
