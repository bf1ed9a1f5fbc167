"""From the home page to a match and back, in Chromium."""

import re

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import add_bots, button, code_of, host_table, join, seats
from tests.support.servers import eventually


def manage(host, name, action):
    people = host.get_by_role("dialog", name="People")
    if not people.is_visible():
        steps.from_bar(host, "People")
    row = people.locator("li", has_text=name)
    if not button(row, action).is_visible():
        row.locator("summary").click()
    button(row, action).click()


def test_friends_gather_set_the_rules_and_start(server, visit):
    ann = host_table(visit(server), name="Ann", public=True)
    code = code_of(ann)
    bob = visit(server, phone=True)
    bob.get_by_role("link", name=f"Join {code}").click()
    bob.get_by_label("Your name").fill("ann ")
    button(bob, "Take a seat").click()
    expect(bob.get_by_label("Your name")).to_have_accessible_description(re.compile("already has that name"))
    bob.get_by_label("Your name").fill("Bob")
    bob.keyboard.press("Enter")
    button(steps.connected(bob), "I'm ready").click()
    expect(seats(ann).filter(has_text="Bob")).to_contain_text("Ready")
    add_bots(ann, 2, "easy")

    steps.fill_settings(ann, end_line=299, turn_seconds=45)
    end_line = ann.get_by_label("End line")
    expect(end_line).to_have_attribute("aria-invalid", "true")
    expect(end_line).to_be_focused()
    expect(ann.locator(".field", has=end_line).locator(".errorlist")).to_contain_text("300")
    expect(ann.get_by_label("Seconds for a turn")).to_have_value("45")
    end_line.fill("420")
    button(ann, "Save settings").click()
    expect(bob.locator("#lobby-rules")).to_contain_text("420")

    expect(bob.locator(".odds-figure")).to_have_text("under 0.1%")
    expect(button(bob, "Escape: under 0.1%")).to_be_in_viewport()
    expect(bob.get_by_text("Switch to a Fair chase")).to_have_count(0)
    button(ann, "Escape: under 0.1%").click()
    button(ann, "Switch to a Fair chase").click()
    ann.keyboard.press("Escape")
    expect(bob.locator(".odds-figure")).to_have_text(re.compile(r"^[678]\d%$"))
    assert bob.evaluate("document.documentElement.scrollWidth") == 360

    seed_hash = ann.locator("[data-hash]").get_attribute("data-hash")
    values = [page.evaluate(f"localStorage['contribution:{seed_hash}']") for page in (ann, bob)]
    steps.start(ann, bob)
    assert server.run("Lobby.objects.get(code=table).match.contributions", table=code)[:2] == values
    assert values[0] != values[1]
    expect(bob.locator("#rules-dialog")).to_contain_text("Fair chase")

    def answer_after_the_update(route):
        answer = route.fetch()
        ann.locator(".table-strip").wait_for()
        route.fulfill(response=answer)

    ann.route("**/pause/", answer_after_the_update, times=1)
    steps.from_menu(ann, "Pause the game")
    expect(bob.locator(".table-strip")).to_contain_text(re.compile("paused", re.I))
    expect(ann.get_by_role("dialog")).to_have_count(0)
    button(ann, "Resume").click()
    expect(bob.locator(".table-strip")).to_have_count(0)

    steps.from_menu(ann, "Ask to end the match", confirm=True)
    button(bob, "End it").click()
    steps.agree(bob)
    steps.expect_status(bob, "open")
    steps.from_menu(ann, "Close the table", confirm=True)
    expect(bob.get_by_role("heading", name="This table is closed")).to_be_visible()
    expect(ann).to_have_url("/")


def test_the_host_mutes_bans_forgives_and_hands_over(server, visit, director):
    code = director.open_table("bear-rush", 1)
    director.seat(code, "Bob")
    ann, bob = director.desktops(visit, code, "Ann", "Bob")
    seats(ann).filter(has_text="Bob").locator("label").click()
    button(ann, "Mute").click()
    expect(bob.locator("#audience")).to_have_text("The host has muted you.")
    expect(bob.locator("#send")).to_be_disabled()
    manage(ann, "Bob", "Unmute")
    expect(bob.locator("#send")).to_be_enabled()

    manage(ann, "Bob", "Ban")
    steps.agree(ann)
    expect(bob.get_by_text("The host has banned you from this table.")).to_be_visible()
    manage(ann, "Bob", "Lift the ban")
    expect(button(ann, "Lift the ban")).to_have_count(0)

    bob.reload()
    expect(bob.get_by_text("The host removed you from this table.")).to_be_visible()
    join(bob, ann, "Bob", watch=True)
    button(bob, "Take a seat").click()
    expect(seats(ann)).to_have_count(2)
    manage(ann, "Bob", "Make host")
    steps.agree(ann)
    expect(button(bob, "Start the game")).to_be_visible()
    steps.from_menu(bob, "Leave the table")
    expect(bob).to_have_url("/")
    expect(seats(ann)).to_have_count(1)


def test_a_narrator_seats_players_who_have_no_device(server, visit, director):
    (ann,) = director.phones(visit, director.open_table("bear-game", 1), "Ann")
    steps.change_settings(ann, narrator="person")
    expect(seats(ann)).to_contain_text("Narrator")
    field = ann.get_by_label("A player with no device")
    for name in ("Bob", "Cy", "Di", "Ed"):
        expect(button(ann, "Start the game")).to_be_disabled()
        field.fill(name)
        field.press("Enter") if name == "Bob" else button(ann, "Seat them").click()
        expect(seats(ann).filter(has_text="No device").last).to_contain_text(name)
        expect(field).to_have_value("")
    expect(ann.locator("#odds")).to_contain_text("The humans win")
    steps.start(ann)


def test_a_game_started_in_one_click_uses_the_browsers_value(server, visit):
    page = visit(server)
    button(page, "Play Bear Rush now").click()
    seed_hash = steps.connected(page).locator("[data-hash]").get_attribute("data-hash")
    value = eventually(lambda: page.evaluate(f"localStorage['contribution:{seed_hash}']"))
    assert server.run("Lobby.objects.get(code=table).match.contributions", table=code_of(page))[0] == value


def test_a_race_left_to_the_bots_is_skipped_and_one_tap_starts_the_rematch(server, visit, director):
    code = director.open_table("bear-rush", 1, bots=4)
    (ann,) = director.phones(visit, code, "Ann")
    steps.from_menu(ann, "Just watch")
    expect(seats(ann)).to_have_count(4)
    steps.start(ann)
    button(ann, "Skip to the result").click()
    steps.expect_status(ann, "finished", timeout=60_000)
    assert ann.request.get(ann.locator("#to-story").get_attribute("href")).ok
    steps.after_match(ann, "Take a seat")
    expect(ann.locator("#sit-down")).to_have_count(0)
    button(ann, "Rematch").click()
    expect(button(ann, "Roll")).to_be_visible()
    assert server.run("Match.objects.filter(lobby__code=table).count()", table=code) == 2
