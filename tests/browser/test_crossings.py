"""The pages of a table whose keeper has gone."""

from playwright.sync_api import expect

from tests.browser.steps import button
from tests.browser.test_accessibility import Auditor
from tests.support.director import Director

SMALL = {"width": 360, "height": 640}
LOSE_KEEPER = """
Lobby.objects.filter(code=table).update(awaits_keeper=True, name="Rude name")
User.objects.filter(hosted_tables__code=table).update(is_staff=True, is_superuser=True)
"""


def test_staff_rename_a_table_with_no_keeper_and_its_host_keeps_it(server, visit):
    director, page = Director(server), visit(server, None, phone=True, viewport=SMALL)
    code = director.open_table("bear-rush", 3, guests=False)
    server.run(LOSE_KEEPER, table=code)
    auditor = Auditor(page, director)
    auditor.table(code, "Ann", "no keeper")
    expect(page.get_by_text("This table has no keeper.")).to_be_visible()
    keeping = page.locator("#no-keeper a").get_attribute("href")

    auditor.pages(server.run("from django.urls import reverse; reverse('admin:games_lobby_changelist')") + f"?q={code}")
    page.locator("[name=_selected_action]").check()
    page.locator("[name=action]").select_option("rename")
    page.get_by_label("New name").fill("Fridays")
    page.locator("[name=index]").click()
    expect(page.get_by_text("The name is saved.")).to_be_visible()

    auditor.pages(keeping)
    button(page, "Keep this table").click()
    director.show(page, code, "Ann")
    expect(page.get_by_text("This table has no keeper.")).to_have_count(0)
    assert auditor.findings == []
