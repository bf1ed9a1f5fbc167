"""The table of moved names. tests/released/ checks that it leaves no released name out."""

import ast
from pkgutil import resolve_name

import pytest

from games.compat.table import MOVED
from tests.support.servers import ROOT


@pytest.mark.parametrize("old", [old for old, new in MOVED.items() if new])
def test_an_old_name_is_the_very_thing_that_it_became(old):
    assert resolve_name(old) is resolve_name(MOVED[old])


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from games.services.editing import no_such_name  # noqa: F401


def test_the_project_itself_imports_no_old_name():
    sources = [path for folder in ("accounts", "config", "games") for path in (ROOT / folder).rglob("*.py")]
    used = {
        name
        for path in sources
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        for name in (node.module, f"{node.module}.{alias.name}", f"{node.module}:{alias.name}")
    }
    assert used & MOVED.keys() == set()


def test_a_write_in_the_released_style_still_works(party, audience):
    from games.rules.registry import GAMES
    from games.services.editing import editing

    from games.models import Member, StoreTerms

    table = party(people=2).start()
    page = audience(table.code).open(table.host)
    with editing(table.code) as locked:
        Member.objects.filter(user=table.users[1]).update(name="Benjamin")
        locked.reshaped = True
        assert locked.game is GAMES["bear-rush"]
        assert locked.game.payout(locked.state, 0, StoreTerms.current().payouts()) == 0
    assert "Benjamin" in page.regions["people"]
