"""Every page and game phase, in both themes: WCAG 2.2 AA by axe-core, 44 px targets and no sideways scrolling."""

from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.ruler import resize
from tests.browser.steps import agree, button, fill_settings
from tests.support.browser import DESKTOP, PHONE
from tests.support.director import Director

AUDIT = Path(__file__).with_name("audit.js")
SIDEWAYS = {"width": 740, "height": 360}
TV = {"width": 1280, "height": 720}


class Auditor:
    """One phone that goes everywhere and keeps a list of what is wrong."""

    def __init__(self, page, director):
        self.page = page
        self.director = director
        self.findings = []
        self.theme = "light"
        page.add_init_script(AXE_SCRIPT)
        page.add_init_script(path=AUDIT)

    def check(self, label):
        """Only colours differ between the themes, so the second pass looks at nothing else."""
        self.page.wait_for_load_state()  # a click returns as soon as the next page begins
        self.findings += [f"{label}, {self.theme}: {text}" for text in self.page.evaluate("audit(false)")]
        self.theme = "dark" if self.theme == "light" else "light"
        self.page.emulate_media(color_scheme=self.theme)
        self.findings += [f"{label}, {self.theme}: {text}" for text in self.page.evaluate("audit(true)")]

    def check_wide(self, label, size=DESKTOP["viewport"]):
        resize(self.page, size)
        self.check(f"{label}, wide")
        resize(self.page, PHONE["viewport"])

    def pages(self, *paths, status=200):
        for path in paths:
            assert self.page.goto(path).status == status, path
            self.check(path)

    def table(self, code, name, label, *, wide=False):
        self.director.show(self.page, code, name)
        self.check(label)
        if wide:
            self.check_wide(label)

    def screen(self, code, label):
        self.director.show(self.page, code, "Ann", "screen/")
        self.check_wide(f"{label} on a TV", TV)

    def dialog(self, *presses):
        for name in presses:
            button(self.page, name).last.click()
        expect(self.page.locator("dialog[open], :popover-open")).to_be_visible()
        self.check(f"the dialog {presses[-1]}")
        self.page.keyboard.press("Escape")


@pytest.fixture
def director(server):
    return Director(server)


@pytest.fixture
def auditor(server, visit, director):
    return Auditor(visit(server, None, phone=True), director)


def assert_clean(auditor):
    if auditor.findings:
        pytest.fail("\n".join(auditor.findings), pytrace=False)


def test_planted_faults_are_caught(auditor):
    auditor.page.goto("/rules/")
    auditor.page.evaluate("""() => {
        const plant = (tag, textContent, style) => {
            const element = Object.assign(document.createElement(tag), { textContent });
            Object.assign(element.style, style);
            document.querySelector("main").prepend(element);
        };
        plant("button", "", { minHeight: 0, height: "30px" });
        plant("p", "Faint at night", { color: "#222", background: "light-dark(#fff, #000)" });
        plant("p", "Too wide", { width: "400px", maxWidth: "none" });
    }""")
    auditor.check("planted")
    assert {tuple(finding.split(": ")[:2]) for finding in auditor.findings} == {
        ("planted, light", "button-name"),
        ("planted, light", "small target"),
        ("planted, light", "scrolls sideways"),
        ("planted, dark", "color-contrast"),
    }


def test_the_site_and_its_accounts(auditor, director):
    page = auditor.page
    director.open_table("bear-rush", 2, options={"is_public": True})
    auditor.pages("/")
    auditor.check_wide("/")
    auditor.pages("/rules/", "/rules/bear-rush/", "/rules/bear-game/", "/accounts/signup/", "/accounts/password/reset/")
    auditor.pages("/nowhere/", "/t/ZZZZZ/", status=404)
    page.goto("/accounts/login/")
    page.locator("main form").evaluate("form => form.submit()")
    expect(page.locator(".errorlist").first).to_be_visible()
    auditor.check("a refused sign-in")
    page.context.clear_cookies()
    page.locator("main form").evaluate("form => form.submit()")
    expect(page.locator(".errorlist")).to_have_count(0)
    auditor.check("a stale form")

    director.sign_in(page, director.newcomer("Zoe", guest=False))
    auditor.pages("/store/", "/history/", *(f"/accounts/{name}/" for name in ("settings", "email", "delete", "logout")))
    assert_clean(auditor)


