import gzip

import httpx
import pytest

from games.records.check import verify
from games.records.format import read
from games.views import long_work
from games.views import match as views
from tests.support.matches import played
from tests.support.tables import person

PAGES = ("", "check/", "replay/", "record.json")
LONG_RACE = """
from tests.support import matches, tables
race = matches.played("bear-rush", [tables.person("Zoë")], 11, preset="custom", energy_cap=1, start=150, end_line=800)
race.public_id, race.log_length
"""


def test_a_matchs_log_is_gone_through_once_for_each_page_and_again_after_an_account_is_deleted(db, client, monkeypatch):
    ann = person("Annabel")
    match, reads, record_of = played("bear-rush", [ann], 2), [], views.record_of
    monkeypatch.setattr(views, "record_of", lambda match: reads.append(match) or record_of(match))
    address = f"/matches/{match.public_id}/record.json"
    packed, plain = client.get(address, headers={"Accept-Encoding": "gzip"}), client.get(address)
    assert (gzip.decompress(packed.content), len(reads)) == (plain.content, 1)
    assert "Annabel" in plain.text
    match.players.filter(user=ann).update(name="")
    assert "Annabel" not in client.get(address).text


def test_long_matches_are_limited_but_what_is_kept_is_not(db, client, monkeypatch, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"archive": (2, 600)}
    monkeypatch.setattr(long_work, "LONG_LOG", 5)
    address = f"/matches/{played('bear-rush', [person('Ann')], 2).public_id}/"
    answers = [client.get(address + page) for page in ("", "check/", "replay/", "")]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
    assert "Too many very long matches" in answers[2].text


@pytest.mark.slow
def test_a_long_match_is_worked_out_in_another_process_in_the_readers_language(server):
    public_id, entries = server.run(LONG_RACE)
    assert entries > long_work.LONG_LOG
    with httpx.Client(base_url=f"{server.url}/matches/{public_id}/", headers={"Accept-Language": "es"}) as reader:
        story, check, replay, record = (reader.get(page, timeout=60).raise_for_status() for page in PAGES)
    assert "Zoë" in story.text and "Zoë" in replay.text
    assert "Round" not in story.text
    assert str(verify(read(record.content))) in check.text.replace(".", "")
