"""Pairs of games that differ only in what a viewer may not know must look the same to that viewer.

Each game is played through the real services from the same public script. A viewer's trace is every frame that the
real hub sends them, in order and with its time, and the pages that they could load. Deadlines are in both.
"""

import re
from dataclasses import dataclass

import pytest
from django.test import Client
from django.utils import timezone

from games.live.page_state import PageState
from games.presenters import viewer
from games.rules.bear_game import casting, view
from games.rules.bear_game.guesses import BearGuesses
from games.rules.contract import NARRATOR
from games.services.match import notebooks
from games.snapshots.reading import read_table
from tests.support.pages import rehearsal
from tests.support.tables import START, person

SEATS = 9
HOST, HUMAN, GURU, HEALER, BEAR = range(5)
FIRST_OUT, OTHER_BEAR, VICTIM, SECOND_OUT = range(5, 9)
TOKENS = re.compile(r"\b[0-9a-f]{20}\b|\b[0-9a-f]{32}\b|\b[0-9a-f]{64}\b|\b[A-Za-z0-9]{64}\b")


@dataclass(frozen=True)
class World:
    """The secrets of one game. In public, FIRST_OUT and SECOND_OUT are voted off, and VICTIM dies in night 2."""

    bears: tuple = (BEAR, OTHER_BEAR)
    guru: int = GURU
    healer: int = HEALER
    attack: int | None = None  # in night 1, when nobody dies: saved, or no attack at all
    protect: int = HUMAN
    ghost_talk: int = 0
    shown: tuple = (BEAR,)
    noting: bool = False  # OTHER_BEAR marks players, and FIRST_OUT guesses, looks at the roles and talks of them

    def roles(self):
        special = dict.fromkeys(self.bears, "bear") | {self.guru: "guru", self.healer: "healer"}
        return tuple(special.get(seat, "human") for seat in range(SEATS))


USUAL = World()
SAVE = World(attack=HUMAN)
HEALER_OUT = World(healer=FIRST_OUT)
CHATTY_GHOST = World(ghost_talk=3)
BEAR_OUT = World(bears=(BEAR, FIRST_OUT))
GURU_ELSEWHERE = World(guru=OTHER_BEAR, bears=(BEAR, GURU))
NOTING = World(noting=True)

# Who looks, and the worlds that they must not be able to tell from the first.
OUTSIDERS = [USUAL, SAVE, HEALER_OUT, CHATTY_GHOST, BEAR_OUT, GURU_ELSEWHERE, NOTING]
PAIRS = {
    "ghost who has not looked": (SECOND_OUT, [USUAL, SAVE, HEALER_OUT, BEAR_OUT, GURU_ELSEWHERE, NOTING]),
    "human": (HUMAN, OUTSIDERS),
    "playing host": (HOST, OUTSIDERS),
    "spectator": ("watcher", OUTSIDERS),
    "shared screen": ("screen", OUTSIDERS),
    "guru": (GURU, [USUAL, SAVE, HEALER_OUT, CHATTY_GHOST, BEAR_OUT, NOTING]),
    "healer": (HEALER, [USUAL, SAVE, CHATTY_GHOST, BEAR_OUT, GURU_ELSEWHERE, NOTING]),
    "bear": (BEAR, [USUAL, HEALER_OUT, CHATTY_GHOST, NOTING, World(guru=HEALER, healer=GURU, protect=BEAR)]),
}


class Recorder:
    def __init__(self, table, audience, followed=(HOST, HUMAN, GURU, HEALER, BEAR, SECOND_OUT)):
        self.table = table
        viewers = {seat: table.users[seat] for seat in followed} | {"watcher": table.watcher}
        self.pages = {who: audience.open(user) for who, user in viewers.items()}
        self.pages["screen"] = audience.open(table.users[BEAR], screen=True)
        self.clients = {who: Client() for who in self.pages}
        for who, client in self.clients.items():
            client.force_login(viewers.get(who, table.users[BEAR]))
        self.traces = {who: [] for who in self.pages}

    def note_frames(self):
        for who, page in self.pages.items():
            self.traces[who] += [f"{timezone.now()} {frame}" for frame in page.frames]
            page.frames.clear()

    def load_pages(self):
        self.note_frames()
        for who, client in self.clients.items():
            path = f"/t/{self.table.code}/" + ("screen/" if who == "screen" else "")
            response = client.get(path)
            assert response.status_code == 200
            self.traces[who].append(response.text)

    def reach(self, phase):
        while self.table.state.phase != phase:
            self.note_frames()
            self.table.wake()
        self.note_frames()

    def without_tokens(self):
        return {who: [TOKENS.sub("token", text) for text in trace] for who, trace in self.traces.items()}


def rig(table, cast, monkeypatch):
    """The next match is dealt this cast, at the same time and with the same tokens as the last."""
    monkeypatch.setattr(casting, "shuffled_cast", lambda mix, chance: cast)
    monkeypatch.setattr("games.models.codes.secrets.token_hex", lambda size: "ab" * size if size > 10 else next(tokens))
    tokens = (f"{number:020x}" for number in range(1, 1000))
    table.traveller.move_to(START)


