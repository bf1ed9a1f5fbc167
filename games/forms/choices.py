"""The lobby's illustrated choices. Each only fills in fields of the settings form, which stay under "More"."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Option(NamedTuple):
    label: Any
    picture: str
    values: Mapping[str, Any]  # by field
    note: Any = ""
    resets: Mapping[str, Any] = {}  # also set by a tap, but it stays chosen when these are changed

    @property
    def sets(self) -> str:
        return json.dumps(dict(self.values))

    @property
    def also_sets(self) -> str:
        return json.dumps(dict(self.resets)) if self.resets else ""


class Choice(NamedTuple):
    title: Any
    options: Sequence[Option]
    has_dusk: bool = False  # one of them is "Over days", whose fields follow


class Counter(NamedTuple):
    """Plus and minus for a number, or for a box that counts as 0 or 1."""

    field: str
    label: Any
    picture: str
    least: int = 0
    most: int = 1
    usual: str = ""  # what an empty field stands for; the form's readout of the same name keeps it current
