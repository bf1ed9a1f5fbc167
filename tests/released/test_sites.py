"""Each release's site opens, shows what it showed, and plays on."""

import re
from collections import defaultdict
from datetime import timedelta

import pytest

from games.rules.contract import SITE
from tests.released import playing_on
from tests.released.page_text import linked_matches, lost_words, visible_text
from tests.released.releases import RELEASES
from tests.released.rows import lost_values, read_rows
from tests.released.stored_site import StoredSite
from tests.released.visitor import Visitor
from tests.support.client import FormValues
from tests.support.programs import need
from tests.support.servers import watch

*EARLIER, LATEST = RELEASES
# Each release is read and played on once. Its other database need only keep its rows.
PLAYED = (*(f"{release}-sqlite-in-place" for release in EARLIER), f"{LATEST}-postgresql")
RESTORED = (*(f"{release}-postgresql" for release in EARLIER), f"{LATEST}-sqlite", f"{LATEST}-sqlite-into-postgresql")
# A site that is upgraded in place is already running when its rows can first be read.
MOVED_BY_THE_CLOCK = {
    "games_lobby": {"version"},
    "games_member": {"last_seen", "presence"},
    "games_match": {"state", "log_length", "step_started_at", "wake_at", "wake_queued"},
}
# Patterns of what a release showed, and what is meant to stand there instead. The changelog has each.
CHANGED_ON_PURPOSE = {
    r"It is them or me\.": "I do not want to be the one to go.",
    "March 13, 19:30": "March 13, 2020, 7:30",
    "2 Ben 1 2 Ida 1": "2 Ben 1",  # on a leaderboard: she has played only at a private table
    r"(trail \+\d+) \+[24]": r"\1",
    r"You are on square (\d+), with a lead of (\d+)": r"\1 \2",
    r"Eaten (if you roll|if you draw|this round): 0%|Next card: square \d+|Custom dice: 0": "",
    r"\bHold\b|Whom do the bears attack\?": "",  # the question now comes before the card
    r"You are asleep\. There is nothing to do but wait for the morning\.": "",  # now there is a hunch to name
}
RULES_ON_THE_BOARD = {"The most crowded trail jams, and gains only 1."}  # a release told only the racers


def stored_site(request, way, folder):
    release, source, *_ = words = way.split("-")
    variables = {}
    if "postgresql" in words:
        need("pg_restore", "psql")
        variables["DATABASE_URL"] = request.getfixturevalue("postgres").create_database("_".join(words))
    return StoredSite(release, source, folder, **variables)


@pytest.fixture(scope="module", params=PLAYED)
def opened_site(request, tmp_path_factory):
    """Everything is read before any test plays on, so the tests may run in any order."""
    site = stored_site(request, request.param, tmp_path_factory.mktemp("released"))
    request.addfinalizer(site.server.close)
    site.in_place = request.param.endswith("in-place")
    if site.in_place:
        site.put_files_in_place()
        site.server.start()
    else:
        site.restore()
    site.first_rows = read_rows(site.server.env)
    site.server.start()
    site.answers = fetch(site, site.shown["pages"])
    site.files = [site.visitors[file["viewer"]].download(file["path"]) for file in site.shown["files"]]
    site.wait_for_the_night_timer()
    site.answers += fetch(site, site.shown["tables"])
    return site


@pytest.fixture
def site(request, opened_site):
    watch(request, opened_site.server)
    return opened_site


def fetch(site, pages):
    return [(page, site.visitors[page["viewer"]].get(page["path"])) for page in pages]


def differences(answers):
    found = []
    for page, response in answers:
        expected = " ".join(page["text"])
        for before, now in CHANGED_ON_PURPOSE.items():
            expected = re.sub(before, now, expected)
        changes = lost_words([expected], visible_text(response.text))
        if response.status_code != page["status"]:
            changes = [f"{page['status']} became {response.status_code}"]
        elif page["matches"] and linked_matches(response.text) != page["matches"]:
            changes.append("it lists other matches")
        found += [f"{page['path']} for {page['viewer']}: {change}" for change in changes]
    return found


def still_part(table, row):
    moved = () if row.get("status") in ("finished", "abandoned", "closed") else MOVED_BY_THE_CLOCK.get(table, ())
    return {column: value for column, value in row.items() if column not in moved}


def test_every_released_value_is_still_there(site):
    released = site.released_rows
    if site.in_place:
        released = {table: [still_part(table, row) for row in rows] for table, rows in released.items()}
    assert lost_values(released, site.first_rows) == []


@pytest.mark.parametrize("way", RESTORED)
def test_so_it_is_in_the_releases_other_database_and_after_a_move_to_postgresql(request, way, tmp_path):
    site = stored_site(request, way, tmp_path)
    site.restore()
    assert lost_values(site.released_rows, read_rows(site.server.env)) == []


def test_history_profiles_ledgers_stories_replays_and_tables_say_the_same(site):
    assert differences(site.answers) == []


