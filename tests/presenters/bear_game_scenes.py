"""Draws a hand-played game of The Bear Game for any viewer, with no database."""

import re
from html import unescape

from games.presenters.bear_game.presenter import BearGamePresenter
from games.presenters.engines import render_fragment
from games.presenters.scene import Scene
from games.rules.contract import PUBLIC
from games.snapshots.types import Clock, Seat
from tests.rules.bear_game.table import GAME

PRESENTER = BearGamePresenter()
NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", *(f"Guest {n}" for n in range(10, 25)))


def seats_for(table, kind="person", names=NAMES):
    return tuple(Seat(seat, names[seat], "fox", kind) for seat in range(table.state.mix.players))


def scene(table, viewer=PUBLIC, *, code="ABCDE", seats=None, **options):
    state = table.state
    return Scene(
        code=code,
        viewer=viewer,
        view=GAME.view(state, viewer),
        seats=seats or seats_for(table),
        clock=Clock(table.step.seconds, table.step.seconds and 1),
        result=GAME.result(state),
        sees_everything=GAME.sees_everything(state, viewer),
        **options,
    )


def stage(table, viewer=PUBLIC, **options):
    return render_fragment(PRESENTER.stage(scene(table, viewer, **options)))


def panel(table, viewer, **options):
    return render_fragment(PRESENTER.panel(scene(table, viewer, **options)))


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", re.sub(r"</?(bdi|b)\b[^>]*>", "", html))).split())
