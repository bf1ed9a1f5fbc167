"""Looking away, being warned, and ending a match early, as the people at the table see them."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button
from tests.support.servers import eventually

MISS_A_TURN_WITH_SOMEONE_WATCHING = """
    from games.services.match import absence
    from games.services.lobby import membership
    from games.services.table.store import write_table

    with write_table(table) as locked:
        locked.match.state["settings"] = locked.match.state["settings"] | {"turn_seconds": 600}
        locked.players[0].active_round = None
    membership.join(table, User.objects.create(display_name="Ben"), "Ben", "owl", "spectator")
    with write_table(table) as locked:
        absence.count_misses(locked)
"""


def test_a_race_waits_for_its_only_person_and_warns_once_another_waits(server, visit, director):
    code = director.open_table("bear-rush", 1, turn_seconds=1)
    ann = director.show(visit(server, None, phone=True), code, "Ann")
    steps.start(ann)
    eventually(lambda: server.run("Lobby.objects.get(code=table).match.overtime", table=code))
    expect(ann.locator("#log .line")).to_have_count(1)
    expect(button(ann, "Roll")).to_be_enabled()

    # A longer turn, so that the warning stays until it is answered.
    server.run(MISS_A_TURN_WITH_SOMEONE_WATCHING, table=code)
    expect(ann.get_by_text("Miss again, and a bot takes your seat.")).to_be_visible(timeout=10_000)
    button(ann, "I'm here").click()
    expect(ann.get_by_text("Miss again")).to_have_count(0)


def test_a_playing_host_asks_and_the_others_decide(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    ann, ben = (director.show(visit(server, None, phone=True), code, name) for name in ("Ann", "Ben"))
    steps.from_menu(ann, "Ask to end the match", confirm=True)
    button(ben, "Play on").click()
    expect(ann.locator("#log")).to_contain_text("The match is not ended.")
    steps.from_menu(ann, "Ask to end the match", confirm=True)
    button(ben, "End it").click()
    steps.agree(ben)
    steps.expect_status(ann, "open")


def test_the_narrator_is_asked_before_leaving(server, visit, director):
    code = director.open_table("bear-game", 5, narrator="person")
    director.start(code)
    ann = director.show(visit(server, None, phone=True), code, "Ann")
    steps.from_menu(ann, "Leave the table")
    expect(ann.get_by_text("The site narrates the rest, and you cannot take it back.")).to_be_visible()
    button(ann, "Cancel").click()
    assert director.ask(code, "state.narrated")
