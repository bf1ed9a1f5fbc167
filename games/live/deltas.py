"""A region's new HTML, told as changes to the HTML that the page already has. `deltas.js` reads it.

Both sides cut HTML into pieces at each double quote, so that an attribute's value is one piece. A delta is a JSON list:
a positive number keeps that many pieces, a negative one drops that many, and a string is new pieces.
"""

import msgspec
from rapidfuzz.distance import Levenshtein

CUT = '"'


def delta(old: str, new: str) -> str:
    after = new.split(CUT)
    steps: list[int | str] = []
    for kind, start, end, new_start, new_end in Levenshtein.opcodes(old.split(CUT), after).as_list():
        if end > start:
            steps.append(end - start if kind == "equal" else start - end)
        if kind != "equal" and new_end > new_start:
            steps.append(CUT.join(after[new_start:new_end]))
    return msgspec.json.encode(steps).decode()
