import ast
from pathlib import Path

import pytest

from tests.support.servers import ROOT

FOLDER = ROOT / "config/patches"
PATCHES = sorted(path for path in FOLDER.rglob("*.py") if path.name != "__init__.py")


def name_of(patch):
    return patch.relative_to(FOLDER).parts[0].removesuffix(".py")


@pytest.mark.parametrize("patch", PATCHES, ids=name_of)
def test_a_patch_gives_its_reason(patch):
    assert "\n\nWhy: " in (ast.get_docstring(ast.parse(patch.read_text())) or "")


@pytest.mark.parametrize("patch", PATCHES, ids=name_of)
def test_a_patch_has_tests_of_its_own(patch):
    assert "def test_" in Path(__file__).with_name(f"test_{name_of(patch)}.py").read_text()
