"""A match in which the narrator took things back still verifies, replays and tells the right story."""

import pytest
from msgspec.structs import replace

from games.presenters.history.archive import record_of
from games.records.check import Mismatch, verify
from games.records.format import read
from games.services.lobby import hosting
from tests.views.test_match import story_of


@pytest.fixture
def match(party):
    table = party("bear-game", people=2, narrator="person")
    narrator, ben = table.users
    for name in ("Cy", "Dee", "Eli"):
        hosting.add_deviceless(table.code, narrator.pk, name)
    table.start()

    def undo():
        table.move(narrator, "undo", value=table.state.undoable[-1].ticket)

    for seat, role in ((1, "guru"), (2, "healer"), (3, "bear"), (0, "bear")):
        table.move(narrator, "assign", target=seat, option=role)
    undo()
    for kind in ("confirm", "advance"):
        table.move(narrator, kind)
    table.move(narrator, "undo", step=table.step.number - 1, option="latest")
    for kind in ("advance", "call_vote"):
        table.move(narrator, kind)
    table.move(narrator, "vote", target=2, for_seat=1)
    table.move(ben, "vote", target=3)
    undo()
    for kind in ("grant_words", "advance"):
        table.move(narrator, kind)
    return table.match


def test_the_record_holds_and_the_story_leaves_out_what_was_undone(match, client):
    url = f"/matches/{match.public_id}/"
    record = read(client.get(url + "record.json").content)
    assert verify(record) == match.log.last().step
    (day,) = story_of(match)[1]["days"]
    ((_title, [(target, voters, _votes)]),) = day["polls"]
    assert (target.seat.name, [voter.seat.name for voter in voters]) == ("Eli", ["Ben"])
    assert [entry.command.kind for entry in record.log[day["entry"] - 1 : day["entry"] + 1]] == ["undo", "advance"]
    assert "takes back the ballot entered for" in client.get(f"{url}replay/?entry={len(record.log) - 1}").text


def test_a_record_cannot_pass_off_a_persons_moves_as_the_narrators(match):
    record = record_of(match)
    with pytest.raises(Mismatch, match="no device"):
        verify(replace(record, seating=replace(record.seating, deviceless=(0, 1, 2, 3))))
