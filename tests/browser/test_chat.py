"""Talking at a table, in Chromium."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.ruler import Ruler, resize
from tests.browser.steps import button, say
from tests.support.browser import PHONE
from tests.support.director import Director

PROMPT = """
from games.rules.contract import NUDGE, SITE, Command
from games.services.table.log import apply_command
from games.services.table.store import write_table
with write_table(table) as locked:
    for _ in range(2):  # the first may only find that someone has spoken
        apply_command(locked, Command(NUDGE, locked.step.number, SITE))
"""


def box(page):
    return page.get_by_role("textbox", name="Message")


def scroll_back(page):
    page.locator("#chat").evaluate("feed => new Promise((done) => { feed.onscrollend = done; feed.scrollTop = 0; })")


def test_typing_and_an_open_menu_survive_updates(server, visit, director):
    code = director.open_table("bear-rush", 2)
    ann, bob = director.desktops(visit, code, "Ann", "Ben")
    box(bob).press_sequentially("my cake?")
    for _ in "cake?":
        bob.keyboard.press("ArrowLeft")
    button(ann, "Menu").click()
    director.seat(code, "Cy")
    expect(steps.seats(ann)).to_have_count(3)
    expect(ann.get_by_role("dialog", name="Menu")).to_be_visible()

    director.start(code)
    for page in (ann, bob):
        steps.expect_status(page, "playing")
    bob.keyboard.type("honey ")
    expect(box(bob)).to_have_value("my honey cake?")
    expect(ann.locator("#menu-dialog:modal")).to_be_visible()
    # Neither the M nor the ? that he typed acted as a key.
    expect(button(bob, "Sound")).to_have_attribute("aria-pressed", "true")
    expect(bob.get_by_role("dialog")).to_have_count(0)
    bob.keyboard.press("Escape")
    bob.keyboard.press("m")
    expect(button(bob, "Sound")).to_have_attribute("aria-pressed", "false")
    bob.keyboard.press("?")
    expect(bob.get_by_role("dialog", name="Keys and gestures")).to_be_visible()


def test_mentions_markup_and_reports(server, visit, director):
    code = director.open_table("bear-rush", 1)
    for name in ("Zoë Day", "Bob"):
        director.seat(code, name)
    (zoe,), (bob,) = director.desktops(visit, code, "Zoë Day"), director.phones(visit, code, "Bob")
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


def test_the_chat_follows_the_newest_line_unless_scrolled_up(server, visit, director):
    code = director.open_table("bear-rush", 2)
    ann = director.show(visit(server, None, phone=True), code, "Ann")
    messages, chat = ann.locator("#chat .message"), ann.locator("#chat")
    say(ann, "WIDE WORDS " * 45)
    say(ann, "newest")
    expect(messages.nth(1)).to_be_in_viewport()
    scroll_back(ann)
    director.say(code, "Ben", "unseen")
    expect(messages).to_have_count(3)
    assert chat.evaluate("feed => feed.scrollTop") == 0
    expect(chat.locator(".first-unread")).to_contain_text("unseen")
    button(ann, "New messages 1").tap()
    expect(messages.nth(2)).to_be_in_viewport()
    expect(ann.locator("#to-unread")).to_be_hidden()


def test_a_draft_is_never_sent_to_another_audience_unasked(server, visit, director):
    code = director.open_table("bear-game", 4)
    bob = visit(server, f"/t/{code}/")
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Just watch").click()
    box(steps.connected(bob)).fill("good luck all")
    director.start(code)
    expect(bob.locator("#audience")).to_have_text("The players cannot hear you.")
    button(bob, "Send").click()
    expect(bob.locator("#notice")).to_contain_text("Your audience has changed")
    expect(box(bob)).to_have_value("good luck all")
    channels = "list(ChatMessage.objects.filter(lobby__code=table).values_list('channel', flat=True))"
    assert server.run(channels, table=code) == []
    button(bob, "Send").click()
    expect(bob.locator("#chat")).to_contain_text("good luck all")
    assert server.run(channels, table=code) == ["spectators"]


def test_a_mention_is_for_the_longest_name_that_fits(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.seat(code, "Anna")
    director.seat(code, "Ann Lee")
    for text in ("@Anna hi", "@ann, hi", "@Ann Lee hi", "@Annie hi", "hi @Anna and @Ann"):
        director.say(code, "Ben", text)
    ann = director.show(visit(server, None), code, "Ann")
    expect(ann.locator("#chat .for-me")).to_have_text(["Ben @ann, hi", "Ben hi @Anna and @Ann"])


def discussion(director):
    code = director.open_table("bear-game", 5)
    director.start(code)
    director.time_out(code)
    return code


def test_ones_own_line_is_brought_into_view_and_a_prompt_is_not_unread(server, visit, director):
    code = discussion(director)
    director.chatter(code, "Ben", [f"line {number}" for number in range(12)])
    page = director.show(visit(server, None, phone=True), code, "Ann")
    scroll_back(page)
    say(page, "my own words")
    expect(page.locator("#chat").get_by_text("my own words")).to_be_in_viewport()

    scroll_back(page)
    director.move(code, "Ann", "accuse", "Ben")
    expect(page.locator("#chat .bg-said")).to_be_in_viewport()

    scroll_back(page)
    server.run(PROMPT, table=code)
    director.say(code, "Ben", "news")
    expect(page.locator("#chat .first-unread")).to_have_text("Ben news")
    expect(page.locator("#to-unread")).to_have_text("New messages 1")
    expect(page.locator("#chat > .bg-said ~ .bg-narration")).not_to_have_count(0)


def test_the_talk_before_a_match_is_set_apart_from_it(server, visit, director):
    code = director.open_table("bear-game", 5)
    director.say(code, "Ben", "hello")
    page = director.show(visit(server, None, phone=True), code, "Ann")
    screen = director.show(visit(server, None), code, "Cleo", "screen/")
    director.start(code)
    director.time_out(code)
    director.say(code, "Ben", "I am the guru, Dev is the bear")
    director.play_until(code, "state.outcome")
    director.say(code, "Ben", "again?")
    director.start(code, secret=2)
    director.time_out(code)
    director.say(code, "Ben", "fresh")
    earlier, since = page.locator("#chat > :has(~ .new-match)"), page.locator("#chat > .new-match ~ .message")
    for look_again in (page.reload, page.close):
        expect(since).to_have_text(["Ben fresh"])
        expect(earlier).to_have_text(["Ben hello", "Ben I am the guru, Dev is the bear", "Ben again?"])
        expect(page.locator("#chat > .new-match")).to_have_text("New match")
        expect(earlier.last).not_to_have_css("color", since.evaluate("line => getComputedStyle(line).color"))
        look_again()
    expect(screen.locator("#chat")).to_contain_text("fresh")
    assert "Dev is the bear" not in screen.locator("body").inner_text()


def test_the_chat_opens_to_full_height_and_the_phase_stays_above_the_keyboard(server, visit, director):
    code = discussion(director)
    ruler = Ruler(visit(server, None, phone=True), director)
    page, phase = director.show(ruler.page, code, "Ann"), (".bg-phase h2", ".bg-phase .clock")
    button(page, "Enlarge the chat").tap()
    ruler.measure("enlarged", *phase, "#chat", "#say", shares={"#chat": 0.7})
    resize(page, PHONE["viewport"])
    director.time_out(code)
    expect(steps.face(page, "Ben")).to_be_in_viewport()

    # What a keyboard leaves of a phone, upright and on its side.
    box(page).focus()
    ruler.measure("typing", *phase, "#chat", "#say", shares={"#chat": 0.25}, sizes=[(360, 290), (740, 170)])
    ruler.measure("typing", *phase, "#chat", "#say", "#bg-question", sizes=[(360, 400)])
    ballot = page.locator("#panel [id^=choose-]", has_text="Ben")
    ballot.tap()
    expect(ballot).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_in_viewport()
    box(page).focus()
    ruler.measure("the keyboard put away", "[data-open=menu-dialog]", sizes=[(740, 360)])
    ruler.assert_clean()


def test_the_whole_matchs_talk_outlasts_a_reconnection_and_a_reload(server, visit):
    visit.allow_outage()
    director = Director(server)
    code = discussion(director)
    page = director.show(visit(server, None, phone=True), code, "Ann")
    messages, chat = page.locator("#chat .message > bdi"), page.locator("#chat")
    said = [f"line {number}" for number in range(140)]
    director.chatter(code, "Ben", said[:70])
    expect(messages).to_have_text(said[:70])
    page.reload()
    expect(messages).to_have_text(said[:70])

    scroll_back(page)
    page.context.set_offline(True)
    expect(page.locator("#table")).to_have_attribute("data-connection", "offline")
    director.chatter(code, "Ben", said[70:])
    page.context.set_offline(False)
    expect(messages).to_have_text(said)
    expect(chat.locator(".bg-heading")).to_have_count(1)
    assert chat.evaluate("feed => feed.scrollTop") == 0
    expect(page.locator("#to-unread")).to_have_text("New messages 70")
    expect(chat.locator(".first-unread > bdi")).to_have_text(said[70])


def test_a_page_that_polls_keeps_the_talk_and_a_rematch_drops_the_old_narration(server, visit):
    visit.allow_outage()
    director = Director(server)
    code = discussion(director)
    said = [f"line {number}" for number in range(63)]
    director.chatter(code, "Ben", said[:61])
    page = visit(server, None, phone=True)
    page.route_web_socket("**/socket/**", lambda socket: socket.close(code=1011))
    director.sign_in(page, director.session(code, "Ann"))
    page.goto(f"/t/{code}/")
    messages = page.locator("#chat .message > bdi")
    expect(messages).to_have_text(said[:61])
    director.chatter(code, "Ben", said[61:])
    expect(messages).to_have_text(said)
    expect(page.locator("#chat .bg-heading")).to_have_count(1)

    director.play_until(code, "state.outcome")
    director.start(code, secret=2)
    expect(page.locator(".bg-phase h2")).to_have_text("Look at your role")
    expect(page.locator("#chat .bg-heading")).to_have_count(0)
    expect(messages).to_have_text(said)


def test_messages_behind_the_log_are_counted_until_the_chat_is_shown(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    page = director.show(visit(server, None, phone=True), code, "Ann")
    director.chatter(code, "Ben", ["one", "two"])
    count = page.locator("[data-show-feed=chat] .unread-count")
    expect(count).to_have_text("2")
    page.locator("[data-show-feed=chat]").tap()
    expect(page.locator("#chat .first-unread")).to_have_text("Ben one")
    expect(count).to_be_empty()
