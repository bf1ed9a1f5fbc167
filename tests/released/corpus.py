"""What a record exercises, and the state that it ends in."""

from collections import Counter
from enum import Enum

import msgspec


def fields_of(value):
    """A state as JSON that names every field, even those that are stored by position or left out as defaults."""
    if isinstance(value, msgspec.Struct):
        return {name: fields_of(field) for name, field in msgspec.structs.asdict(value).items()}
    if isinstance(value, tuple | list):
        return [fields_of(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def only_released_fields(value, released):
    if isinstance(value, dict) and isinstance(released, dict):
        return {name: only_released_fields(value[name], released[name]) for name in released if name in value}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return [only_released_fields(*pair) for pair in zip(value, released, strict=True)]
    return value


def features_of(record):
    """Short labels for the rules that a record, as JSON, has met."""
    found = {f"outcome {record['result']['outcome']}", *_of_setup(record)}
    nudges = Counter(entry["step"] for entry in record["log"] if (entry["command"] or {}).get("kind") == "nudge")
    found.update(f"nudges in a step {count}" for count in nudges.values())
    ghosts = set()
    for entry in record["log"]:
        kinds = [event["kind"] for event in entry["events"]]
        if command := entry["command"]:
            found.add(f"command {command['kind']}")
            found.update(f"{command['kind']} brings {kind}" for kind in kinds or ["nothing"])
        if "lot_drawn" in kinds:
            found.add("lot after final words" if "voted_out" in kinds else "lot after a runoff")
        for event in entry["events"]:
            kind, data = event["kind"], event.get("data", {})
            found.update({f"event {kind}", *_of_event(kind, data, record["settings"])})
            if kind in ("voted_out", "morning"):
                ghosts |= {data.get("seat", data.get("killed"))} - {None}
            elif kind == "said" and data["target"] in ghosts:
                found.add(f"{data['saying']} names a ghost")
            elif kind == "prompted" and command["kind"] == "nudge":
                found.add(f"site prompts among {record['seating']['players'] - len(ghosts)}")
    return found


def _of_setup(record):
    settings, players = record["settings"], record["seating"]["players"]
    yield from (f"{name} {value}" for name, value in settings.items() if isinstance(value, bool | str))
    if record["game"] == "bear-game" and settings["bears"] is None:
        yield f"default bears for {players}"
    if record["game"] == "bear-rush" and players in (1, 24):
        yield f"race of {players}"
    if (settings.get("guru_knows") or 1) > 1:
        yield "guru knows several"


def _of_event(kind, data, settings):
    match kind, data:
        case "draw", {"card": "random_gift"}:
            yield "card random_gift"
            yield f"gift {data['shift']:+}"
        case "draw", _:
            yield f"card {data['card']}"
            if data["via"] == settings["end_line"]:
                yield "draw onto the end line"
            if data["card"] in ("tiredness", "hunger") and data["energy"] == data["energy_before"]:
                yield f"{data['card']} at the limit"
        case "roll" | "custom", _:
            yield f"{kind} {data['die']}"
        case "bear", _:
            yield f"bear {data['die']}"
            if data["die"] == 3 and data["energy_before"] == settings["energy_cap"]:
                yield "bear at the cap"
            if data["eaten"]:
                meal = "one" if len(data["eaten"]) == 1 else "several"
                yield f"meal of {meal} {'with energy to spare' if data['energy'] > 1 else 'down to the least energy'}"
        case "said" | "voted", _:
            yield f"reason {data['reason']}"
            if data.get("previous") is not None:
                yield "changed vote"
        case "final_words", _:
            yield f"speech {data['speech']}"
        case "vote_called", {"again": True}:
            yield "vote called again"
        case "roles_dealt", _:
            yield f"hand_picked {data['hand_picked']}"
        case "attacked", {"by_lot": True}:
            yield "lot among the bears"
        case "attacked" | "pointed" | "protected", {"target": None}:
            yield f"{kind} nobody"
        case "guru_shown", _:
            yield "third night with no bear left" if data["seat"] is None else "third night with a bear"
