"""Paired games, as in test_secrecy.py, with every house role and secret ballots.

Each world names exactly who can tell it from the usual one, so a trace that shows too little fails as well.
"""

from dataclasses import dataclass, field

import pytest

from games.rules.bear_game import sealing
from games.rules.bear_game.guesses import BearGuesses
from games.rules.bear_game.roles.spirit_bear import SpiritBear
from games.rules.bear_game.state import Cast
from tests.live.test_secrecy import TOKENS, Recorder, rig
from tests.rules.bear_game.table import LETTERS
from tests.support.pages import rehearsal
from tests.support.tables import NAMES, person

ROLES = tuple(LETTERS[letter] for letter in ".SGHBKYPTTERJ")
SEATS = range(len(ROLES))
HUMAN, SPIRIT, GURU, HEALER, BEAR, TRACKER, KEEPER, POACHER, TWIN, OTHER_TWIN, ELDER, RANGER, PRANKSTER = SEATS
# A bear's tap on a bear points at nobody, so one bear attacks, and the Healer saves.
MOVES = {"bear": HUMAN, "spirit-bear": BEAR, "healer": HUMAN, "beekeeper": GURU, "tracker": SPIRIT}
BALLOTS = ((HUMAN, PRANKSTER), (GURU, PRANKSTER), (TWIN, BEAR))


@dataclass
class World:
    """In public the last seat is voted out by two to one, nobody dies, and on a second day the Ranger takes aim."""

    told: set
    swapped: tuple = ()  # two seats that hold each other's cards
    moves: dict = field(default_factory=dict)  # by role
    hunches: dict = field(default_factory=dict)
    ballots: tuple = BALLOTS
    changes: tuple = ()  # of ballots, during final words
    ghost_talks: bool = False

    @property
    def cast(self):
        places = dict(zip(self.swapped, reversed(self.swapped), strict=True))
        return Cast(tuple(ROLES[places.get(seat, seat)] for seat in SEATS), shown=(BEAR,))


def swap(*seats, also=()):
    return World({*seats, *also}, swapped=seats)


USUAL = World(set())
HONEYED_BEAR = World({KEEPER, HEALER, ELDER}, moves={"beekeeper": BEAR, "healer": GURU}, hunches={ELDER: BEAR})
SPIRIT_HUNTS = World({SPIRIT, BEAR}, moves={"spirit-bear": HUMAN})
OTHER_VOTERS = World(
    {GURU, TWIN},
    ballots=((HUMAN, PRANKSTER), (TWIN, PRANKSTER), (GURU, BEAR)),
    changes=((TWIN, BEAR), (GURU, PRANKSTER)),
)
WORLDS = {
    "honey for the bear and no save, and another hunch": HONEYED_BEAR,
    "honey for the Healer and no attack": World({KEEPER, SPIRIT, BEAR}, moves={"beekeeper": HEALER, "bear": None}),
    "the Poacher went": swap(POACHER, PRANKSTER),
    "the Tracker went": swap(TRACKER, PRANKSTER),
    "another twin": swap(OTHER_TWIN, ELDER, also={TWIN}),
    "the Spirit bear hunts too": SPIRIT_HUNTS,
    "other voters, in another order, and two change": OTHER_VOTERS,
}


@pytest.fixture
def open_table(party, settings):
    settings.TABLE_MISSES_ALLOWED = 10  # few vote here, which keeps the frames few

    def opened(**options):
        users = [person(name) for name in (*NAMES, "Max")]
        house = sorted({*ROLES} - {"bear", "guru", "healer", "human"})
        table = party("bear-game", users, bears=2, roles=house, secret_ballots=True, options=options)
        table.watcher = table.join(person("Watcher"), "spectator")
        return table

    return opened


