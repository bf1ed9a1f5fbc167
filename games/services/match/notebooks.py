"""Guesses, private marks, and a ghost's look at the roles.

None of them touches the match or counts as being at the table, which the others could see.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from accounts import limits
from games.models import Match, Notebook
from games.models.sight import Sight
from games.rules.contract import PUBLIC, Refusal
from games.rules.guessing import with_picks
from games.services.table.store import write_table
from games.services.table.working import WorkingTable


def guess(code: str, user_id: int, topic: str, seat: int | None, on: bool = True) -> None:
    """Pick a seat, or None for nobody, or take that pick back. One pick too many pushes out the oldest."""
    with _writing(code, user_id) as (notebook, sight):
        question = next((each for each in sight.questions if each.topic.key == topic), None)
        if question is None or sight.guessing is None:
            if sight.has_looked:
                raise Refusal("has_looked", "You have seen the roles, so you can no longer guess.")
            raise Refusal("no_question", "That guess is not open to you now.")
        if seat not in question.options:
            raise Refusal("bad_target", "That player is not one of the choices now.")
        picks = question.standing(sight.notes.guesses)
        if on != (seat in picks):
            picks = (*picks, seat)[-question.most :] if on else tuple(pick for pick in picks if pick != seat)
            guesses = with_picks(sight.notes.guesses, question, sight.guessing.round(sight.true_state), picks)
            notebook.guesses = msgspec.to_builtins(guesses)


def look(code: str, user_id: int) -> None:
    with _writing(code, user_id) as (notebook, sight):
        if sight.may_look and sight.guessing:
            notebook.looked_in = sight.guessing.round(sight.true_state)
        elif not sight.sees_everything:
            raise Refusal("no_look", "You cannot see the roles until the game ends.")


def mark(code: str, user_id: int, seat: int, mark: str) -> None:
    """`mark` is one of MARKS, or blank to rub it out."""
    with _writing(code, user_id) as (notebook, sight):
        if not sight.may_mark:
            raise Refusal("no_marks", "No role is hidden from you, so there is nobody to mark.")
        if seat == sight.seat or not 0 <= seat < notebook.match.players.count():
            raise Refusal("bad_target", "Choose another player at this table.")
        notebook.marks = {key: kept for key, kept in (notebook.marks | {str(seat): mark}).items() if kept}


def sight_of(table: WorkingTable, user_id: int) -> Sight:
    return _sight(table, _notebook(table, user_id))


def merge_notebooks(guest_id: int, user_id: int) -> None:
    """Where both kept one in a match, the account's stands, but a look at the roles is never forgotten."""
    for notebook in Notebook.objects.filter(user=guest_id):
        own = Notebook.objects.filter(match=notebook.match_id, user=user_id)
        if not own.exists():
            Notebook.objects.filter(pk=notebook.pk).update(user=user_id)
        elif notebook.looked_in is not None and notebook.seat != PUBLIC:
            running = own.filter(match__status=Match.Status.RUNNING, looked_in=None)
            running.update(looked_in=notebook.looked_in, guesses=notebook.guesses, seat=notebook.seat)


def delete_finished_notes() -> None:
    """Once a match is over, only its guesses are ever shown."""
    over = Notebook.objects.exclude(match__status=Match.Status.RUNNING)
    over.filter(guesses=[]).delete()
    over.exclude(marks={}).update(marks={})


@contextmanager
def _writing(code: str, user_id: int) -> Iterator[tuple[Notebook, Sight]]:
    limits.check("move", user_id)
    with write_table(code) as table:
        member = table.member(user_id)
        table.require_running()
        notebook = _notebook(table, user_id)
        notebook.name, notebook.avatar = member.name, member.avatar
        sight = _sight(table, notebook)
        yield notebook, sight
        if notebook.load() != sight.notes:
            notebook.seat = sight.seat
            notebook.save()
            table.notes.append(notebook.load())


def _notebook(table: WorkingTable, user_id: int) -> Notebook:
    return table.match.notebooks.filter(user=user_id).first() or Notebook(match=table.match, user_id=user_id)


def _sight(table: WorkingTable, notebook: Notebook) -> Sight:
    notes = notebook.load()
    return Sight(table.rules, table.match.guessing, table.state, table.lineup, notes.user_id, notes)
