"""Pages load static/bundled/, so with a stale bundle the tests would pass on old code."""

import hashlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def pytest_configure():
    for line in (ROOT / "static/bundled/.sources").read_text().splitlines():
        digest, name = line.split(maxsplit=1)
        source = ROOT / name
        if not source.exists() or hashlib.sha256(source.read_bytes()).hexdigest() != digest:
            raise pytest.UsageError(f"{name} has changed since it was bundled. Run: make bundles")