def play(table, world, recorder, days):
    users, roles = table.start().users, world.cast.roles

    def vote(ballots):
        for seat, target in ballots:
            table.move(users[seat], "vote", target=target)

    recorder.reach("vote")
    vote(world.ballots)
    recorder.reach("final_words")
    vote(world.changes)
    for phase, movers in (("bears", ("bear", "spirit-bear")), ("healer", ("healer", "beekeeper", "tracker"))):
        recorder.reach(phase)
        for seat in table.state.living:
            if roles[seat] in movers:
                table.move(users[seat], "pick", target=(MOVES | world.moves)[roles[seat]], option="hunch")
            elif seat in (ELDER, POACHER):
                table.move(users[seat], "pick", target=world.hunches.get(seat, GURU), option="hunch")
    recorder.reach("discussion")
    if days == 2:
        recorder.reach("vote")
        vote([(HUMAN, RANGER)])
        recorder.reach("dart")
        if world.ghost_talks:
            table.say(users[PRANKSTER], "Aim at Eli", "ghosts")
    recorder.load_pages()
    assert table.state.living == tuple(SEATS[:-1])


@pytest.fixture
def who_can_tell(open_table, audience, monkeypatch):
    def compare(worlds, followed=SEATS, days=1, **options):
        table = open_table(**options)
        watching, traces = audience(table.code), []
        for world in (USUAL, *worlds):
            with rehearsal():
                rig(table, world.cast, monkeypatch)
                recorder = Recorder(table, watching, followed)
                play(table, world, recorder, days)
                traces.append(recorder.without_tokens())
                watching.leave()
        return [{who for who in other if other[who] != traces[0][who]} for other in traces[1:]]

    return compare


def test_only_those_whose_own_secrets_differ_can_tell_two_games_apart(who_can_tell):
    told = who_can_tell(WORLDS.values())
    assert dict(zip(WORLDS, told, strict=True)) == {name: world.told for name, world in WORLDS.items()}


def test_so_it_is_in_a_living_room(who_can_tell):
    worlds, followed = [swap(KEEPER, PRANKSTER), HONEYED_BEAR], {HUMAN, BEAR, TRACKER, KEEPER, ELDER}
    assert who_can_tell(worlds, followed, living_room=True) == [world.told & followed for world in worlds]


def test_an_aiming_ranger_sees_no_secret_and_hears_no_ghost(who_can_tell):
    world = World({PRANKSTER}, swapped=(POACHER, ELDER), moves=HONEYED_BEAR.moves, ghost_talks=True)
    assert who_can_tell([world], (RANGER, PRANKSTER), days=2) == [world.told]


def test_planted_leaks_of_tracks_and_of_ballots_are_found(who_can_tell, monkeypatch):
    monkeypatch.setattr(SpiritBear, "hides", False)
    monkeypatch.setattr(sealing, "sealed_days", lambda state: state.days)
    tracks, ballots = who_can_tell([SPIRIT_HUNTS, OTHER_VOTERS], (TRACKER,))
    assert tracks == {TRACKER}
    assert ballots >= {TRACKER, "watcher"}


def ghosts_pages(table, world, monkeypatch):
    """Once every role but the plain bear's is out, and the game is not yet over."""
    with rehearsal():
        rig(table, world.cast, monkeypatch)
        users = table.start().users
        for out, victim in ((PRANKSTER, GURU), (SPIRIT, TWIN), (TRACKER, KEEPER), (POACHER, HEALER), (RANGER, None)):
            table.reach("vote").move(users[HUMAN], "vote", target=out)
            if victim:
                table.reach("bears").move(users[BEAR], "point", target=victim)
        table.reach("dart").move(users[RANGER], "dart", target=ELDER)
        assert (table.state.living, table.state.outcome) == ((HUMAN, BEAR, OTHER_TWIN), None)
        return {seat: TOKENS.sub("token", str(table.page(users[seat]))) for seat in SEATS}


def test_no_role_learns_more_by_going_out_until_its_ghost_looks(open_table, monkeypatch):
    def told(world):
        pages = ghosts_pages(table, world, monkeypatch)
        return {seat for seat in SEATS if pages[seat] != usual[seat]}

    table, first, second = open_table(), swap(POACHER, PRANKSTER), swap(TRACKER, HEALER)
    usual = ghosts_pages(table, USUAL, monkeypatch)
    assert (told(first), told(second)) == (first.told, second.told)
    monkeypatch.setattr(BearGuesses, "blindfolded", lambda self, state: state)
    assert told(USUAL) == {*SEATS} - {HUMAN, BEAR, OTHER_TWIN}
