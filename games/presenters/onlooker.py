"""Who is looking at a table, and what that lets them know."""

from msgspec import Struct

from games.models import Lobby
from games.presenters.scene import Scene
from games.presenters.snapshot import Holder, Person, Table
from games.rules.contract import NARRATOR, OPEN_VOICE, PUBLIC, Voice
from games.rules.registry import GAMES


class Onlooker(Struct, frozen=True):
    person: Person
    screen: bool
    viewer: int
    holder: Holder | None
    is_host: bool
    sees_everything: bool
    voice: Voice


def onlooker_of(table: Table, person: Person, *, screen: bool) -> Onlooker:
    """A shared screen knows only what is public, whoever opened it."""
    is_host = person.user_id == table.host_id and not screen
    play = table.play
    if play is None:
        return Onlooker(person, screen, PUBLIC, None, is_host, False, OPEN_VOICE)
    holder = None if screen else play.holders.get(person.user_id or 0)
    if holder:
        viewer = holder.seat
    elif person.user_id == play.narrator_id and not screen:
        viewer = NARRATOR
    else:
        viewer = PUBLIC
    game = GAMES[table.setup.game]
    if screen:
        voice = OPEN_VOICE  # the living can read it, so it must not show the spectators' talk
    elif table.setup.status == Lobby.Status.PLAYING:
        voice = game.voice(play.state, viewer)
    else:
        voice = Voice(OPEN_VOICE.speaks, game.voice(play.state, viewer).hears)
    return Onlooker(person, screen, viewer, holder, is_host, game.sees_everything(play.state, viewer), voice)


def scene_of(
    table: Table, viewer: int, *, screen: bool = False, holder: Holder | None = None, is_host: bool = False
) -> Scene:
    """The only door from a match's state to the table page."""
    game, play = GAMES[table.setup.game], table.play
    assert play is not None
    return Scene(
        code=table.setup.code,
        viewer=viewer,
        view=game.view(play.state, viewer),
        seats=play.seats,
        clock=play.clock,
        result=game.result(play.state),
        sees_everything=game.sees_everything(play.state, viewer),
        living_room=table.setup.living_room,
        screen=screen,
        paused=bool(play.pause),
        holder=holder,
        is_host=is_host,
    )
