"""From an invitation to an account and back."""

import re

from playwright.sync_api import expect

from tests.browser.steps import button, connected
from tests.support.director import Director


def test_an_invitation_survives_signing_up_a_mistake_and_a_change_of_language(server, visit):
    code = Director(server).open_table("bear-rush", 1)
    page = visit(server, f"/t/{code}/", phone=True)
    page.get_by_role("link", name="Sign in to play with my account").tap()
    page.get_by_role("main").get_by_role("link", name="Create an account").tap()

    def sign_up(again):
        page.locator("[name=username]").fill(f"zoe{code}")
        page.locator("[name=password1]").fill("honey-in-the-hollow")
        page.locator("[name=password2]").fill(again)
        page.locator("main [type=submit]").tap()

    sign_up("a slip of the thumb")
    expect(page.get_by_text("the same password each time")).to_be_visible()
    page.get_by_role("button", name=re.compile("Español")).tap()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    sign_up("honey-in-the-hollow")
    expect(page).to_have_url(f"/t/{code}/")


def test_phones_that_open_an_invitation_together_get_different_pawns(server, visit):
    code = Director(server).open_table("bear-rush", 1)
    phones = {name: visit(server, f"/t/{code}/", phone=True) for name in ("Yan", "Zoe")}
    yan, zoe = phones.values()
    yan.locator(f"[name=avatar][value={zoe.locator('[name=avatar]:checked').input_value()}]").check()
    for name, phone in phones.items():
        phone.get_by_label("Your name").fill(name)
        button(phone, "Take a seat").tap()
        connected(phone)
    expect(zoe.get_by_text("Another player took that avatar first.")).to_be_attached()
    assert zoe.locator("#table").bounding_box()["y"] == 0  # the message takes no room from the table
    pawns = zoe.locator(".lobby-seat img.avatar").evaluate_all("images => images.map(image => image.src)")
    assert len(set(pawns)) == len(pawns) == 3


def test_a_banned_guest_switches_language_and_signs_out(server, visit, director):
    code = director.open_table("bear-rush", 1)
    page = director.show(visit(server, None, phone=True), code, "Ann")
    server.run(f"from games.models import Lobby; Lobby.objects.get(code={code!r}).host.ban('Spam')")
    page.reload()
    page.get_by_role("button", name=re.compile("Español")).tap()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    button(page.get_by_role("main"), "Cerrar sesión").tap()
    expect(page.locator("#join-code")).to_be_visible()
