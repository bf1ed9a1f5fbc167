"""The score and the awards tell nothing of a game that is still running, or that was abandoned with its secrets."""

from django.test import Client

from games.services.evening import evenings
from games.services.match import results
from games.services.table.store import write_table
from tests.live.test_secrecy import BEAR, FIRST_OUT, HOST, HUMAN, SEATS, TOKENS, USUAL, World, play
from tests.support import staging
from tests.support.pages import rehearsal
from tests.support.tables import person

OTHER = World(attack=HUMAN, bears=(BEAR, FIRST_OUT))  # with a save, another bluffer, and votes that hit a bear


def trace(table, world, watching, monkeypatch, *, finish=False):
    """What outsiders see of a second game and of the podium after it, at the table and on the evening's page."""
    address = table.lobby.evening.get_absolute_url()
    with rehearsal():
        seen = play(table, world, watching, monkeypatch)
        texts = [text for who in (HOST, HUMAN, "watcher", "screen") for text in seen[who]]
        texts.append(Client().get(address).text)
        if finish:
            staging.play_until(table.code, "state.outcome")
        else:
            with write_table(table.code) as locked:
                results.abandon(locked)
        evenings.end_evening(table.code, table.host.pk)
        evenings.give_awards()
        podiums = [page.regions["evening"] for page in watching.pages]
        assert all("Sharpest votes" in podium for podium in podiums)
        podiums.append(Client().get(address).text)
        watching.leave()
    return [TOKENS.sub("token", text) for text in texts], [TOKENS.sub("token", text) for text in podiums]


def test_no_score_or_award_depends_on_an_unfinished_game(party, audience, monkeypatch):
    table = party("bear-game", people=SEATS, bears=2, guru_knows=1).start().reach("discussion")
    table.watcher = table.join(person("Watcher"), "spectator")
    for bear in table.with_role("bear"):
        table.vote_out(bear)
    watching = audience(table.code)
    usual = trace(table, USUAL, watching, monkeypatch)
    assert trace(table, OTHER, watching, monkeypatch) == usual
    # Once it is finished, the same save does show.
    assert "Lifesaver" not in usual[1][0]
    assert "Lifesaver" in trace(table, OTHER, watching, monkeypatch, finish=True)[1][0]
