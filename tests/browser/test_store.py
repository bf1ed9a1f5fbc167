from playwright.sync_api import expect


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
