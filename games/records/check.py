"""Plays a record again from its seed, and finds the first place where it differs."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import msgspec

from games.records.format import Entry, Record, one_line
from games.registry import rules_for
from games.rules.chance import OPENING_STEP, commitment, mix_seed
from games.rules.contract import NOTICE_PREFIX, AnyGame, Event, Refusal


class Mismatch(Exception):
    """A record that does not hold. The message is one line, and `step` is set if one step is at fault."""

    def __init__(self, message: str, step: int | None = None) -> None:
        super().__init__(message)
        self.step = step


def verify(record: Record) -> int:
    """The number of steps that were played. Raises Mismatch."""
    if commitment(record.secret) != record.commitment:
        raise Mismatch("The secret does not have the hash that was shown before the start.")
    _check_seating(record)
    game = rules_for(record.game, record.version)
    seed = mix_seed(record.secret, [player.contribution for player in record.players])
    state = _open(game, record, seed)
    for number, entry in enumerate(record.log[1:], 1):
        step = game.step(state).number
        events: Sequence[Event]
        if entry.command is None:
            events = [event for event in entry.events if event.kind.startswith(NOTICE_PREFIX)]
        else:
            try:
                state, events = game.apply(state, entry.command, game.chance(seed, step))
            except Refusal as refusal:
                raise _at(step, number, f"the rules refuse its command ({refusal.code}): {refusal}") from None
        _compare(entry, step, number, events)
    result = game.result(state)
    if result is None:
        raise Mismatch(f"The log stops in step {game.step(state).number}, before the match is over.")
    if result != record.result:
        difference = _difference(_plain(record.result), _plain(result), "result")
        raise Mismatch(f"The result differs: {difference}.")
    return record.log[-1].step


def _check_seating(record: Record) -> None:
    seats = [player.seat for player in record.players]
    if len(seats) != record.seating.players or seats != list(range(len(seats))):
        raise Mismatch("The seating differs: the players must fill its seats in order, from 0.")
    if [player.seat for player in record.players if player.kind == "bot"] != list(record.seating.bots):
        raise Mismatch("The seating differs: its bots are not the players marked as bots.")
    # Records from before the narrator's undo list none.
    deviceless = tuple(player.seat for player in record.players if player.kind == "deviceless")
    if record.seating.deviceless not in (msgspec.UNSET, deviceless):
        raise Mismatch("The seating differs: its seats with no device are not the players marked so.")
    if any("," in player.contribution for player in record.players):  # or two seats' values could pass as one
        raise Mismatch("The seating differs: a seat's contribution cannot hold a comma.")


def _open(game: AnyGame, record: Record, seed: bytes) -> Any:
    try:
        settings = game.load_settings(record.settings)
        state, events = game.start(settings, record.seating, game.chance(seed, OPENING_STEP))
    except (msgspec.ValidationError, Refusal) as error:
        raise Mismatch(f"The settings cannot be played: {one_line(str(error))}") from None
    if record.seating.narrated != game.wants_narrator(settings):
        raise Mismatch("The seating differs: it and the settings disagree on whether a person narrated.")
    if not record.log or record.log[0].command is not None:
        raise _at(OPENING_STEP, 0, "the log must begin with the opening, which has no command.")
    _compare(record.log[0], OPENING_STEP, 0, events)
    return state


def _compare(entry: Entry, step: int, number: int, events: Sequence[Event]) -> None:
    if entry.step != step:
        raise _at(step, number, f"the record calls it step {_shown(entry.step)}.")
    for written, due in zip_longest(entry.events, events):
        if written == due:
            continue
        if written and due and written.kind == due.kind and written.data != due.data:
            raise _at(step, number, f"{_difference(written.data, due.data, due.kind)}.")
        raise _at(step, number, f"the record has {_shown(written)}, but the seed and the rules give {_shown(due)}.")


def _difference(written: Any, due: Any, path: str) -> str:
    """Names the first value that differs between two unequal pieces of JSON."""
    if isinstance(written, dict) and isinstance(due, dict) and written.keys() == due.keys():
        key = next(key for key in due if written[key] != due[key])
        return _difference(written[key], due[key], f"{path}.{key}")
    if isinstance(written, list) and isinstance(due, list) and len(written) == len(due):
        index = next(index for index, value in enumerate(due) if written[index] != value)
        return _difference(written[index], due[index], f"{path}[{index}]")
    return f"{path} is {_shown(written)} in the record, but the seed and the rules give {_shown(due)}"


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _shown(value: object) -> str:
    try:
        return "nothing" if value is None else one_line(msgspec.json.encode(value)[:1000].decode(errors="ignore"))
    except RecursionError:
        return "a value nested too deeply"


def _at(step: int, number: int, what: str) -> Mismatch:
    return Mismatch(f"Step {step} differs (log entry {number}): {what}", step)
