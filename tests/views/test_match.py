import json
import re

import pytest
from playwright.sync_api import expect

from accounts.profiles import delete_account
from games.models import Match
from games.presenters.history import replay
from games.presenters.history.archive import entries_of, seats_of
from games.records.check import verify
from games.records.format import read
from games.rules.contract import NARRATOR, PUBLIC
from games.services.lobby import hosting
from tests.support.matches import finish, played, started
from tests.support.tables import NAMES, person

PAGES = ("", "replay/", "replay/?part=frame&at=3", "check/", "record.json")


def story_of(match):
    view = match.rules.view(match.rules.load_state(match.state), NARRATOR)
    seats, entries = seats_of(list(match.players.all())), entries_of(match.log.all())
    return view, match.definition.presenter.story(match.public_id, view, seats, entries).context


def test_a_running_or_abandoned_match_shows_nothing_even_to_its_players(db, client):
    ann = person("Ann")
    client.force_login(ann)
    code = started("bear-game", [ann], 4, secret="c0ffee" * 8, public=True)
    for words in ("not over yet", "was abandoned"):
        for page in PAGES:
            response = client.get(f"/matches/{Match.objects.get().public_id}/{page}")
            assert response.status_code == 404
            assert words in response.text and "c0ffee" not in response.text
        if words == "not over yet":
            hosting.close(code, ann.pk)


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
def test_the_link_opens_every_page_with_names_as_text_and_the_record_holds(db, client, game):
    users = [person("<b>x</b>"), person("Gone")]
    code = started(game, users, 4)
    hosting.set_muted(code, users[0].pk, Match.objects.get().players.get(seat=1).member.number, True)
    match = finish(code)
    delete_account(users[1])

    url = f"/matches/{match.public_id}/"
    story, replayed, _, checked, record = (client.get(url + page) for page in PAGES)
    assert story["X-Robots-Tag"] == "noindex"
    for text in (story.text, replayed.text):
        assert "&lt;b&gt;x" in text and "<b>x" not in text
        assert "Former player" in text and "Gone" not in text
    assert "This match holds" in checked.text
    assert verify(read(record.content)) == match.log.last().step
    assert len(json.loads(record.content)["log"]) == match.log_length
    for junk in ("%00", "9" * 5000, "-7", "99999999999999999999", "%C2%B2"):
        assert client.get(f"{url}replay/?at={junk}&as={junk}&was=0").status_code == 200
        assert client.get(f"{url}replay/?entry={junk}").status_code == 200


def test_the_check_finds_a_die_changed_in_the_database(db, client):
    match = played("bear-rush", [person("Ann")])
    row = match.log.get(number=2)
    row.events[0]["data"]["die"] += 1
    row.save()
    assert "Step 2 differs" in client.get(f"/matches/{match.public_id}/check/").text


def test_a_races_story_agrees_with_its_end(db):
    view, story = story_of(played("bear-rush", [person("Ann")], 5))
    eaten = {seat: (racer.eaten_in, racer.square) for seat, racer in enumerate(view.racers) if racer.eaten_in}
    moments = [moment for moment, _, _ in story["moments"]]
    assert eaten and {m.seat: (m.round, m.squares) for m in moments if m.kind == "eaten"} == eaten
    assert {m.squares for m in moments if m.kind == "near"} <= {1, 2, 3}
    lengths = {who: len(points.split()) for who, points in story["race"].lines}
    assert all(lengths[seat] == round_ + 1 for seat, (round_, _) in eaten.items())
    cards = sum(count for racer in story["luck"] for _, _, count in racer["cards"])
    assert cards == sum(mark.kind == "card" for mark, _, _ in story["race"].marks) > 0


def test_a_bluffs_story_sets_claims_votes_and_nights_against_the_truth(party):
    table = party("bear-game", people=6).start()
    bear, guru, healer, human = (table.state.cast.roles.index(role) for role in ("bear", "guru", "healer", "human"))
    users = table.users
    table.wake_until(lambda: table.state.phase == "discussion")
    table.move(users[bear], "claim_guru", target=human)
    table.move(users[guru], "claim_guru", target=bear)
    table.move(users[healer], "claim_healer", target=guru)
    table.move(users[human], "accuse", target=bear)
    table.wake_until(lambda: table.state.phase == "vote")
    for voter, target in ((bear, human), (healer, human), (guru, bear)):
        table.move(users[voter], "vote", target=target)
    for seat, phase in ((bear, "bears"), (healer, "healer")):
        table.wake_until(lambda phase=phase: table.state.phase == phase)
        table.move(users[seat], "pick", target=guru)
    table.wake_until(lambda: table.state.phase == "discussion")

    day = story_of(finish(table.code))[1]["days"][0]
    assert [claim.true for claim in day["claims"] + day["talk"]] == [False, True, False, True]
    [(_, votes)] = day["polls"]
    tally = [(target.seat.number, [voter.seat.number for voter in voters]) for target, voters, _ in votes]
    assert tally == [(human, [bear, healer]), (bear, [guru])]
    assert day["night"]["deeds"][-1][1] == f'<bdi translate="no">{NAMES[guru]}</bdi> was saved.'