def play(table, world, audience, monkeypatch, nights=2):
    """Every viewer's trace of one game, through one night or up to the third day."""
    rig(table, casting.Cast(roles=world.roles(), shown=world.shown), monkeypatch)
    recorder = Recorder(table, audience)
    users = table.start().users

    def day(out):
        recorder.reach("discussion")
        table.say(users[HUMAN], f"I suspect @{users[out]}")
        table.move(users[HOST], "accuse", target=out)
        recorder.reach("vote")
        for seat in table.state.living:
            table.move(users[seat], "vote", target=out if seat != out else HOST)
        recorder.reach("bears")

    def night(attack):
        for _ in range(world.ghost_talk):
            table.say(users[FIRST_OUT], "Boo", "ghosts")
        if world.noting:
            take_notes()
        night_step("point", dict.fromkeys(world.bears, attack))
        recorder.reach("healer")
        night_step("protect", {world.healer: world.protect})

    def take_notes():
        notebooks.mark(table.code, users[OTHER_BEAR].pk, HUMAN + len(table.state.days), "suspected")
        if len(table.state.days) == 1:
            notebooks.guess(table.code, users[FIRST_OUT].pk, "bears", BEAR)
        else:
            notebooks.look(table.code, users[FIRST_OUT].pk)
            table.say(users[FIRST_OUT], "So that is who", "sighted")

    def night_step(kind, choices):
        table.wait(1)
        living_room = table.lobby.living_room  # there everyone taps
        for seat in table.state.living:
            if living_room or seat in choices:
                table.move(users[seat], "pick" if living_room else kind, target=choices.get(seat, HOST))

    day(FIRST_OUT)
    night(world.attack)
    recorder.load_pages()
    if nights == 2:
        day(SECOND_OUT)
        night(VICTIM)
        recorder.reach("discussion")
        recorder.load_pages()
        assert table.state.living == (HOST, HUMAN, GURU, HEALER, BEAR, OTHER_BEAR)
    return recorder.without_tokens()


@pytest.fixture
def traces(party, audience, monkeypatch):
    """Plays each world at the same table, which is put back as it was in between."""

    def play_all(worlds, nights=2, **options):
        table = party("bear-game", people=SEATS, bears=2, guru_knows=1, options=options)
        table.watcher = table.join(person("Watcher"), "spectator")
        played, watching = {}, audience(table.code)
        for world in worlds:
            with rehearsal():
                played[world] = play(table, world, watching, monkeypatch, nights)
                watching.leave()
        return played

    return play_all


def leaks(played):
    return [
        (name, world)
        for name, (who, worlds) in PAIRS.items()
        for world in worlds[1:]
        if world in played and played[world][who] != played[worlds[0]][who]
    ]


@pytest.mark.parametrize("living_room", [False, True])
def test_no_viewer_can_tell_apart_games_that_differ_only_in_secrets(traces, living_room):
    """A living room differs only in how a night is played, so one night of it is enough."""
    worlds = {world for _, worlds in PAIRS.values() for world in worlds}
    played = traces(worlds, nights=1 if living_room else 2, living_room=living_room)
    for name, world in leaks(played):
        who = PAIRS[name][0]
        assert played[world][who] == played[USUAL][who], f"the {name} can tell {world}"
    # The traces are sharp enough to show what a viewer may know.
    assert played[SAVE][BEAR] != played[USUAL][BEAR]
    assert living_room or any("moment bg-dawn" in frame for frame in played[USUAL][HUMAN])
    assert played[HEALER_OUT][HEALER] != played[USUAL][HEALER]
    assert living_room or played[CHATTY_GHOST][SECOND_OUT] != played[USUAL][SECOND_OUT]


def plant_roles_in_a_view(monkeypatch):
    scene_of = viewer.scene_of
    monkeypatch.setattr("games.presenters.regions.scene_of", lambda table, _, **rest: scene_of(table, NARRATOR, **rest))
    return BEAR_OUT


def plant_secret_events_in_the_log(monkeypatch):
    monkeypatch.setattr(view, "sees_everything", lambda state, viewer: True)
    return SAVE


def plant_a_frame_for_every_write(monkeypatch):
    frame = PageState.frame
    monkeypatch.setattr(PageState, "frame", lambda self, renderer: frame(self, renderer) or " ")
    return HEALER_OUT


@pytest.mark.parametrize(
    "plant", [plant_roles_in_a_view, plant_secret_events_in_the_log, plant_a_frame_for_every_write]
)
def test_a_planted_leak_is_found(traces, monkeypatch, plant):
    world = plant(monkeypatch)
    assert ("human", world) in leaks(traces([USUAL, world], nights=1))


def test_a_ghost_without_a_blindfold_is_found(traces, monkeypatch):
    monkeypatch.setattr(BearGuesses, "blindfolded", lambda self, state: state)
    assert leaks(traces([USUAL, BEAR_OUT])) == [("ghost who has not looked", BEAR_OUT)]


def test_a_call_or_a_mark_is_a_frame_for_its_author_alone(party, audience):
    for game, note in [
        ("bear-rush", lambda code, user: notebooks.guess(code, user.pk, "escapes", 1)),
        ("bear-game", lambda code, user: notebooks.mark(code, user.pk, 1, "trusted")),
    ]:
        table = party(game, people=4)
        author, other = (table.join(person(name), "spectator") for name in ("Wes", "Zed"))
        watching = audience(table.start().code)
        pages = [*map(watching.open, (author, other, *table.users)), watching.open(author, screen=True)]
        note(table.code, author)
        assert [len(page.frames) for page in pages] == [2] + [1] * 6
        assert watching.snapshot == read_table(table.code)
