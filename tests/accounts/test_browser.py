import re

from playwright.sync_api import expect

from tests.accounts.conftest import PASSWORD
from tests.support.servers import eventually


def choose_password(page, password, button):
    for field in page.locator("input[type=password]").all():
        field.fill(password)
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("button", name=button)).to_be_hidden()


def test_a_player_signs_up_then_recovers_the_account_from_the_console(server, visit):
    settings = "?next=/accounts/settings/"
    phone = visit(server, f"/accounts/signup/{settings}", phone=True)
    phone.get_by_label("Username").fill("forgetful")
    phone.get_by_label("Email").fill("forgetful@example.com")
    choose_password(phone, PASSWORD, "Sign up")
    phone.get_by_role("radio", name="Frog").check()
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_text("Your settings are saved.")).to_be_visible()

    laptop = visit(server, "/accounts/login/")
    with laptop.expect_navigation():  # until its scripts have run
        laptop.get_by_role("link", name="Forgot your password?").click()
    laptop.get_by_label("Email", exact=True).fill("forgetful@example.com")
    laptop.get_by_role("button", name="Send the link").click()
    expect(laptop.get_by_text("no mail server")).to_be_visible()
    link = eventually(lambda: re.search(r"(?s)account forgetful\..*?(http://\S+)", server.log()))[1]
    laptop.goto(link + settings)
    choose_password(laptop, "salmon-in-the-stream", "Save and sign in")
    expect(laptop.get_by_role("radio", name="Frog")).to_be_checked()

    phone.reload()
    expect(phone.get_by_role("heading", name="Sign in")).to_be_visible()
