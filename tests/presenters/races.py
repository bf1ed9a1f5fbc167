"""Scenes of a race, made straight from a state."""

import re
from html import unescape
from itertools import cycle

from accounts.avatars import AVATARS
from games.presenters.bear_rush.presenter import BearRushPresenter
from games.presenters.engines import render_fragment
from games.presenters.scene import Scene
from games.rules.contract import PUBLIC, SITE, TIMEOUT, Command
from games.snapshots.types import Balance, Clock, OwnSeat, Seat
from tests.rules.bear_rush.positions import GAME
from tests.support.tables import NAMES

PRESENTER = BearRushPresenter()
BALANCE = Balance(honey=100, dice=0, revision=1, die_price=20)


def seats_for(count):
    looks = zip(range(count), cycle(NAMES), cycle(AVATARS))
    return tuple(Seat(number, name, avatar, "person") for number, name, avatar in looks)


def scene(state, viewer=PUBLIC, *, balance=BALANCE, auto=False, **fields):
    usual = {
        "code": "ABCD",
        "seats": seats_for(len(state.racers)),
        "clock": Clock(30, ends_at=1_900_000_000_000),
        "own_seat": OwnSeat(viewer, False, auto, balance) if viewer >= 0 else None,
    }
    return Scene(
        viewer=viewer,
        view=GAME.view(state, viewer),
        result=GAME.result(state),
        sees_everything=False,
        **usual | fields,
    )


def stage_html(state, **fields):
    return render_fragment(PRESENTER.stage(scene(state, **fields)))


def panel_html(state, viewer, **fields):
    return render_fragment(PRESENTER.panel(scene(state, viewer, **fields)))


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", re.sub(r"</?bdi[^>]*>", "", html))).split())


def played(state, chance):
    """Every later state with its events, when racers draw whenever they may."""
    while not state.over:
        if state.turn is None:
            command = Command(TIMEOUT, state.step, SITE)
        else:
            kind = "draw" if GAME.view(state, PUBLIC).on_card_square(state.turn) else "roll"
            command = Command(kind, state.step, state.turn)
        state, events = GAME.apply(state, command, chance)
        yield state, events
