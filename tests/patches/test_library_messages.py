import ast
from pathlib import Path

import allauth
import django
import polib

from config.patches import library_messages


def test_the_libraries_still_use_each_message():
    catalogues = [path for library in (allauth, django) for path in Path(library.__path__[0]).rglob("es/*/django.mo")]
    theirs = {entry.msgid for path in catalogues for entry in polib.mofile(path)}
    source = ast.parse(Path(library_messages.__file__).read_text())
    ours = {node.args[0].value for node in ast.walk(source) if isinstance(node, ast.Call)}
    assert ours
    assert ours - theirs == set()
