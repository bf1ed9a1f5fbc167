"""Latecomers, leavers and people who come back, and what a screen reader is told of them."""

from playwright.sync_api import expect

from tests.browser.steps import button, connected, from_menu, seats


def test_a_latecomer_can_only_watch_a_full_table_or_a_started_game(server, visit, director):
    code = director.open_table("bear-rush", 2, options={"size": 2})
    page = visit(server, f"/t/{code}/", phone=True)
    expect(page.get_by_text("Every seat is taken.")).to_be_visible()
    expect(button(page, "Take a seat")).to_have_count(0)

    director.start(code)
    page.reload()
    expect(page.get_by_text("The game has started.")).to_be_visible()
    expect(button(page, "Take a seat")).to_have_count(0)
    page.get_by_label("Your name").fill("Zoe")
    button(page, "Just watch").tap()
    expect(connected(page).locator(".racers li")).to_have_count(2)
    expect(button(page, "Roll")).to_have_count(0)


def test_a_player_takes_their_seat_back_from_a_bot_and_after_leaving(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    ben = director.show(visit(server, None, phone=True), code, "Ben")
    director.hand_to_a_bot(code, "Ben")
    button(ben, "I'm back").tap()
    expect(ben.locator("#log")).to_contain_text("Ben is back.")
    expect(button(ben, "I'm back")).to_have_count(0)

    from_menu(ben, "Leave the table", confirm=True)
    expect(ben).to_have_url("/")
    ben.get_by_text("Take my seat back").tap()
    expect(button(connected(ben), "Roll")).to_be_visible()
    expect(ben.locator(".racers .held")).to_have_count(0)


def test_arrivals_and_refusals_over_a_dialog_are_announced(server, visit, director):
    code = director.open_table("bear-rush", 1)
    (ann,) = director.desktops(visit, code, "Ann")
    director.seat(code, "Bob")
    expect(seats(ann)).to_have_count(2)
    expect(ann.locator("#announcer")).to_have_text("Bob has taken a seat.")

    button(ann, "Change my name").click()
    ann.get_by_label("Your name").fill("bob")
    button(ann, "Save").click()
    expect(ann.get_by_role("dialog").get_by_role("alert")).to_contain_text("already has that name")
