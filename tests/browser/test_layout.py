"""On a phone, either way up, the phase, the clock and the move that is wanted are in view without scrolling."""

import pytest

from tests.browser.ruler import Ruler
from tests.browser.steps import button
from tests.support.director import Director
from tests.support.staging import GUESTS

SEATS = pytest.mark.parametrize("seats", [4, 8, 24])
PHASE = (".bg-phase h2", ".bg-phase .clock")
PLAYER = (*PHASE, "[data-peek-toggle]", "#say")
PICKER = (*PLAYER, "#bg-question", "[id^=choose-]")
SAYINGS = "#bg-sayings > button"
READY = "#panel [data-key=r]"
CONSOLE = (".bg-phase h2", ".bg-script", "#bg-script-title", ".bg-controls .button.primary")
CHAT_SHARE = 0.4


@pytest.fixture
def director(server):
    return Director(server)


@pytest.fixture
def ruler(server, visit, director):
    return Ruler(visit(server, None, phone=True), director)


def test_planted_faults_are_caught(ruler, director):
    director.show(ruler.page, director.open_table("bear-rush", 4, long_names=True), "Ann")
    ruler.page.evaluate("""() => {
        const style = (selector, rules) => Object.assign(document.querySelector(selector).style, rules);
        style(".lobby-seat:nth-child(3) bdi", { width: "2em", overflow: "hidden", whiteSpace: "nowrap" });
        style("#say", { position: "fixed", top: 0, zIndex: 99, width: "100%" });
        style("#start", { position: "fixed", bottom: "-20px" });
    }""")
    ruler.measure("planted", "h1", "#start", "#say", "#nothing", chat_share=0.9, sizes=[(360, 560)])
    expected = ("h1", "#start", "there is no #nothing", 'the name "Gentle Acorn" is cut', "the chat is")
    for finding, start in zip(ruler.findings, expected, strict=True):
        assert finding.startswith(f"planted at 360x560: {start}")


@SEATS
def test_a_race(ruler, director, seats):
    code = director.open_table("bear-rush", seats, long_names=True, options={"size": 24})
    ruler.table(code, "Ann", "the host's lobby", "#start", "#say")
    ruler.table(code, "Ben", "a guest's lobby", "#ready", "#say")
    director.start(code)
    director.play_until(code, "state.last_draw and state.turn == 2")
    moves = ("#roll", "#draw", ".race-dice button", "#buy", "#auto", "#say")
    ruler.table(code, GUESTS[2], "my turn", ".race-turn", ".race-turn .clock", "#race-track", *moves)
    director.show(ruler.page, code, "Ben")
    director.hand_to_a_bot(code, "Ben")
    button(ruler.page, "I'm back").wait_for()
    ruler.measure("a bot in my seat", ".race-turn", ".race-turn .clock", "#in-match button", *moves)
    director.play_until(code, "state.over")
    ruler.table(code, "Ann", "the result", "#race-verdict", "#panel button, .race-note", "#after-match > *", "#say")
    ruler.assert_clean()


@SEATS
def test_the_bear_game(ruler, director, seats):
    code = director.open_table("bear-game", seats, long_names=True, options={"size": 24})
    director.start(code)
    cast = director.ask(code, "list(zip(names, state.cast.roles))")
    (bear, *_), (healer,), (guru,), (human, *_) = (
        [name for name, held in cast if held == role] for role in ("bear", "healer", "guru", "human")
    )

    def now(phase, name, *wanted, **options):
        assert director.ask(code, "state.phase") == phase
        ruler.table(code, name, phase, *wanted, **options)

    now("choosing", bear, *PLAYER, READY)
    director.time_out(code)
    director.say(code, guru, f"I think it is @{human}.")
    now("discussion", human, *PLAYER, READY, SAYINGS, "#chat", chat_share=CHAT_SHARE)
    director.time_out(code)
    director.move(code, human, "vote", guru)
    director.move(code, guru, "vote", human)
    now("vote", human, *PICKER, SAYINGS)
    director.time_out(code)
    director.move(code, bear, "vote", human)
    now("runoff", healer, *PICKER)
    director.time_out(code)
    now("final_words", human, *PICKER, SAYINGS)
    director.time_out(code)
    now("bears", bear, *PICKER)
    ruler.table(code, human, "a ghost", *PLAYER)
    director.time_out(code)
    now("healer", healer, *PICKER)
    director.time_out(code)
    now("discussion", guru, *PLAYER, READY, "#chat", chat_share=CHAT_SHARE)
    director.play_until(code, "state.outcome")
    now("over", "Ann", ".bg-outcome h2", "#bg-verdict", "#after-match > *", "#say")
    ruler.assert_clean()


def test_a_full_living_room_at_night_with_the_game_paused(ruler, director):
    code = director.open_table("bear-game", 24, long_names=True, options={"size": 24, "living_room": True})
    director.start(code)
    while director.ask(code, "state.phase") != "bears":
        director.time_out(code)
    ruler.table(code, "Ann", "everyone taps", *PICKER)
    assert ruler.page.locator("[id^=choose-]").count() == 25
    button(ruler.page, "Menu").click()
    button(ruler.page, "Pause the game").click()
    button(ruler.page, "Resume").wait_for()
    ruler.page.locator("#menu-dialog").wait_for(state="hidden")
    ruler.measure("paused", *PICKER, "#in-match button")
    ruler.assert_clean()


@SEATS
def test_a_person_narrating(ruler, director, seats):
    code = director.open_table("bear-game", 1, narrator="person", options={"size": 24})
    *seated, last = GUESTS[1 : seats + 1]
    for name in seated:
        director.seat_without_device(code, name)
    ruler.table(code, "Ann", "the lobby", "#add-player input", "#add-player button", "#start")
    director.seat_without_device(code, last)
    director.start(code)

    def now(phase, *wanted, **options):
        assert director.ask(code, "state.phase") == phase
        ruler.table(code, "Ann", f"narrating {phase}", *CONSOLE, *wanted, **options)

    now("casting")
    director.move(code, None, "confirm")
    now("choosing")
    director.move(code, None, "advance")
    now("discussion", "#chat", chat_share=CHAT_SHARE)
    director.move(code, None, "call_vote")
    director.move(code, seated[0], "vote", last)
    director.move(code, last, "vote", seated[0])
    now("vote")
    director.move(code, None, "advance")
    director.move(code, seated[1], "vote", last)
    now("runoff")
    director.move(code, None, "advance")
    now("final_words")
    director.move(code, None, "advance")
    now("bears")
    director.time_out(code)
    director.move(code, None, "advance")
    now("healer")
    ruler.assert_clean()
