"""Turning a locked table to another game, by its host's choice or by its vote."""

from collections import Counter
from typing import Any

import msgspec
from django.utils.translation import gettext_noop

from games.definitions.contract import GameDefinition
from games.models import Lobby, Member, Place
from games.models.game_vote import GameVote
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.seats import lapses, places
from games.services.table.working import WorkingTable


def obstacle(table: WorkingTable, game: GameDefinition) -> Refusal | None:
    """Why these people cannot turn to that game. Their number and its settings are no obstacle until Start."""
    if game.key == table.lobby.game:
        return None
    rules, players = game.rules, table.placed(Place.PLAYER)
    deviceless = any(player.kind == Member.Kind.DEVICELESS for player in players)
    if deviceless and not rules.wants_narrator(_settings_for(table.lobby, game)):
        message = gettext_noop("In %(game)s, nobody can move for the players with no device. Remove them first.")
        return Refusal("needs_narrator", message, game=game.title)
    return None


def switch(table: WorkingTable, game: GameDefinition) -> None:
    """Put the present game away with its settings and its narrator, and bring the other out as it was left."""
    lobby = table.lobby
    if game.key == lobby.game:
        return
    settings, others = _settings_for(lobby, game), dict(lobby.other_games)
    last_narrator = others.pop(game.key, {}).get("narrator")
    narrator = next(iter(table.placed(Place.NARRATOR)), None)
    lobby.other_games = others | {lobby.game: {"settings": lobby.settings, "narrator": narrator and narrator.number}}
    lobby.game, lobby.status = game.key, Lobby.Status.OPEN
    lobby.size = max(lobby.size, game.rules.min_players)
    lobby.settings, lobby.format = msgspec.to_builtins(settings), game.rules.version
    lapses.follow_pace(table)
    places.unseat_narrator(table)
    for member in table.members:
        member.ready = False
        if member.number == last_narrator and member.is_present and game.rules.wants_narrator(settings):
            places.move(table, member, Place.NARRATOR)


def voters(table: WorkingTable) -> list[Member]:
    """The people who would take part in the next match."""
    return [m for m in table.placed(Place.PLAYER) + table.placed(Place.NARRATOR) if m.kind == Member.Kind.PERSON]


def count_vote_if_complete(table: WorkingTable) -> None:
    """After a ballot, and after someone who had not voted has gone."""
    vote = GameVote.at(table.lobby)
    if vote and vote.ballots and all(voter.number in vote.ballots for voter in voters(table) if voter.is_present):
        count_vote(table)


def count_vote(table: WorkingTable) -> None:
    """A tie keeps the present game. A vote with no ballots is dropped."""
    lobby, vote = table.lobby, GameVote.at(table.lobby)
    if vote is None or vote.chosen:
        return
    ballots = {voter.number: vote.ballots[voter.number] for voter in voters(table) if voter.number in vote.ballots}
    if not ballots:
        lobby.game_vote = None
        return
    votes = Counter(ballots.values())
    chosen = max(DEFINITIONS.values(), key=lambda game: (votes[game.key], game.key == lobby.game))
    GameVote(ballots, chosen.key).store(lobby)
    if obstacle(table, chosen) is None:  # someone with no device may have been seated since the vote was called
        switch(table, chosen)


def _settings_for(lobby: Lobby, game: GameDefinition) -> Any:
    """The pace belongs to the people, so it comes along."""
    first_time = game.form.living_room_defaults if lobby.living_room else {}
    settings = game.rules.load_settings(lobby.other_games.get(game.key, {}).get("settings", first_time))
    return game.rules.with_dusk(settings, lobby.rules.dusk(lobby.game_settings()))
