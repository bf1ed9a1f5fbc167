"""Typing to the bots, on a phone."""

from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import button, open_sayings, say
from tests.browser.test_bear_game import choice
from tests.browser.test_chat import discussion


def test_a_claim_and_a_question_are_typed_and_the_bots_react(server, visit, director):
    code = director.open_table("bear-game", 1, bots=6)
    director.start(code)
    director.time_out(code)
    (page,) = director.phones(visit, code, "Ann")
    auditor = Auditor(page, director)
    _, named, asked, tapped, *_ = director.ask(code, "names")
    heard, chat = page.locator(".bg-understood"), page.locator("#chat")

    say(page, f"im the guru, its {named.lower()}!!")
    expect(heard).to_contain_text(f"I am the Guru, and {named} is a bear.")
    auditor.check("a line that was heard")
    expect(chat.locator(".bg-said").filter(has=page.locator("b", has_text=named)).first).to_be_attached()

    say(page, f"{asked} who do you suspect?")
    expect(chat.locator(".bg-answer")).to_contain_text([f"{asked}, to Ann"])
    open_sayings(page, "Ask")
    page.get_by_label("What are you?").check()
    auditor.check("a question")
    choice(page.locator(":popover-open"), tapped).tap()
    expect(chat.locator(".bg-answer").nth(1)).to_contain_text(f"{tapped}, to Ann")

    say(page, f"{tapped} is innocent")
    expect(heard).to_contain_text(f"{tapped} is no bear.")
    button(heard, "Take back").dblclick()
    expect(chat.get_by_text("Ann takes back")).to_have_count(1)
    assert_clean(auditor)


def test_the_heard_bar_belongs_to_its_line_and_goes(server, visit, director):
    code = discussion(director)
    page = visit(server, None, phone=True)
    page.clock.install()
    heard = director.show(page, code, "Ann").locator(".bg-understood")
    say(page, "I am the guru, Dev is the bear")
    expect(heard).to_contain_text("I am the Guru")
    say(page, "does anyone believe me?")
    expect(heard).to_be_hidden()

    say(page, "I trust Ben")
    expect(heard).to_contain_text("Ben is no bear")
    page.clock.fast_forward(20_000)
    expect(heard).to_be_hidden()
    say(page, "I trust Cleo")
    expect(heard.get_by_text("Cleo is no bear")).to_be_visible()
