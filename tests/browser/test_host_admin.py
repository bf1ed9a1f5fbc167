from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button


def test_an_end_line_set_in_the_host_admin_reaches_the_lobby_and_is_raced_to(server, visit, director):
    code = director.open_table("bear-rush", 2)
    (host,), (friend,) = director.phones(visit, code, "Ann"), director.desktops(visit, code, "Ben")
    steps.open_settings(host)
    host.get_by_role("dialog").get_by_role("link", name="Host admin").click()
    end_line = host.get_by_label("End line", exact=True)

    end_line.fill("299")
    button(host, "Save").click()
    expect(host.locator(".field", has=end_line)).to_contain_text("The end line must be a square from 300")
    expect(end_line).to_have_value("299")

    end_line.fill("450")
    host.get_by_label("Starting square").fill("225")
    host.get_by_label("Cap on the bear's energy").fill("1")
    expect(host.locator("#odds")).to_contain_text("over 99%")
    expect(host.locator("#odds-brief")).to_contain_text("over 99%")
    expect(friend.locator("#lobby-rules")).not_to_contain_text("450")
    end_line.press("Enter")
    expect(friend.locator("#lobby-rules")).to_contain_text("450")

    button(host, "Save and start").click()
    steps.expect_status(steps.connected(host), "playing")
    director.roll_until(code, "max(racer.square for racer in state.racers) >= 440")
    for page in (host, friend):
        button(page, "Auto-roll").click()
    expect(friend.get_by_role("heading", name="escaped!")).to_be_visible()
    best = server.run("Player.objects.get(match__lobby__code=table_code, won=True).score", table_code=code)
    assert 450 <= best < 456


def test_a_newcomer_on_a_phone_sets_up_a_table(server, visit):
    host = visit(server, "/host/", phone=True)
    button(host, "Continue as a guest").click()
    host.get_by_role("link", name="New table: Bear Rush").click()
    button(host, "Open the table").click()

    host.get_by_label("Seconds for a turn").fill("45")
    host.get_by_label("Bots to add").fill("3")
    button(host, "Add bots").click()
    expect(host.locator("#odds")).to_contain_text("For 4 players")
    host.get_by_label("Preset name").fill("Unhurried")
    button(host, "Keep these rules as a preset").click()
    expect(host.get_by_label("Your presets")).to_contain_text("Unhurried")

    button(host, "Switch to a Fair chase").click()
    expect(host.get_by_text("Saved. Everyone at the table sees it now.")).to_be_visible()
    expect(host.get_by_label("Rules", exact=True)).to_have_value("fair")
    expect(host.get_by_label("Seconds for a turn")).to_have_value("45")

    host.locator("#people summary").first.click()
    button(host, "Remove").click()
    expect(host.locator("#status")).to_contain_text("3 of 24 seats taken")
    assert host.evaluate("document.documentElement.scrollWidth") == 360
