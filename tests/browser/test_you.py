"""A player is told their name, and finds it marked in every list of people."""

from playwright.sync_api import expect

from tests.browser.steps import open_sayings

SMALL_PHONE = {"width": 360, "height": 640}


def expect_marked(page, *lists):
    for people in lists:
        expect(page.locator(f"{people} bdi", has_text="(you)")).to_have_text(["Ben (you)"])


def test_the_bear_game_says_which_player_you_are(server, visit, director):
    code = director.open_table("bear-game", 7)
    ben = director.show(visit(server, None, phone=True, viewport=SMALL_PHONE), code, "Ben")
    expect_marked(ben, "#lobby-seats", "#people")

    director.start(code)
    expect(ben.get_by_text("You are Ben.")).to_be_in_viewport()
    expect_marked(ben, ".bg-ring")

    director.play_until(code, "state.phase == 'vote'")
    director.move(code, "Ben", "vote", "Ann")
    director.show(ben, code, "Ben")
    open_sayings(ben, "Defend")
    expect(ben.get_by_role("dialog").get_by_role("button", name="Ben (you)")).to_be_visible()
    expect_marked(ben, ".bg-tally")
    ben.get_by_role("dialog").get_by_role("button", name="Ben (you)").click()
    expect(ben.locator("#chat .bg-said", has_text="Ben:").last).not_to_contain_text("(you)")
    expect_marked(ben, ".bg-ring")

    director.play_until(code, "state.outcome")
    director.show(ben, code, "Ben")
    expect_marked(ben, ".bg-cards", ".score-table")
    expect(director.show(ben, code, "Ben", "screen/").get_by_text("(you)")).to_have_count(0)


def test_a_race_says_which_racer_you_are(server, visit, director):
    code = director.open_table("bear-rush", 4, turn_seconds=None)
    director.start(code)
    ben = director.show(visit(server, None, phone=True, viewport=SMALL_PHONE), code, "Ben")
    expect(ben.locator("#coach")).to_contain_text("You are Ben.")
    expect_marked(ben, ".racers", "#people")
    director.play_until(code, "state.over")
    expect_marked(director.show(ben, code, "Ben"), ".race-standings", ".score-table")
