from playwright.sync_api import expect

from tests.browser.auditor import Auditor
from tests.browser.ruler import Ruler


def test_a_visitor_buys_dice_and_cannot_overspend(server, visit):
    page = visit(server, "/store/", phone=True)
    count, buy = page.get_by_label("How many"), page.get_by_role("button", name="Buy for 20 honey each")
    expect(page.locator("#honey")).to_have_text("100 honey")
    count.fill("")
    buy.click()
    expect(count).to_have_accessible_description("Type how many dice to buy: a whole number from 1 to 50.")
    count.clear()
    count.press_sequentially("\N{ARABIC-INDIC DIGIT TWO}")
    buy.click()
    expect(page.locator("#honey")).to_have_text("60 honey")
    expect(page.locator("#dice")).to_have_text("2 custom dice")
    purchase = page.get_by_role("table", name="Your ledger").get_by_role("row").filter(has_text="Bought custom dice")
    expect(purchase.locator(".number")).to_have_text(["-40", "+2"])

    count.fill("4")
    buy.click()
    expect(count).to_have_accessible_description("That costs 80 honey, and you have 60.")
    expect(count).to_have_value("4")
    expect(page.locator("#honey")).to_have_text("60 honey")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_hat_is_bought_and_worn_at_the_fire_on_the_track_and_on_the_podium(server, visit, director):
    code = director.open_table("bear-rush", 2, bots=1)
    ruler = Ruler(visit(server, None, phone=True), director)
    page, tv = director.show(ruler.page, code, "Ann"), visit(server, None)
    auditor = Auditor(page, director)
    tv.set_viewport_size({"width": 1280, "height": 720})
    director.show(tv, code, "Ann", "screen/")

    def expect_hat(where, *pages):
        for each in pages:
            picture = each.locator(f"{where} :is([src$='/fox-straw.svg'], [href$='/fox-straw.svg'])").first
            expect(picture).to_be_in_viewport()

    page.goto("/store/")
    page.get_by_role("button", name="Straw hat Buy for 60 honey").click()
    expect(page.get_by_role("button", name="Straw hat Take off")).to_be_visible()
    top_hat = page.get_by_role("button", name="Top hat Buy for 150 honey")
    top_hat.click()
    expect(top_hat).to_have_accessible_description("That costs 150 honey, and you have 40.")
    expect(page.get_by_role("alert").filter(has_text="That costs")).to_be_in_viewport()
    auditor.check("a refused hat")
    assert page.locator(".hats .avatar").evaluate_all("all => all.filter(img => img.naturalWidth).length") == 12
    expect_hat("#lobby-seats", tv, director.show(page, code, "Ann"))

    for preset, pawn in (("classic", ".pawn:not([class*=lane-])"), ("stampede", ".pawn[class*=lane-]")):
        director.turn_to(code, "bear-rush", preset=preset)
        director.start(code)
        expect_hat(pawn, page, tv)
        director.backdate(code)
        director.play_until(code, "state.over")
    director.end_evening(code)
    expect_hat(".podium", page, tv)

    director.turn_to(code, "bear-game")
    for name in ("Cleo", "Dev"):
        director.seat(code, name)
    director.start(code)
    director.play_until(code, "state.phase == 'discussion'")
    expect_hat(".bg-seat", page, tv)
    ruler.measure("a hat at the fire", sizes=[(360, 640)])
    ruler.assert_clean()
    assert auditor.findings == []
