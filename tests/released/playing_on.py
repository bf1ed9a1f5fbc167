"""Takes a stored site's running matches to their ends, over HTTP. capture/evening.py says where they stand."""

import json

from games.records.check import verify
from games.records.format import read
from games.registry import rules_for
from tests.released.page_text import visible_text
from tests.support.servers import eventually

GURU, HEALER, NO_DEVICE = 2, 3, 5  # seats


def finish_the_race(site):
    def waiting_or_over():
        match = site.match("race")
        return match if match["status"] != "running" or match["state"]["turn"] in (0, 1) else None

    site.move("race", "gus", "custom", value=6)
    while (match := eventually(waiting_or_over))["status"] == "running":
        site.move("race", ("gus", "ann")[match["state"]["turn"]], "roll")


def finish_the_stampede(site):
    """Ben has chosen already. From then on each person keeps to one trail."""
    people = ("ben", "zoe", "dev", "ida")
    seats = {row["user_id"]: row["seat"] for row in site.released("games_player", match_id=site.match("kept")["id"])}

    def next_to_choose():
        match = site.match("kept")
        if match["status"] != "running":
            return "over"
        game = rules_for(match["game"], match["format"])
        awaited = game.step(game.load_state(match["state"])).awaited
        return next((name for name in people if seats[site.people[name]["id"]] in awaited), None)

    assert next_to_choose() == "zoe"
    while (name := eventually(next_to_choose)) != "over":
        site.move("kept", name, "trail", value=people.index(name) % 3)


def who_is_told(site, *secrets):
    """For each secret, the people who find it at the narrated table."""
    frames = {name: site.look("night", name) for name in ("ann", "ben", "dev", "eli", "gus", "sam", "zoe")}
    texts = {name: " ".join(visible_text(html)) + html for name, html in frames.items()}
    return [{name for name, text in texts.items() if secret in text} for secret in secrets]


def finish_the_narrated_game(site):
    site.wait_for_the_night_timer()
    all_seeing, bears = {"ann", "eli"}, {"gus", "ben"}
    assert who_is_told(site, "The bears are Gus and Ben", "So it was Gus and Ben", "The other bear") == [
        all_seeing,
        all_seeing,
        bears,
    ]
    site.move("night", "ben", "pick", target=GURU)
    assert who_is_told(site, "Ben points at Zoë") == [all_seeing | bears]
    site.move("night", "ann", "advance")
    site.move("night", "dev", "pick", target=NO_DEVICE)
    assert who_is_told(site, "protects Nan") == [all_seeing]
    site.wait_for_the_night_timer()
    site.move("night", "ann", "advance")
    assert GURU not in site.match("night")["state"]["living"]
    site.move("night", "ann", "call_vote")
    site.move("night", "gus", "vote", target=HEALER)
    site.move("night", "ann", "vote", target=HEALER, for_seat=NO_DEVICE)
    site.move("night", "ann", "advance")
    site.move("night", "ann", "advance")


def checked_record(site, table):
    """The finished match's record, once it is found to hold and to begin with the released log."""
    match = site.match(table)
    text = site.visitors["stranger"].download(f"/matches/{match['public_id']}/record.json")
    verify(read(text.encode()))
    record = json.loads(text)
    released_log = [
        {field: row[field] for field in ("step", "command", "events")}
        for row in site.released("games_turnlog", match_id=match["id"])
    ]
    assert record["log"][: len(released_log)] == released_log
    return record


def check_payouts(site, table, due):
    """`due` goes by seat. Each person got it once, into a wallet that still adds up."""
    match = site.match(table)
    for player in site.released("games_player", match_id=match["id"], kind="person"):
        (wallet,) = site.rows("games_wallet", user_id=player["user_id"])
        ledger = site.rows("games_ledgerentry", wallet_id=wallet["id"])
        paid = [entry["honey"] for entry in ledger if (entry["reason"], entry["match_id"]) == ("payout", match["id"])]
        assert paid == [due[player["seat"]]]
        assert [wallet[sum_] for sum_ in ("honey", "dice")] == [
            sum(e[sum_] for e in ledger) for sum_ in ("honey", "dice")
        ]
