"""A settings form shows what follows from each edit, and saves just what it shows."""

from playwright.sync_api import expect

from games.odds.bear_rush.fair_chase import fair_rules
from games.rules.bear_game.mixes import mix_for
from games.rules.bear_game.settings import Settings
from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import button, open_settings


def saved(server, code, *names):
    lobby = server.run(
        "Lobby.objects.values('settings', 'size', 'is_public', 'living_room').get(code=table_code)", table_code=code
    )
    return [(lobby | lobby["settings"])[name] for name in names]


def open_host_admin(page, director, code):
    director.sign_in(page, director.session(code, "Ann"))
    page.goto("/host/")
    page.get_by_role("link", name=code).click()
    return page


def save_dialog(page):
    button(page, "Save settings").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_cap_and_the_start_follow_the_rules_and_the_rules_follow_them(server, visit, director):
    code = director.open_table("bear-rush", 3, preset="fair")
    page = director.show(visit(server, None, phone=True), code, "Ann")
    rules, cap, start = (page.locator(f"#settings [name={name}]") for name in ("preset", "energy_cap", "start"))

    def expect_shown(preset, *figures):
        expect(rules).to_have_value(preset)
        for field, figure in zip((cap, start), figures, strict=True):
            expect(field).to_have_value(str(figure))

    open_settings(page)
    expect_shown("fair", *fair_rules(3, 300))
    rules.select_option("classic")
    expect_shown("classic", "", 30)
    rules.select_option("fair")
    page.get_by_label("End line").fill("\uff1900")  # a full-width 9
    fair_cap, fair_start = fair_rules(3, 900)
    expect_shown("fair", fair_cap, fair_start)
    cap.fill("9")
    expect_shown("custom", 9, fair_start)
    cap.fill(str(fair_cap))
    expect_shown("fair", fair_cap, fair_start)
    save_dialog(page)
    assert saved(server, code, "preset", "end_line") == ["fair", 900]

    open_settings(page)
    cap.fill("9")
    page.get_by_label("Seconds for a turn").fill("4e")
    button(page, "Save settings").click()
    expect(page.locator("#settings .errorlist")).to_have_text("Enter a whole number.")
    page.get_by_label("Seconds for a turn").fill("٤٥")
    save_dialog(page)
    assert saved(server, code, "preset", "energy_cap", "start", "turn_seconds") == ["custom", 9, fair_start, 45]


def test_living_room_mode_unticks_its_boxes_in_plain_sight(server, visit, director):
    code = director.open_table("bear-game", 2)
    page = director.show(visit(server, None), code, "Ann")
    living_room, ghosts, prompts = map(page.get_by_label, ("Living room mode", "Ghosts see", "Prompt a silent table"))
    open_settings(page)
    living_room.check()
    expect(page.get_by_text("This also changed: Prompt a silent table · Ghosts see everything")).to_be_visible()
    expect(ghosts).not_to_be_checked()
    living_room.uncheck()
    expect(ghosts).to_be_checked()
    living_room.check()
    prompts.check()
    save_dialog(page)
    assert saved(server, code, "living_room", "ghosts_see_all", "prompts") == [True, False, True]


def test_the_host_admin_saves_only_its_edits_and_a_preset_keeps_them(server, visit, director):
    code = director.open_table("bear-rush", 2, options={"is_public": True})
    page = open_host_admin(visit(server, None), director, code)
    end_line, seats, public = map(page.get_by_label, ("End line", "Seats", "Public table"))
    end_line.fill("800")
    page.get_by_label("Preset name").fill("Long")
    button(page, "Keep these rules as a preset").click()
    expect(page.get_by_label("Your presets")).to_contain_text("Long")

    server.run("Lobby.objects.filter(code=table_code).update(is_public=False)", table_code=code)
    end_line.fill("400")
    end_line.press("Enter")
    expect(page.get_by_text("Saved. Everyone at the table sees it now.")).to_be_visible()
    assert saved(server, code, "end_line", "is_public") == [400, False]

    seats.fill("1")
    public.check()
    button(page, "Use preset").click()
    expect(page.locator("#kept")).to_contain_text("Seats: This table needs from 2 to 24 seats.")
    seats.fill("6")
    button(page, "Use preset").click()
    expect(end_line).to_have_value("800")
    assert saved(server, code, "end_line", "size", "is_public") == [800, 6, True]

    page.goto("/host/games/lobby/add/")
    seats.fill("7")
    public.check()
    page.get_by_role("link", name="Long").click()
    expect(end_line).to_have_value("800")
    expect(seats).to_have_value("7")
    expect(public).to_be_checked()


def test_a_game_is_set_up_by_a_few_pictures(server, visit, director):
    code = director.open_table("bear-game", 7)
    (page,) = director.phones(visit, code, "Ann")

    def count(role, label, expected):
        counter = page.get_by_role("group", name=role, exact=True)
        button(counter, label).click()
        expect(counter.locator("output")).to_have_text(str(expected))

    button(page, "Settings").click()
    expect(page.get_by_role("group", name="Bears", exact=True).locator("output")).to_have_text("2")
    fields = page.locator("#settings :is(input, select):visible, #settings [name=learn_as]")
    expect(fields).to_have_attribute("name", "family")  # and no other
    count("Bears", "One more", 3)
    count("Healer", "One fewer", 0)
    page.get_by_role("button", name="Quick").click()
    expect(page.get_by_role("button", name="Quick")).to_have_attribute("aria-pressed", "true")
    button(page, "In a room with a TV").click()
    expect(page.get_by_text("This also changed: Prompt a silent table")).to_be_visible()
    save_dialog(page)
    chosen = saved(server, code, "bears", "healer", "discussion_seconds", "living_room", "ghosts_see_all")
    assert chosen == [3, False, 60, True, False]

    button(page, "Settings").click()
    expect(page.get_by_role("button", name="Quick")).to_have_attribute("aria-pressed", "true")
    count("Bears", "One fewer", 2)
    save_dialog(page)
    assert saved(server, code, "bears") == [None]  # which follows the table's size


def test_a_deck_is_one_tap_and_cards_add_to_it(server, visit, director):
    code = director.open_table("bear-game", 1, bots=11, bears=1, healer=False, roles=["tracker"])
    (page,) = director.phones(visit, code, "Ann")
    auditor, bears = Auditor(page, director), page.get_by_role("group", name="Bears", exact=True).locator("output")
    button(page, "Settings").click()
    page.get_by_role("button", name="Mischief").click()
    expect(page.get_by_role("checkbox", name="Tracker")).not_to_be_checked()
    expect(bears).to_have_text(str(mix_for(Settings(deck="mischief"), 12).bears))
    page.get_by_role("checkbox", name="Twins").check()
    expect(page.locator("[data-readout=cast]")).to_contain_text("Twins")
    expect(page.get_by_role("button", name="Mischief")).to_have_attribute("aria-pressed", "true")
    auditor.check("the cards")
    save_dialog(page)
    assert saved(server, code, "deck", "roles", "bears", "healer") == ["mischief", ["twins"], None, True]
    assert_clean(auditor)
