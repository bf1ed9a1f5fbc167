"""Deal me in next."""

from games.services.lobby import hosting, membership
from tests.support.tables import person, refused, signed_in


def queued(table, name):
    user = table.join(person(name), "spectator")
    table.wait(1)
    membership.set_queued(table.code, user.pk, True)
    return user


def seated(table):
    return [member.name if member.user_id else "bot" for member in table.lobby.members.filter(place="player")]


def test_a_latecomer_taps_once_on_the_join_page_and_is_in_the_rematch(party, client):
    table = party(people=1, bots=1, end_line=300).start()
    assert "Deal me in next" in client.get(f"/t/{table.code}/").text
    page = client.post(f"/t/{table.code}/", {"name": "Zed", "place": "next"}, follow=True)
    assert "You are number 1 in the queue" in page.text
    assert seated(table) == ["Ann", "bot"]
    table.finish().start()
    assert [player.kind for player in table.match.players.all()] == ["person", "bot", "person"]


def test_free_seats_go_first_then_bots_and_the_rest_wait_in_order(party):
    table = party(people=1, bots=1, options={"size": 3}).start()
    last = table.join(person("Last"), "spectator")
    first, _ = queued(table, "First"), queued(table, "Second")
    table.wait(1)
    for user in (last, first):  # asking again loses no place
        membership.set_queued(table.code, user.pk, True)
    for page in (table.page(table.host)["people"], signed_in(table.host).get(admin_of(table)).text):
        queue = page.split('id="queue"')[1]
        assert queue.index("First") < queue.index("Second") < queue.index("Last")

    hosting.back_to_lobby(table.code, table.host.pk)
    assert seated(table) == ["Ann", "First", "Second"]
    assert "1 person is waiting for a seat" in table.page(table.host)["tools"]
    membership.leave(table.code, first.pk)
    assert seated(table) == ["Ann", "Last", "Second"]


def test_a_bot_gets_up_for_anyone_who_needs_its_seat(party, client):
    table = party("bear-game", people=1, narrator="person", options={"size": 4})
    hosting.add_bots(table.code, table.host.pk, 4)
    assert client.post(f"/t/{table.code}/", {"name": "Zed"}).status_code == 302
    membership.change_place(table.code, table.join(person("Yan"), "spectator").pk, "player")
    hosting.configure(table.code, table.host.pk, {"narrator": "site"})
    assert seated(table) == ["Ann", "bot", "Zed", "Yan"]
    with refused(table, "full"):
        hosting.add_bots(table.code, table.host.pk)


def admin_of(table):
    return f"/host/games/lobby/{table.lobby.pk}/change/"


def test_whoever_changes_their_mind_or_leaves_is_not_dealt_in(party):
    table = party(people=1).start()
    shy, leaver, removed = (queued(table, name) for name in ("Shy", "Leaver", "Removed"))
    membership.set_queued(table.code, shy.pk, False)
    membership.leave(table.code, leaver.pk)
    table.join(leaver, "spectator")
    hosting.remove(table.code, table.host.pk, table.member(removed).number)
    hosting.back_to_lobby(table.code, table.host.pk)
    assert seated(table) == ["Ann"]


def test_someone_who_was_dealt_in_can_go_back_to_watching(party):
    table = party(people=1)
    zed = queued(table, "Zed")
    assert seated(table) == ["Ann", "Zed"]
    membership.change_place(table.code, zed.pk, "spectator")
    assert seated(table) == ["Ann"]


def test_a_shared_screen_cannot_queue(party):
    table = party(people=1)
    screen = table.join(person("TV"), "screen")
    with refused(table, "not_watching"):
        membership.set_queued(table.code, screen.pk, True)
