"""Finding, reading and writing the releases' data."""

import json
import lzma
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.name for path in FOLDER.glob("v[0-9]*"))


def read_json(path):
    data = path.read_bytes()
    return json.loads(lzma.decompress(data) if path.suffix == ".xz" else data)


def write_json(path, value):
    data = json.dumps(value, ensure_ascii=False, indent=1).encode() + b"\n"
    path.write_bytes(lzma.compress(data) if path.suffix == ".xz" else data)


def promised(topic):
    """The items of one of the latest release's interface lists, which hold those of the releases before it."""
    lines = (FOLDER / RELEASES[-1] / "interface" / f"{topic}.txt").read_text().splitlines()
    items = [line for line in lines if not line.startswith("#")]
    assert items, f"no {topic} are listed"
    return items
