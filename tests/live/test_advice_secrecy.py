"""A learner's frames, advice included, are the same in lessons that differ only in the bots' secrets."""

import pytest

from games.presenters.bear_game import panel
from games.rules.bear_game import casting, view
from games.rules.contract import SITE, TIMEOUT, Command
from games.services.table.log import apply_command
from games.services.table.store import write_table
from tests.live.test_secrecy import TOKENS
from tests.rules.bear_game.table import LETTERS
from tests.support.pages import rehearsal

# The learner is seat 0. In public, seat 2 claims to be the Guru and names seat 1, seat 6 goes, and nobody dies.
WORLDS = {
    "human": (".BGHB..", "..BG.HB"),
    "guru": ("GB.HB..", "GBB...H"),
    "healer": ("HBG.B..", "H.BG..B"),
    "bear": ("BBGH...", "BB...GH"),
}


def frames(table, watching, letters, monkeypatch):
    roles = tuple(LETTERS[letter] for letter in letters)
    monkeypatch.setattr(casting, "cast_of", lambda *_: casting.Cast(roles, (letters.index("B"),)))
    monkeypatch.setattr("games.models.codes.secrets.token_hex", lambda size: "ab" * size)

    def do(actor, kind, target=None):
        with write_table(table.code) as locked:
            apply_command(locked, Command(kind, locked.step.number, actor, target))

    with rehearsal():
        page = watching.open(table.host)
        table.start()
        for seat in range(7):
            do(seat, "ready")
        do(2, "claim_guru", 1)
        do(0, "ready")
        for seat in range(7):
            do(seat, "vote", 6 if seat != 6 else 1)
        for _ in range(3):
            do(SITE, TIMEOUT)
            do(0, "go_on")
        assert len(table.state.days) == 2
        watching.leave()
    assert sum('id="coach"' in region for region in page.drawn) >= 7
    return [TOKENS.sub("token", frame) for frame in page.frames]


def both(party, audience, monkeypatch, role):
    table = party("bear-game", people=1, bots=6, learn_as=role)
    watching = audience(table.code)
    return [frames(table, watching, letters, monkeypatch) for letters in WORLDS[role]]


@pytest.mark.parametrize("role", WORLDS)
def test_the_advice_gives_no_secret_away(party, audience, monkeypatch, role):
    first, second = both(party, audience, monkeypatch, role)
    assert first == second


def test_advice_that_peeks_is_found(party, audience, monkeypatch):
    seen, secrets = [], view._own
    monkeypatch.setattr(view, "_own", lambda state, seat: seen.append(state) or secrets(state, seat))
    monkeypatch.setattr(panel, "advise", lambda *_: f"Trust seat {seen[-1].cast.roles.index('guru')}.")
    first, second = both(party, audience, monkeypatch, "human")
    assert first != second
