"""A seat that moves in the night: what the real hub sends to the table, to the old browser and to the new one."""

from games.rules.bear_game import casting
from games.services.seats import seat_links
from tests.live.test_secrecy import TOKENS
from tests.support.pages import rehearsal
from tests.support.tables import START, person

HOST, MOVER, OTHER = 0, 1, 2


def test_a_moved_seat_shows_its_secrets_to_its_new_browser_alone(party, audience, monkeypatch):
    table = party("bear-game", people=6, bears=1, guru=False, healer=False)
    users, watching = table.users, audience(table.code)
    newcomer = table.join(person("Newcomer"), "spectator")

    def play(bear):
        cast = casting.Cast(roles=tuple("bear" if seat == bear else "human" for seat in range(6)), shown=())
        monkeypatch.setattr(casting, "shuffled_cast", lambda mix, chance: cast)
        table.traveller.move_to(START)
        table.start().vote_out(users[5])
        old = watching.open(users[MOVER])
        watching.pages.remove(old)  # it is about to be closed
        pages = {"host": watching.open(users[HOST]), "tv": watching.open(users[HOST], screen=True)}
        pages["before"] = watching.open(newcomer)
        before = list(pages["before"].frames)
        seen_by_old, stage = len(old.frames), dict(pages["tv"].regions)

        seat_links.use(seat_links.new_token(table.member(users[MOVER])), newcomer.pk)
        watching.pages.append(old)
        assert (len(old.frames), old.closed) == (seen_by_old, 4403)
        assert pages["tv"].regions == stage, "the move showed who is awake"
        new = pages.pop("before")
        assert new.regions["panel"] == old.regions["panel"]
        watching.leave()
        pages |= {"host at dawn": watching.open(users[HOST])}
        table.reach("discussion")
        assert pages["host at dawn"].regions["log"].count("has moved to another device") == 1
        traces = {who: page.frames for who, page in pages.items()} | {"before": before, "new": new.frames}
        watching.leave()
        return {who: [TOKENS.sub("token", frame) for frame in frames] for who, frames in traces.items()}

    played = []
    # The narrator's wording follows the match's public id.
    monkeypatch.setattr("games.models.codes.secrets.token_hex", lambda size: "ab" * size)
    for bear in (MOVER, OTHER):
        with rehearsal():
            played.append(play(bear))
    assert [who for who in played[0] if played[0][who] != played[1][who]] == ["new"]
