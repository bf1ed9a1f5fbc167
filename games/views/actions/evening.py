"""What is done between matches: choosing the next game, and ending the evening."""

from games.forms.actions import GameForm, SwitchForm
from games.services.evening import evenings
from games.services.lobby import next_game
from games.views.actions.base import action


@action(GameForm)
def change_game(code: str, user_id: int, game: str) -> None:
    next_game.change_game(code, user_id, game)


@action(SwitchForm)
def game_vote(code: str, user_id: int, on: bool) -> None:
    if on:
        next_game.call_vote(code, user_id)
    else:
        next_game.close_vote(code, user_id)


@action(GameForm)
def cast_ballot(code: str, user_id: int, game: str) -> None:
    next_game.cast_ballot(code, user_id, game)


@action()
def end_evening(code: str, user_id: int) -> None:
    evenings.end_evening(code, user_id)


@action()
def new_evening(code: str, user_id: int) -> None:
    evenings.new_evening(code, user_id)
