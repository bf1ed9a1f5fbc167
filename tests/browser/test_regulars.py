"""Regulars and a keeper who come to a kept table in new browsers."""

from playwright.sync_api import expect

from tests.browser.auditor import Auditor
from tests.browser.steps import agree, button, code_of, connected, join
from tests.browser.test_seats import LONG_AGO
from tests.support.ageing import age_table

SMALL = {"width": 360, "height": 640}


def test_a_regular_gets_their_record_back_and_the_keeper_joins_two(server, visit, director):
    ann, phone, tablet = (visit(server, None, phone=True, viewport=SMALL) for _ in range(3))
    code = director.open_table("bear-rush", 1, bots=2)
    server.run(
        "Lobby.objects.filter(code=table).update(keeper=Lobby.objects.get(code=table).host, name='Fridays')", table=code
    )
    director.seat(code, "Ben")
    director.sign_in(ann, director.session(code, "Ann"))
    age_table(server, code, days=7)

    asker, keeper = Auditor(phone, None), Auditor(ann, None)
    phone.goto(f"/t/{code}/")
    expect(phone.get_by_text("players are here")).to_have_count(0)
    phone.get_by_label("Your name").fill("Ben")
    button(phone, "Take a seat").click()
    expect(phone.get_by_text("A regular of this table has that name.")).to_be_visible()
    phone.get_by_role("link", name="I had a seat here").click()
    asker.check("finding one's record")
    button(phone, "Ben").click()
    number = phone.locator(".table-code").inner_text()
    asker.check("waiting for the keeper")

    ann.goto(f"/t/{code}/")
    ann.get_by_role("link", name="Regulars and their records").click()
    expect(ann.get_by_text(number)).to_be_visible()
    keeper.check("the keeper's page")
    button(ann, "Give the seat").click()
    expect(phone.get_by_label("Your name", exact=True)).to_have_value("Ben")

    join(tablet, ann, "Benny")
    ann.reload()
    ann.get_by_label("This regular").select_option(label="\u2068Ben\u2069, 0 points")
    ann.get_by_label("Is the same person as").select_option(label="\u2068Benny\u2069, 0 points")
    button(ann, "Join the two records").click()
    expect(tablet.locator(".lobby-seat", has_text="Benny")).to_have_count(0)
    expect(tablet.locator(".lobby-seat", has_text="Ben")).to_have_count(1)
    assert asker.findings + keeper.findings == []


def test_someone_who_asks_for_a_seat_follows_a_change_of_code(server, visit, director):
    code = director.open_table("bear-rush", 2)
    server.run(LONG_AGO, table=code)
    (ann,), phone = director.desktops(visit, code, "Ann"), visit(server, f"/t/{code}/ask/")
    button(phone, "Ben").click()
    for name in ("Menu", "Who can join", "Change the code"):
        button(ann, name).click()
    agree(ann)
    ann.wait_for_url(lambda url: code not in url)
    button(connected(ann), "Give the seat").click()
    agree(ann)
    assert code_of(connected(phone)) == code_of(ann)
