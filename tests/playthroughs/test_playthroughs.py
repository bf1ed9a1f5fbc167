import pytest

from games.rules.bear_game.role import ROLES
from tests.playthroughs.scripts import path_of, played


@pytest.mark.parametrize("role", ROLES)
def test_each_role_plays_as_its_text_says(role):
    assert played(role) == path_of(role).read_text(), "if that is meant, run: .venv/bin/python -m tests.playthroughs"
