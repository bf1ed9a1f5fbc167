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
    code = director.open_table("bear-game", 9, options={"living_room": True}, bears_seconds=30, prompts=False)
    director.start(code)
    director.play_until(code, "len(state.days) == 2 and state.phase == 'bears'")
    sleeper = director.ask(code, "names[state.living[0]]")
    return director.show(tv, code, "Ann", "screen/"), director.show(phone, code, sleeper)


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
        finally:
            server.close()


if __name__ == "__main__":
    main()
