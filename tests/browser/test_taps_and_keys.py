"""One intent has one effect, by finger, mouse or any keyboard."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.steps import button, code_of, connected, expect_status, say, seats
from tests.support.servers import eventually


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice_on_a_slow_link(page, name, address):
    """The first press reaches the server, and its answer never comes. Gives where each answer leads."""
    destinations = []

    def slow(route):
        if route.request.method != "POST":
            return route.continue_()
        # From a client with no cookies of its own, so that the browser learns nothing from the first answer.
        request = route.request
        answer = httpx.post(request.url, content=request.post_data_buffer, headers=request.all_headers())
        destinations.append(answer.headers.get("Location"))
        return route.continue_() if len(destinations) > 1 else route.fulfill(status=204)

    page.route(address, slow)
    for count in (1, 2):
        button(page, name).click(no_wait_after=True)
        eventually(lambda count=count: page.wait_for_timeout(10) or len(destinations) == count)
    connected(page)
    return destinations


def test_a_newcomer_who_presses_twice_gets_one_seat(server, visit, director):
    code = director.open_table("bear-rush", 1)
    page = visit(server, f"/t/{code}/", phone=True)
    page.get_by_label("Your name").fill("Zed")
    assert press_twice_on_a_slow_link(page, "Take a seat", f"**/t/{code}/") == [f"/t/{code}/"] * 2
    expect(seats(page)).to_have_count(2)


def test_play_now_twice_is_one_race_and_again_after_back_is_another(server, visit):
    page = visit(server)
    races = press_twice_on_a_slow_link(page, "Play Bear Rush now", "**/play/")
    assert races == [f"/t/{code_of(page)}/"] * 2
    page.unroute("**/play/")
    page.go_back()
    button(page, "Play Bear Rush now").click()
    assert f"/t/{code_of(connected(page))}/" not in races


def test_a_double_tap_is_one_request_except_where_every_press_counts(server, visit, director):
    code = director.open_table("bear-rush", 1)
    page = director.show(visit(server, None), code, "Ann")
    button(page, "Add a hard bot").evaluate("add => { add.click(); add.click(); add.click(); }")
    expect(seats(page)).to_have_count(4)

    page.goto(director.addresses(code)["admin"])
    answers = []
    page.on("response", lambda response: "add-bots" in response.url and answers.append(response))
    page.locator("form[action*=add-bots] button").first.evaluate("add => { add.click(); add.click(); }")
    eventually(lambda: page.wait_for_timeout(10) or len(answers) == 2)
    assert server.run("Lobby.objects.get(code=table).seated", table=code) == 5


def stop_the_pages_time(page):
    """However slow the machine, taps then come in quick succession. Gives a function that lets time pass."""
    page.evaluate("() => { const at = performance.now(); window.later = 0; performance.now = () => at + later; }")
    return lambda seconds: page.evaluate(f"later += {seconds * 1000}")


def put_in_one_place(page, *selectors):
    """So that the test holds whatever the layout."""
    place = "position: fixed; z-index: 99; inset: 300px auto auto 20px; width: 200px; height: 60px"
    page.add_style_tag(content=f"{', '.join(selectors)} {{ {place.replace(';', ' !important;')} }}")
    return 120, 330


def test_tapping_on_as_the_race_ends_does_not_start_a_rematch(server, visit, director):
    code = director.open_table("bear-rush", 2)
    director.start(code)
    page = director.show(visit(server, None, phone=True, bypass_csp=True), code, "Ann")
    spot = put_in_one_place(page, "#roll", "#after-match [hx-post$='/start/']")
    wait = stop_the_pages_time(page)
    page.touchscreen.tap(*spot)
    director.play_until(code, "state.over")
    expect_status(page, "finished")
    starts = []
    page.on("request", lambda request: request.url.endswith("/start/") and starts.append(request))
    for pause in (0.3, 0.7, 0.7):
        wait(pause)
        page.touchscreen.tap(*spot)
    say(page, "Again?")
    expect(page.locator("#chat")).to_contain_text("Again?")
    assert starts == []

    wait(1)
    page.touchscreen.tap(*spot)
    expect_status(page, "playing")


def test_a_second_tap_on_im_back_spends_no_die_and_tapping_roll_never_waits(server, visit, director):
    code = director.open_table("bear-rush", 2, turn_seconds=None)
    director.start(code)
    name = director.ask(code, "names[state.turn]")
    page = director.show(visit(server, None, bypass_csp=True), code, name)
    page.keyboard.press("b")
    expect(page.locator("#my-dice")).to_have_text("Custom dice: 1")
    spot = put_in_one_place(page, ".race-dice [value='6']", "[hx-post$='/return/']")
    page.add_style_tag(content="#table:has([hx-post$='/return/']) .race-dice { visibility: hidden }")
    # Past the services, so that no bot is woken to take the turn.
    hold = """
        from django.db.models import F
        Player.objects.filter(match__lobby__code=table, name=name).update(held=True)
        Lobby.objects.filter(code=table).update(version=F("version") + 1)
    """
    server.run(hold, table=code, name=name)
    expect(button(page, "I'm back")).to_be_visible()
    wait = stop_the_pages_time(page)
    page.mouse.click(*spot)
    expect(button(page, "I'm back")).to_have_count(0)
    wait(0.2)
    page.mouse.click(*spot)

    roll = middle(button(page, "Roll"))
    for rolls in (1, 2):
        expect(button(page, "Roll")).to_be_enabled()
        page.mouse.click(*roll)
        expect(page.locator("#log").get_by_text(re.compile(f"^{name} rolls"))).to_have_count(rolls)
        director.play_until(code, "state.turn == state.order[0]")
    assert director.ask(code, "state.racers[state.turn].dice_used") == 0


def test_a_second_enter_does_not_take_ready_back(server, visit, director):
    page = director.show(visit(server, None), director.open_table("bear-rush", 2), "Ben")
    ready = page.locator("#ready")
    ready.evaluate("ready => { window.presses = 0; ready.addEventListener('click', () => presses++); }")
    wait = stop_the_pages_time(page)
    for pause, pressed in ((0, "true"), (0.2, "true"), (1, "false")):
        wait(pause)
        ready.press("Enter")
        expect(ready).to_have_attribute("aria-pressed", pressed)
    assert page.evaluate("presses") == 2


def test_a_second_tap_that_lands_on_the_next_page_buys_nothing(server, visit):
    page = visit(server, None, viewport={"width": 1280, "height": 1600})  # the button is in view with no scrolling
    page.add_init_script("window.later = 0; performance.now = () => later")
    page.goto("/store/")
    buy = page.get_by_role("button", name="Buy for 20 honey each")
    for _ in range(2):  # the first purchase adds a notice, which moves the button
        page.evaluate("later += 1000")
        spot = middle(buy)
        with page.expect_navigation():
            buy.click()
        expect(page.get_by_text("You bought 1 custom die.")).to_be_visible()
    page.evaluate("addEventListener('submit', (event) => { window.submitted = true; event.preventDefault(); })")
    page.mouse.click(*spot)
    assert not page.evaluate("window.submitted")


def press_key(page, key, code, kind="keyDown", **more):
    """As a keyboard with another layout would."""
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code} | more)


def test_space_rolls_after_a_click_and_presses_what_the_keyboard_has_moved_to(server, visit, director):
    code = director.open_table("bear-rush", 1, end_line=450)
    director.start(code)
    page = director.show(visit(server, None), code, "Ann")
    dice, rolls = page.locator("#my-dice"), page.locator("#log").get_by_text(re.compile("^Ann rolls"))
    for count in (1, 2):
        button(page, "Buy a die for 20").click()
        expect(dice).to_have_text(f"Custom dice: {count}")
    for count, clicked in enumerate(["Custom die: 2", "Buy a die for 20"], start=1):
        button(page, clicked).click()
        expect(dice).to_have_text(f"Custom dice: {count}")
        expect(button(page, "Roll")).to_be_enabled()
        page.keyboard.press("Space")
        expect(rolls).to_have_count(count)
    expect(page.locator("#my-honey")).to_have_text("40")

    expect(button(page, "Buy a die for 20")).to_have_css("pointer-events", "auto")  # no longer guarded
    button(page, "Buy a die for 20").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(dice).to_have_text("Custom dice: 3")


def test_shortcuts_work_on_every_layout(server, visit, director):
    code = director.open_table("bear-rush", 1, end_line=450, start=150)
    director.start(code)
    page = director.show(visit(server, None), code, "Ann")
    rolls = page.locator("#log").get_by_text(re.compile("^Ann rolls"))
    for count, (key, place) in enumerate([("к", "KeyR"), ("Ρ", "KeyR"), ("r", "KeyO")], start=1):  # noqa: RUF001
        expect(button(page, "Roll")).to_be_enabled()
        press_key(page, key, place)
        expect(rolls).to_have_count(count)

    # Dvorak has X where B would be, and AZERTY a comma where M would be.
    for key, place in [("x", "KeyB"), (",", "KeyM"), ("и", "KeyB")]:
        press_key(page, key, place)
    expect(page.locator("#my-dice")).to_have_text("Custom dice: 1")
    expect(button(page, "Roll")).to_be_enabled()
    press_key(page, "!", "Digit1", modifiers=8)
    press_key(page, "é", "Digit2")
    expect(page.locator("#log")).to_contain_text("sets a custom die to 2")
    expect(page.locator("#my-honey")).to_have_text("80")
    expect(page.locator("[data-preference=sound]").first).to_have_attribute("aria-pressed", "true")
    press_key(page, "?", "Digit7", modifiers=8)
    expect(page.get_by_role("dialog", name="Keys and gestures")).to_be_visible()


def test_my_role_closes_by_itself_or_by_a_tap_anywhere(server, visit, director):
    code = director.open_table("bear-game", 5)
    director.start(code)
    page = visit(server, None, phone=True)
    page.clock.install()
    face = director.show(page, code, "Ann").locator("#bg-face")
    for close in (lambda: page.touchscreen.tap(5, 100), face.tap, lambda: page.clock.fast_forward(8000)):
        button(page, "My role").tap()
        expect(face).to_be_visible()
        close()
        expect(face).to_be_hidden(timeout=5000)

    press_key(page, "з", "KeyP")
    expect(face).to_be_visible()
    press_key(page, "з", "KeyP", "keyUp")
    expect(face).to_be_hidden()
