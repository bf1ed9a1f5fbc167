"""WebKit and Firefox play each other in both games, before a television of 2024.

With PICTURES=FOLDER in the environment, each engine's screenshots are left there.
"""

import os
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from games.presenters.bear_game.ring import points
from tests.support.director import Director
from tests.support.moments import stage_every_moment
from tests.support.servers import eventually

SEAT_CENTRES = """
    const ring = document.querySelector(".bg-ring").getBoundingClientRect();
    return [...document.querySelectorAll(".bg-seat")].map((seat) => seat.getBoundingClientRect()).map((box) => [
        100 * (box.left + box.width / 2 - ring.left) / ring.width,
        100 * (box.top + box.height / 2 - ring.top) / ring.height,
    ]);
"""
BLACK_SHAPES = """
    return [...document.querySelectorAll("#stage svg :is(path, rect, circle, text)")]
        .filter((shape) => shape.getBBox().width * shape.getBBox().height > 1000 && !shape.closest(".lanes, defs"))
        .filter((shape) => getComputedStyle(shape).fill === "rgb(0, 0, 0)")
        .map((shape) => shape.outerHTML);
"""
NOTE_MOMENTS = """
    window.played = [];
    addEventListener("animationend", ({ target }) => {
        const moment = target.closest(".moment-picture")?.parentElement;
        if (moment) played.push(moment.classList[1]);
    });
"""
# Winds the newest moment to just before it fades, however late the test is, and says whether it fills the window.
HOLD_MOMENT = """
    const moment = document.querySelector(".moment:last-child");
    for (const each of moment.parentElement.children) each.classList.add("over");
    moment.getAnimations(); // so that they begin again
    moment.classList.remove("over");
    const { delay, duration } = moment.getAnimations()[0].effect.getTiming();
    for (const part of moment.getAnimations({ subtree: true })) {
        part.pause();
        part.currentTime = delay + 0.9 * duration;
    }
    return getComputedStyle(moment).visibility === "visible" && moment.offsetWidth >= innerWidth - 1;
"""

# Selenium warns of its own way to start WebKit.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


