"""Retakes the README's pictures from real games on a real server: `python -m tests.screenshots`."""

import base64
import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import QUIET, Visitors, installed_chromium
from tests.support.director import Director
from tests.support.servers import ROOT, Server

FOLDER = ROOT / "docs" / "screenshots"
WIDE = {"width": 1280, "height": 740}
TV = {"width": 1280, "height": 720}
FRAME_MS = 100
HOLD = "moment => (window.parts = moment.getAnimations({ subtree: true })).forEach(part => part.pause())"
BEAR_AND_VICTIM = "[next(names[s] for s in state.living if state.cast.roles[s] == r) for r in ('bear', 'human')]"
FRAMES = """
<body style="margin: 0">
<div style="display: flex; align-items: end; gap: 24px; width: max-content; padding: 28px; background: #dfe8d2">
<style>img { border: 10px solid #1b2429; border-radius: 18px } img + img { border-radius: 30px }</style>
"""


def look(page):
    for hint in page.locator("[data-hint-dismiss]").all():
        hint.dispatch_event("click")
    page.wait_for_load_state("networkidle")
    return base64.b64encode(page.screenshot()).decode()


def save(name, easel, *pages):
    """The pages side by side, each in a frame, in a palette that keeps the file small."""
    easel.set_content(FRAMES + "".join(f'<img src="data:image/png;base64,{look(page)}">' for page in pages))
    picture = Image.open(io.BytesIO(easel.locator("div").screenshot())).convert("RGB")
    path = FOLDER / f"{name}.png"
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def race(director, desktop, phone):
    code = director.open_table("bear-rush", 5, preset="fair", turn_seconds=30)
    director.start(code)
    director.play_until(code, "state.turn is not None and state.racers[state.turn].square - state.bear <= 6")
    mover, other = director.ask(code, "names[state.turn], names[state.turn - 1]")
    director.say(code, other, f"It's right behind you, {mover}!")
    director.say(code, mover, "Come on, six…")
    return director.show(desktop, code, other), director.show(phone, code, mover)


def bluff(director, desktop, phone):
    code = director.open_table("bear-game", 8, vote_seconds=45)
    director.start(code)
    director.play_until(code, "len(state.days) == 2 and state.phase == 'vote' and len(state.poll.ballots) >= 5")
    first, second, *_ = director.ask(code, "[names[seat] for seat in state.living]")
    director.say(code, second, f"{first}, you have been very quiet.")
    director.say(code, first, "I was thinking. Humans do that!")
    return director.show(desktop, code, first), director.show(phone, code, second)


def living_room(director, tv, phone):
    code = director.open_table("bear-game", 9, options={"living_room": True}, vote_seconds=45, prompts=False)
    director.start(code)
    director.play_until(code, "len(state.days) == 2 and state.phase == 'vote' and len(state.poll.ballots) >= 4")
    voter, speaker = director.ask(code, "names[state.living[0]], names[state.living[-2]]")
    pages = director.show(tv, code, "Ann", "screen/"), director.show(phone, code, voter)
    tv.locator("h1").click()  # which lets the narrator speak
    director.say(code, speaker, "Why is everyone looking at me?")
    tv.locator("#bubbles > p").wait_for()
    return pages


def dawn(director, tv):
    """One moment, a frame at a time."""
    code = director.open_table("bear-game", 8, options={"living_room": True})
    director.start(code)
    director.play_until(code, "state.phase == 'bears'")
    bear, victim = director.ask(code, BEAR_AND_VICTIM)
    director.show(tv, code, "Ann", "screen/")
    director.move(code, bear, "point", victim)
    for _step in ("the bears", "the Healer"):
        director.time_out(code)
    tv.locator(".bg-dawn").evaluate(HOLD)
    tv.wait_for_load_state("networkidle")
    frames = []
    for at in range(250, 3750, FRAME_MS):
        tv.evaluate("at => parts.forEach(part => part.currentTime = at)", at)
        frames.append(Image.open(io.BytesIO(tv.screenshot())).convert("RGB").resize((640, 360), Image.LANCZOS))
    path = FOLDER / "dawn.webp"
    lengths = [FRAME_MS] * (len(frames) - 1) + [2000]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=lengths, quality=70)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            server.start()
            browser = playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
            visit, director, easel = Visitors(browser), Director(server), browser.new_page()
            desktop, phone = visit(server, None, viewport=WIDE), visit(server, None, phone=True)
            for name, scene in {"bear-rush": race, "bear-game": bluff, "living-room": living_room}.items():
                save(name, easel, *scene(director, desktop, phone))
            dawn(director, visit(server, None, viewport=TV, reduced_motion="no-preference"))
        finally:
            server.close()


if __name__ == "__main__":
    main()
