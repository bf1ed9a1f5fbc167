"""Choosing what a table plays next: the host says, or lets the table vote."""

from django.utils.translation import gettext_noop

from games.models.game_vote import GameVote
from games.models.powers import Power
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.lobby import game_switch
from games.services.lobby.membership import offered_game
from games.services.table.store import using, write_table

_NOT_NOW = gettext_noop("The game cannot be changed during a match. Finish or end it first.")


def change_game(code: str, user_id: int, key: str) -> None:
    """It calls off a vote."""
    with using(Power.CONFIGURE, code, user_id) as table:
        table.require_between_matches(_NOT_NOW)
        game = offered_game(key)
        if refusal := game_switch.obstacle(table, game):
            raise refusal
        table.lobby.game_vote = None
        game_switch.switch(table, game)


def call_vote(code: str, user_id: int) -> None:
    with using(Power.CONFIGURE, code, user_id) as table:
        table.require_between_matches(_NOT_NOW)
        obstacles = [game_switch.obstacle(table, game) for game in DEFINITIONS.values()]
        if obstacles.count(None) < 2:  # nothing to choose between
            raise next(filter(None, obstacles))
        vote = GameVote.at(table.lobby)
        if vote is None or vote.chosen:
            GameVote().store(table.lobby)


def close_vote(code: str, user_id: int) -> None:
    """Count the ballots without waiting for the rest."""
    with using(Power.CONFIGURE, code, user_id) as table:
        game_switch.count_vote(table)


def cast_ballot(code: str, user_id: int, key: str) -> None:
    """It can be changed until the last one is in, which has them counted."""
    with write_table(code) as table:
        member = table.member(user_id)
        if member not in game_switch.voters(table):
            raise Refusal("no_seat", "Take a seat to vote on the next game.")
        game, vote = offered_game(key), GameVote.at(table.lobby)
        if vote and vote.ballots.get(member.number) == key:
            return
        if vote is None or vote.chosen:
            raise Refusal("no_vote", "No vote on the next game is open.")
        if refusal := game_switch.obstacle(table, game):
            raise refusal
        GameVote(vote.ballots | {member.number: key}).store(table.lobby)
