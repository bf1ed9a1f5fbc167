"""The replay's keys, and controls that must agree with their page after Back."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button
from tests.support.browser import QUIET, installed_chromium
from tests.support.director import Director

MAKE_STAFF = "User.objects.filter(hosted_tables__code=table_code).update(is_staff=True, is_superuser=True)"


@pytest.fixture(scope="module")
def finished(shared_server):
    """The session of a finished match's host, who is staff, and the address of its replay."""
    director = Director(shared_server)
    code = director.open_table("bear-game", 4, guests=False)
    director.start(code)
    director.play_until(code, "state.outcome")
    shared_server.run(MAKE_STAFF, table_code=code)
    return director.session(code, "Ann"), director.addresses(code)["match"] + "replay/"


@pytest.fixture(params=["loaded again", "kept in memory"])
def going_back(request, visit):
    """`visit`, for each way that a browser has of going back. Playwright switches the second off."""
    if request.param == "loaded again":
        yield visit
        return
    with visit.browser.browser_type.launch(
        executable_path=installed_chromium(), args=QUIET, ignore_default_args=["--disable-back-forward-cache"]
    ) as visit.browser:
        yield visit


def go_back(page):
    page.go_back(wait_until="commit")
    page.wait_for_function("() => document.readyState === 'complete'")


def test_after_back_each_control_says_what_its_page_shows(server, finished, going_back):
    session, replay = finished
    page = going_back(server, None)
    Director(server).sign_in(page, session)
    page.goto(replay)
    with page.expect_navigation():
        page.get_by_label("Watch as").select_option(label="Ben")
    go_back(page)
    page.wait_for_function("() => document.querySelector('select[name=as]').value === 'all'")

    page.goto("/history/")
    page.get_by_label("Game").select_option("bear-rush")
    button(page, "Filter").click()
    expect(page.get_by_text("No match fits.")).to_be_visible()
    go_back(page)
    page.wait_for_function("() => document.querySelector('select[name=game]').value === ''")


def test_after_back_a_staff_list_has_no_search_or_ticks_left_over(server, visit, finished):
    page = visit(server, None)
    Director(server).sign_in(page, finished[0])
    page.goto("/admin/games/lobby/")
    page.locator("[name=_selected_action]").first.check()
    page.get_by_role("searchbox").fill("nothing")
    button(page, "Search").click()
    expect(page.get_by_text("Nothing matches.")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("")
    expect(page.locator("#result_list :checked")).to_have_count(0)


def test_the_replays_keys_work_whatever_the_layout_calls_them(server, visit, finished):
    page = visit(server, finished[1])
    counter, pause = page.locator("#counter"), button(page, "Pause")

    def press(key, code):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})

    press("Process", "ArrowRight")  # an input method is on
    expect(counter).to_have_text("1")
    press("ArrowLeft", "Numpad4")
    expect(counter).to_have_text("0")
    press("\N{IDEOGRAPHIC SPACE}", "Space")
    expect(pause).to_be_visible()
    press("\N{NO-BREAK SPACE}", "Space")
    expect(pause).to_be_hidden()