def test_lobbies_and_the_host_admin(auditor, director):
    page = auditor.page
    code = director.open_table("bear-game", 5)
    director.say(code, "Ben", "Hello, Ann!")
    auditor.pages(f"/t/{code}/", f"/t/{code}/screen/")
    auditor.table(code, "Ann", "a lobby", wide=True)
    for presses in (["Change my name"], ["People"], ["Menu"], ["Menu", "Invite friends"], ["Show on a TV"], ["Ben"]):
        auditor.dialog(*presses)
    auditor.dialog("Menu", "Keys and gestures")
    fill_settings(page, bears=99)
    expect(page.locator("#settings .errorlist")).to_be_visible()
    auditor.check("refused settings")
    auditor.screen(code, "a lobby")
    auditor.pages("/host/", director.addresses(code)["admin"], "/host/games/lobby/add/", "/host/games/savedpreset/")
    assert_clean(auditor)


def test_a_race_and_its_history(auditor, director):
    code = director.open_table("bear-rush", 4, guests=False)
    auditor.table(code, "Ben", "a race's lobby")
    director.start(code)
    director.play_until(code, "state.last_draw and state.turn == 0")
    auditor.table(code, "Ann", "my turn", wide=True)
    auditor.check_wide("my turn on a phone's side", SIDEWAYS)
    auditor.screen(code, "a race")
    director.play_until(code, "state.turn is not None and any(racer.eaten_in for racer in state.racers)")
    eaten = director.ask(code, "next(name for name, racer in zip(names, state.racers) if racer.eaten_in)")
    auditor.table(code, eaten, "eaten")
    director.play_until(code, "state.over")
    auditor.table(code, "Ann", "the result", wide=True)
    note, bar = (auditor.page.locator(selector).bounding_box() for selector in (".race-note", "#tools"))
    assert note["y"] + note["height"] <= bar["y"]
    auditor.screen(code, "the result")
    found = director.addresses(code)
    auditor.pages(found["match"], found["match"] + "replay/", found["profile"], "/history/", "/leaderboards/")
    assert_clean(auditor)


def test_every_phase_of_the_bear_game(auditor, director):
    code = director.open_table("bear-game", 7)
    director.start(code)
    cast = director.ask(code, "list(zip(names, state.cast.roles))")
    bears, (healer,), (first, second, third) = (
        [name for name, held in cast if held == role] for role in ("bear", "healer", "human")
    )

    def now(phase, name, label, **options):
        assert director.ask(code, "state.phase") == phase
        auditor.table(code, name, label, **options)

    now("choosing", bears[0], "a covered role")
    button(auditor.page, "My role").click()
    auditor.check("a role")
    director.time_out(code)
    director.say(code, second, f"I think it is {first}.")
    now("discussion", first, "the discussion", wide=True)
    auditor.dialog("Accuse")
    director.time_out(code)
    director.move(code, first, "vote", second)
    director.move(code, second, "vote", first)
    now("vote", first, "the vote")
    auditor.check_wide("the vote on a phone's side", SIDEWAYS)
    auditor.screen(code, "the vote")
    director.time_out(code)
    director.move(code, third, "vote", first)
    now("runoff", third, "the runoff")
    director.time_out(code)
    now("final_words", first, "final words")
    director.time_out(code)
    director.move(code, bears[1], "point", second)
    now("bears", bears[0], "a bear at night")
    now("bears", first, "a ghost at night", wide=True)
    auditor.screen(code, "the night")
    director.time_out(code)
    now("healer", healer, "the Healer at night")
    director.time_out(code)
    now("discussion", third, "the dawn")
    auditor.dialog("Record")
    director.play_until(code, "state.outcome")
    now("over", "Ann", "the reveal", wide=True)
    auditor.screen(code, "the reveal")
    match = director.addresses(code)["match"]
    auditor.pages(match, match + "replay/")
    assert_clean(auditor)


def test_the_narrators_console(auditor, director):
    code = director.open_table("bear-game", 5, narrator="person")
    director.seat_without_device(code, "Zoe")
    director.start(code)
    auditor.table(code, "Ann", "casting")
    button(auditor.page, "Deal at random").click()
    agree(auditor.page)
    expect(button(auditor.page, "Begin the day")).to_be_visible()
    auditor.check("handing out roles")
    for label in ("Zoe", "I am done", "I am the narrator"):
        button(auditor.page, label).click()
        auditor.check(f"handing the phone over, after {label}")
    director.move(code, None, "advance")
    auditor.table(code, "Ann", "narrating the day", wide=True)
    director.move(code, None, "call_vote")
    director.move(code, "Ben", "vote", "Zoe")
    auditor.table(code, "Ann", "narrating the vote")
    director.move(code, None, "grant_words")
    director.move(code, None, "advance")
    assert director.ask(code, "state.phase") == "bears"
    auditor.table(code, "Ann", "narrating the night")
    assert_clean(auditor)
