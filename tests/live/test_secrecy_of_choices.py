"""Until the reveal, races that differ only in what a racer has chosen look the same to everyone else."""

import pytest
from msgspec.structs import replace

from games.rules.bear_rush.game import BearRush
from games.services.economy import shop
from tests.live.test_secrecy import TOKENS
from tests.support.pages import rehearsal
from tests.support.tables import person, signed_in

DRAW, DIE = ("draw", None), ("custom", 4)
WORLDS = {
    "stampede": ({"preset": "stampede"}, [[("trail", 0)], [("trail", 2)], [DRAW], [DIE], [DIE, ("trail", 1)]]),
    "together": ({"pace": "together"}, [[("roll", None)], [DRAW], [DIE], [DIE, DRAW]]),
}


def traces(party, audience, settings, worlds):
    """For each world, what the chooser is shown and what the others are: every frame, and then a fresh page."""
    table = party(people=3, **settings)
    chooser, watcher = table.users[1], table.join(person("Wes"), "spectator")
    shop.buy_dice(chooser.pk, 1, "tap")
    watching, seen = audience(table.start().code), []
    viewers = [(chooser, False), (table.host, False), (watcher, False), (chooser, True)]
    for moves in worlds:
        with rehearsal():
            pages = [watching.open(user, screen=screen) for user, screen in viewers]
            for kind, value in moves:
                table.move(chooser, kind, value=value)
            loads = [signed_in(user).get(f"/t/{table.code}/" + "screen/" * screen).text for user, screen in viewers]
            shown = [[*page.frames, load] for page, load in zip(pages, loads, strict=True)]
            own, *others = (TOKENS.sub("token", "\n".join(texts)) for texts in shown)
            seen.append((own, tuple(others)))
            watching.leave()
    return zip(*seen, strict=True)


@pytest.mark.parametrize("rules", WORLDS)
def test_only_the_chooser_can_tell_what_was_chosen_or_that_it_was_changed(party, audience, rules):
    own, others = traces(party, audience, *WORLDS[rules])
    for trace in others[1:]:
        assert trace == others[0]
    assert len(set(own)) == len(own)


def test_a_planted_leak_is_found(party, audience, monkeypatch):
    view = BearRush.view

    def without_those_on_the_fastest_trail(game, state, viewer):
        choices = tuple(None if choice and choice.value == 2 else choice for choice in state.choices)
        return view(game, replace(state, choices=choices), viewer)

    monkeypatch.setattr(BearRush, "view", without_those_on_the_fastest_trail)
    _own, others = traces(party, audience, *WORLDS["stampede"])
    assert len(set(others)) > 1