def test_a_seat_sees_no_step_for_what_others_did_in_the_dark(party, client):
    table = party("bear-game", people=6, ghosts_see_all=False).start()
    bear, guru, human = (table.state.cast.roles.index(role) for role in ("bear", "guru", "human"))
    table.wake_until(lambda: table.state.phase == "bears")
    dusk = table.match.log_length
    table.move(table.users[bear], "pick", target=guru)
    table.move(table.users[guru], "pick", target=bear)
    match = finish(table.code)
    players = list(match.players.all())
    replays = {viewer: replay.Replay(match, players, viewer) for viewer in (bear, human, PUBLIC, NARRATOR)}

    assert dusk in replays[bear].timeline.moments and dusk in replays[NARRATOR].timeline.moments
    for viewer in (human, PUBLIC):
        assert not {dusk, dusk + 1} & set(replays[viewer].timeline.moments)
    pointing = replays[NARRATOR].draw(replays[NARRATOR].moment_of(dusk)).latest
    assert pointing
    for viewer in (human, PUBLIC):
        frame = replays[viewer].draw(replays[viewer].moment_of(dusk) + 1)
        assert not set(pointing) & set(frame.earlier + frame.latest)
    # A change of viewer keeps the place in the match, though the two count their moments differently.
    switched = client.get(
        f"/matches/{match.public_id}/replay/?as={human}&was=all&at={replays[NARRATOR].moment_of(dusk)}"
    )
    shown = match.log.get(number=replays[human].timeline.moments[switched.context["moment"]])
    assert shown.events[-1] == {"kind": "night_began", "data": {"night": 1}}


def test_every_moment_is_the_same_from_a_checkpoint_as_from_the_start(db, monkeypatch):
    match = played("bear-rush", [person("Ann")], 1)

    def frames(every):
        monkeypatch.setattr(replay, "CHECKPOINT_EVERY", every)
        watched = replay.Replay(match, list(match.players.all()), PUBLIC)
        return [watched.draw(moment) for moment in range(watched.last + 1)]

    whole = frames(10_000)
    assert len(whole) == match.log_length
    assert frames(7) == whole


def test_one_tap_checks_a_match_and_keys_step_through_its_replay(server, visit):
    public_id, shown = server.run("""
        from games.rules.chance import commitment
        from games.services.lobby import hosting
        from games.services.lobby import membership
        from tests.support.matches import finish
        ann = User.objects.create(display_name="Ann")
        table = membership.create_table(ann, "bear-rush", {})
        membership.contribute(table.code, ann.pk, "feedc0de")
        hosting.start(table.code, ann.pk)
        [finish(table.code).public_id, commitment(table.next_secret)]
    """)
    page = visit(server, f"/matches/{public_id}/")
    page.evaluate("hash => localStorage.setItem(`contribution:${hash}`, 'feedc0de')", shown)
    page.get_by_role("button", name="Check this match").click()
    for finding in ("This match holds", "and got the same hash", "Your browser's value is in the seed"):
        expect(page.get_by_text(finding)).to_be_visible()

    page.get_by_role("link", name="Watch the replay").click()
    page.wait_for_load_state()
    latest, slider = page.locator("#latest"), page.get_by_role("slider", name="Moment")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("at=2$"))
    linked = visit(server, page.url, phone=True)
    expect(latest).to_have_text(linked.locator("#latest").text_content())
    expect(latest).to_contain_text(re.compile("bear", re.IGNORECASE))
    page.keyboard.press("Space")
    expect(slider).to_have_value("4")
    page.keyboard.press("End")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect(page.locator("#stage")).to_contain_text("Furthest square")


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
def test_two_deleted_players_can_be_told_apart(db, client, game):
    people = [person(name) for name in NAMES[:4]]
    match = played(game, people)
    for gone in people[1:3]:
        delete_account(gone)
    for page in ("", "replay/?at=9999"):
        text = client.get(f"/matches/{match.public_id}/{page}").text
        assert set(re.findall(r"Former player( \d+)?", text)) == {" 2", " 3"}