def test_what_a_viewer_was_not_shown_of_a_moment_stays_unshown(site):
    moments = defaultdict(list)
    for page, response in site.answers:
        if "/replay/" in page["path"] or "/live/" in page["path"]:
            moments[re.sub(r"as=\w+", "", page["path"])].append((page, response))
    for views in moments.values():
        sentences = {piece for page, _ in views for piece in page["text"] if len(piece.split()) >= 3}
        for page, response in views:
            withheld = sentences - set(page["text"]) - RULES_ON_THE_BOARD
            assert not withheld & set(visible_text(response.text, with_controls=False)), (page["path"], page["viewer"])


def test_records_and_spreadsheets_are_the_same_byte_for_byte(site):
    for released, text in zip(site.shown["files"], site.files, strict=True):
        assert text == released["text"], released["path"]


def test_a_password_and_the_guests_cookie_still_let_them_in(site):
    signed_in = Visitor(site.server.url).sign_in("zoe@example.org", site.password)
    for name, visitor in {"zoe": signed_in, "gus": site.visitors["gus"]}.items():
        (user,) = site.released("accounts_user", id=site.people[name]["id"])
        assert f"/players/{user['public_id']}/" in visitor.get("/history/").text


def test_each_preset_opens_a_table_with_its_rules(site):
    names = {person["id"]: name for name, person in site.people.items()}
    for preset in site.released("games_savedpreset"):
        owner, path = site.visitors[names[preset["owner_id"]]], f"/host/games/lobby/add/?saved={preset['id']}"
        assert owner.post(path, **FormValues(owner.get(path).text).values).status_code == 302
        table = site.rows("games_lobby", host_id=preset["owner_id"], status="open")[-1]
        assert table["game"] == preset["game"]
        assert preset["settings"].items() <= table["settings"].items()


def test_the_open_lobby_keeps_its_chat_takes_a_newcomer_and_starts(site):
    code = site.codes["lobby"]
    assert "One more and we start." in site.look("lobby", "eli")
    assert Visitor(site.server.url).post(f"/t/{code}/", name="Newcomer").status_code == 302
    assert site.visitors["eli"].post(f"/t/{code}/start/").status_code == 204
    assert site.rows("games_lobby", code=code)[0]["status"] == "playing"


def test_the_race_goes_on_to_its_end_and_pays(site):
    playing_on.finish_the_race(site)
    record = playing_on.checked_record(site, "race")
    since = record["log"][len(site.released("games_turnlog", match_id=site.match("race")["id"])) :]
    assert {SITE, *record["seating"]["bots"]} <= {entry["command"]["actor"] for entry in since if entry["command"]}
    (terms,) = site.released("games_storeterms")
    due = {}
    for standing in record["result"]["standings"]:
        for_distance = (standing["score"] - record["settings"]["start"]) // terms["squares_per_honey"]
        due[standing["seat"]] = min(for_distance, terms["distance_cap"]) + standing["won"] * terms["race_win"]
    playing_on.check_payouts(site, "race", due)
    guest = {"user_id": site.people["gus"]["id"]}
    assert site.rows("games_wallet", **guest)[0]["dice"] == site.released("games_wallet", **guest)[0]["dice"] - 1


def test_the_narrated_game_goes_on_from_its_night_to_its_end_and_pays(site):
    playing_on.finish_the_narrated_game(site)
    result = playing_on.checked_record(site, "night")["result"]
    assert result["outcome"] == "bears"
    (terms,) = site.released("games_storeterms")
    due = {
        standing["seat"]: terms["game_won" if standing["won"] else "game_played"] for standing in result["standings"]
    }
    playing_on.check_payouts(site, "night", due)


def test_the_kept_table_plays_its_stampede_on_and_adds_it_to_the_evening(site):
    if "kept" not in site.codes:  # the first release kept no tables
        assert site.rows("games_gamenight") == []
        return
    (receipt,) = site.released("games_movereceipt")
    again = site.visitors["ben"].post(f"/t/{site.codes['kept']}/move/", kind="roll", step=0, id=receipt["move_id"])
    assert again.json()["refusal"] is None
    playing_on.finish_the_stampede(site)
    playing_on.checked_record(site, "kept")
    (table,) = site.released("games_lobby", code=site.codes["kept"])
    before, now = (rows("games_points", evening_id=table["evening_id"]) for rows in (site.released, site.rows))
    assert (len(before), len(now)) == (5, 10)
    assert "Calls from the sidelines" in site.look("kept", "eli")
    assert "Same again?" in site.look("kept", "ida")


def test_after_thirty_years_in_a_drawer_only_the_sessions_have_run_out(request, tmp_path):
    site = StoredSite(LATEST, "sqlite", tmp_path, later=timedelta(days=30 * 365))
    request.addfinalizer(site.server.close)
    watch(request, site.server)
    site.put_files_in_place()
    site.server.start()
    assert site.visitors["gus"].get(f"/t/{site.codes['night']}/live/").status_code == 403
    site.visitors["ann"] = Visitor(site.server.url).sign_in("ann", site.password)
    assert differences(fetch(site, [page for page in site.shown["pages"] if page["viewer"] == "ann"])) == []
    assert site.visitors["ann"].get(f"/t/{site.codes['night']}/live/").status_code == 200
    site.wait_for_the_night_timer()
    site.move("night", "ann", "advance")
    assert site.match("night")["state"]["phase"] == "healer"