class Room:
    def __init__(self, server, webkit, firefox, television):
        self.server, self.director, self.tv = server, Director(server), television
        self.players = {"Ann": webkit, "Ben": firefox}
        self.ann, self.ben = self.players.values()
        self.pages = (webkit, firefox, television)

    def expect(self, selector, text=""):
        for page in self.pages:
            page.expect(selector, text)

    def look(self, moment):
        for page in self.pages:
            assert page.run("return errors") == [], page
            assert not page.has(".too-old, #to-unread"), page
            assert page.run("return document.documentElement.scrollWidth <= innerWidth"), page
            assert page.run(BLACK_SHAPES) == [], page
            if folder := os.environ.get("PICTURES"):
                Path(folder, f"{moment}, {page}.png").write_bytes(page.picture())

    def gather(self):
        ann, ben, tv, url = self.ann, self.ben, self.tv, self.server.url
        ann.open(f"{url}/tables/new/?game=bear-rush")
        ann.type("[name=name]", "Ann" + Keys.ENTER)
        ann.expect("#table[data-connection=live]")
        self.code = ann.run("return location.pathname.split('/')[2]")
        ben.open(f"{url}/t/{self.code}/")
        ben.type("[name=name]", "Ben")
        ben.click("button", "Take a seat")
        tv.open(f"{url}/TV")
        tv.type("#tv-code", self.code.lower())
        tv.choose("button", "Find the table")
        tv.choose("button", "Show the table here")
        self.expect("#table[data-connection=live] .lobby-seat", "Ben")
        assert "Chrome/108." in tv.run("return navigator.userAgent")
        for page in self.pages:
            page.watch_for_errors()
        tv.choose("[data-preference=sound]")
        tv.expect("[data-preference=sound][aria-pressed=false]")
        self.look("lobby")

    def start(self):
        code = "Lobby.objects.update(next_secret=secret); Member.objects.update(contribution='')"
        self.server.run(code, secret=f"{1:064x}")
        self.ann.click("button", "Start the game")
        self.expect("#table[data-status=playing]")

    def chat(self, topic):
        for name, page in self.players.items():
            page.type("#say", f"¡{topic} <b>{name}</b>!{Keys.ENTER}")
        for page in self.players.values():
            for name in self.players:
                line = f"¡{topic} <b>{name}</b>!"
                eventually(lambda: line in page.run("return document.querySelector('#chat').textContent"))  # noqa: B023

    def use_a_dialog(self):
        for page in self.players.values():
            page.click("[data-open=menu-dialog]")
            page.click("dialog[open] button", "Keys and gestures")
            page.click("#guide-dialog[open] [data-close]")
            eventually(lambda: not page.has("dialog[open]"))  # noqa: B023

    def lose_the_server(self):
        self.server.kill()
        self.expect("#table[data-connection=reconnecting]")
        self.server.start()
        self.expect("#table[data-connection=live]")

    def roll(self):
        """Whoever's turn it is."""
        waiting = "#panel [data-my-turn]"
        page = eventually(lambda: next((page for page in self.players.values() if page.has(waiting)), None))
        turn = page.run(f"return document.querySelector('{waiting}').dataset.myTurn")
        page.click("#roll")
        eventually(lambda: not page.has(f"[data-my-turn='{turn}']"))

    def race(self):
        self.start()
        self.chat("Run")
        for _ in range(3):
            self.roll()
        self.look("race")
        self.use_a_dialog()
        self.lose_the_server()
        self.roll()
        self.director.roll_until(self.code, "state.over")
        self.expect("#stage", "The bear ate everyone")
        self.look("race result")

    def bluff(self):
        ann, director, code = self.ann, self.director, self.code
        for name in ("Cy", "Dee"):
            director.seat(code, name)
        ann.click("#open-more")
        ann.click("#more-dialog button", "Change game")
        ann.click("dialog[open] button", "The Bear Game")
        self.expect("#table[data-game=bear-game][data-status=open]")
        self.start()
        names, roles = director.ask(code, "[names, state.cast.roles]")
        bear = names[roles.index("bear")]
        for page in self.players.values():
            page.click("button", "My role")
            page.expect("#bg-face", "You are")
            page.click("button", "I know my role")
        director.time_out(code)
        self.expect("#stage", "Day 1: discussion")
        self.chat("Hello")
        for page in self.players.values():
            page.click("button", "Say…")
            page.click(".bg-sheet button", "Dee")
            page.expect(".bg-seat", "suspects Dee")
        self.use_a_dialog()
        self.look("discussion")
        for centre, point in zip(self.tv.run(SEAT_CENTRES), points(len(names)), strict=True):
            assert centre == pytest.approx([float(share[:-1]) for share in point], abs=1.5)
        self.lose_the_server()
        director.time_out(code)
        self.expect("#stage", "Day 1: vote")
        for name in names:
            target = bear if name != bear else next(other for other in names if other != bear)
            if page := self.players.get(name):
                page.click(f"label[for=choose-{names.index(target) + 1}]")
                page.expect("[data-pick~=on]")
            else:
                director.move(code, name, "vote", target)
        self.expect("#stage", "final words")
        self.look("vote")
        director.time_out(code)
        self.expect("#table[data-status=finished] #stage", "The humans win")
        self.look("bluff result")

    def show_moments(self):
        """Each engine becomes a shared screen."""
        director, code = self.director, self.code
        for name in ("Eli", "Flo", "Gus", "Hana"):  # enough for a second day
            director.seat(code, name)
        for page in self.pages:
            page.open(f"{self.server.url}/t/{code}/screen/")
            page.expect(".screen[data-connection=live]")
            page.watch_for_errors()
            page.run(NOTE_MOMENTS)
        for kind in stage_every_moment(director, code):
            for page in self.pages:
                eventually(lambda: kind in page.run("return played"))  # noqa: B023
                assert page.run(HOLD_MOMENT), (kind, page)
            self.look(kind)


def test_both_games_to_the_end_with_chat_dialogs_and_a_reconnection(start_server, webkit, firefox, television):
    room = Room(start_server(), webkit, firefox, television)
    room.gather()
    room.race()
    room.bluff()
    room.show_moments()
