"""Fixtures that change which games the site has, for one test."""

import pytest

from games.registry import DEFINITIONS
from tests.tiny_game.definition import DEFINITION as TINY_GAME


@pytest.fixture
def definitions():
    """The registry, which is put back afterwards."""
    before = dict(DEFINITIONS)
    yield DEFINITIONS
    DEFINITIONS.clear()
    DEFINITIONS.update(before)


@pytest.fixture
def tiny_game(definitions, settings):
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "tests.tiny_game"]
    return TINY_GAME


@pytest.fixture(params=[*DEFINITIONS, TINY_GAME.key])
def game_key(request):
    """Runs a test on every registered game, and on one that the shared code has never seen."""
    if request.param == TINY_GAME.key:
        request.getfixturevalue("tiny_game")
    return request.param
