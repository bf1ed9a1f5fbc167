"""Talking at a table, in Chromium."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import add_bots, button, code_of, host_table, join, say


def box(page):
    return page.get_by_role("textbox", name="Message")


def test_typing_and_an_open_menu_survive_updates(server, visit):
    ann = host_table(visit(server), name="Ann")
    bob = join(visit(server, None), ann, "Bob")
    box(bob).press_sequentially("my cake?")
    for _ in "cake?":
        bob.keyboard.press("ArrowLeft")
    button(ann, "Menu").click()
    cy = join(visit(server, None), ann, "Cy")
    expect(steps.seats(ann)).to_have_count(3)
    expect(ann.get_by_role("dialog", name="Menu")).to_be_visible()
    ann.keyboard.press("Escape")
    button(cy, "Menu").click()

    steps.start(ann, bob, cy)
    bob.keyboard.type("honey ")
    expect(box(bob)).to_have_value("my honey cake?")
    expect(cy.locator("#menu-dialog:modal")).to_be_visible()
    # Neither the M nor the ? that he typed acted as a key.
    expect(button(bob, "Sound")).to_have_attribute("aria-pressed", "true")
    expect(bob.get_by_role("dialog")).to_have_count(0)
    bob.keyboard.press("Escape")
    bob.keyboard.press("m")
    expect(button(bob, "Sound")).to_have_attribute("aria-pressed", "false")
    bob.keyboard.press("?")
    expect(bob.get_by_role("dialog", name="Keys and gestures")).to_be_visible()


def test_mentions_markup_and_reports(server, visit):
    zoe = host_table(visit(server), name="Zoë Day")
    bob = join(visit(server, None, phone=True), zoe, "Bob")
    box(bob).press_sequentially("<b>x</b> {{ 7 }} @zoe")
    bob.keyboard.press("Tab")
    bob.keyboard.press("Enter")
    expect(zoe.locator("#chat .for-me")).to_have_text("Bob <b>x</b> {{ 7 }} @Zoë Day")
    expect(zoe.locator("#announcer")).to_contain_text("Bob <b>x</b>")
    expect(box(bob)).to_have_value("")

    button(zoe.locator("#chat"), "Bob").click()
    button(zoe, "Reply").click()
    expect(box(zoe)).to_have_value("@Bob ")
    button(zoe.locator("#chat"), "Bob").click()
    button(zoe, "Report to site staff").click()
    expect(zoe.locator("#notice")).to_contain_text("Thank you")
    assert server.run("Report.objects.filter(text__endswith='@Zoë Day').count()") == 1

    say(bob, "a" * 501)
    expect(bob.locator("#notice")).to_contain_text("at most 500 characters")
    expect(box(bob)).to_have_value("a" * 501)


def test_the_chat_follows_the_newest_line_unless_scrolled_up(server, visit):
    ann = host_table(visit(server, phone=True))
    messages, chat = ann.locator("#chat .message"), ann.locator("#chat")
    say(ann, "long " * 90)
    say(ann, "newest")
    expect(messages.nth(1)).to_be_in_viewport()
    chat.evaluate("feed => new Promise((done) => { feed.onscrollend = done; feed.scrollTop = 0; })")
    say(ann, "unseen")
    expect(messages).to_have_count(3)
    assert chat.evaluate("feed => feed.scrollTop") == 0


def test_a_draft_is_never_sent_to_another_audience_unasked(server, visit):
    ann = host_table(visit(server), "bear-game")
    add_bots(ann, 3)
    bob = join(visit(server, None), ann, "Bob", watch=True)
    box(bob).fill("good luck all")
    steps.start(ann, bob)
    expect(bob.locator("#audience")).to_have_text("The players cannot hear you.")
    button(bob, "Send").click()
    expect(bob.locator("#notice")).to_contain_text("Your audience has changed")
    expect(box(bob)).to_have_value("good luck all")
    channels = "list(ChatMessage.objects.filter(lobby__code=table).values_list('channel', flat=True))"
    assert server.run(channels, table=code_of(ann)) == []
    button(bob, "Send").click()
    expect(bob.locator("#chat")).to_contain_text("good luck all")
    assert server.run(channels, table=code_of(ann)) == ["spectators"]

    # A phone's keyboard leaves about this much of the window.
    ann.set_viewport_size({"width": 360, "height": 400})
    box(ann).focus()
    expect(ann.locator("#stage")).to_be_hidden()
    for part in ("#panel", "#chat", "#say"):
        expect(ann.locator(part)).to_be_in_viewport()
