"""What people do around a table, for the Chromium tests. Each step returns once the page shows its effect."""

import re

from django.utils.translation import gettext
from playwright.sync_api import expect

TITLES = {"bear-rush": "Bear Rush", "bear-game": "The Bear Game"}
WIDE_FROM_PIXELS = 832


def button(within, name):
    return within.get_by_role("button", name=gettext(name) if isinstance(name, str) else name, exact=True)


def face(page, name):
    """In a vote with no TV, the faces on the board are the buttons."""
    return page.locator(".bg-seat").filter(has=page.locator(".bg-name", has_text=name)).locator("label")


def open_sayings(page, kind):
    """Gives the part of the sheet that has the faces."""
    button(page, "Say…").click()
    page.get_by_role("radio", name=kind, exact=True).check()
    return page.get_by_role("dialog", name="Say something")


def from_bar(page, name):
    """A phone has these in its menu."""
    if page.viewport_size["width"] < WIDE_FROM_PIXELS:
        button(page, "Menu").click()
    page.get_by_role("button", name=name, exact=True).last.click()


def after_match(page, name):
    button(page, "More…").click()
    page.get_by_role("dialog", name="After the match").get_by_role("button", name=name).click()


def seats(page):
    return page.locator(".lobby-seat:not(.vacant)")


def code_of(page):
    return re.search(r"/t/(\w+)/", page.url)[1]


def connected(page):
    expect(page.locator("#table")).to_have_attribute("data-connection", re.compile("live|polling"))
    return page


def block_sockets(page):
    page.add_init_script("window.WebSocket = class extends EventTarget { static OPEN = 1; close() {} }")


def host_table(page, game="bear-rush", *, name=None, public=False, living_room=False):
    """From the home page to a new lobby."""
    page.get_by_role("button", name=f"Host a table {TITLES[game]}").click()
    page.wait_for_url("**/tables/new/**")
    field = page.get_by_label("Your name")
    field.fill(name or field.input_value() or "Hattie")
    page.locator("[name=is_public]").set_checked(public)
    page.locator("[name=living_room]").set_checked(living_room)
    button(page, "Open the table").click()
    return connected(page)


def rename(page, name):
    button(page, "Change my name").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(seats(page).filter(has_text=name)).to_have_count(1)


def join(page, host, name, *, watch=False):
    """`page` may be at no address yet: `visit(server, None)`."""
    page.goto(f"/t/{code_of(host)}/")
    page.get_by_label("Your name").fill(name)
    button(page, "Just watch" if watch else "Take a seat").click()
    return connected(page)


def open_settings(host):
    """With every field in sight."""
    button(host, "Settings").click()
    host.locator("#more-settings > summary").click()


def fill_settings(host, **values):
    """Fields go by their settings' names. None empties one."""
    open_settings(host)
    for name, value in values.items():
        field = host.locator(f"#settings [name={name}]")
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill("" if value is None else str(value))
    button(host, "Save settings").click()


def change_settings(host, **values):
    fill_settings(host, **values)
    expect(host.get_by_role("dialog")).to_have_count(0)


def add_bots(host, count, level="hard"):
    bots = seats(host).filter(has_text=re.compile("(Easy|Hard) bot"))
    for expected in range(bots.count() + 1, bots.count() + count + 1):
        button(host, "Add a hard bot" if level == "hard" else "Add an easy bot").click()
        expect(bots).to_have_count(expected)


def start(host, *others):
    button(host, "Start the game").click()
    for page in (host, *others):
        expect_status(page, "playing")


def expect_status(page, status, **options):
    """`status` is open, playing or finished."""
    expect(page.locator("#table")).to_have_attribute("data-status", status, **options)


def say(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    button(page, "Send").click()


def from_menu(page, name, *, confirm=False):
    button(page, "Menu").click()
    button(page.get_by_role("dialog", name="Menu"), name).click()
    if confirm:
        agree(page)


def agree(page):
    page.get_by_role("dialog", name=gettext("Are you sure?")).locator("[value=yes]").click()
