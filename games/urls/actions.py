"""The addresses under /t/CODE/ that take an action. Each is named like `table_add_bot`."""

from django.urls import path

from games.views.actions import base, evening, host, invitations, keeping, members, playing, seats, sidelines

ACTIONS = {
    "move": playing.move,
    "buy": playing.buy,
    "auto": playing.set_auto,
    "return": playing.take_seat_back,
    "skip": playing.skip_to_result,
    "guess": sidelines.guess,
    "look": sidelines.look,
    "mark": sidelines.mark,
    "say": members.say,
    "report": members.report,
    "ready": members.set_ready,
    "place": members.change_place,
    "rename": members.rename,
    "contribute": members.contribute,
    "leave": members.leave,
    "deal-in": seats.deal_in,
    "hand": seats.set_hand,
    "lower-hand": seats.lower_hand,
    "give-seat": seats.give_seat,
    "refuse-seat": seats.refuse_seat,
    "add-bot": host.add_bot,
    "add-player": host.add_player,
    "remove": host.remove,
    "lock": invitations.lock,
    "hide-code": invitations.hide_code,
    "new-code": invitations.new_code,
    "name": keeping.set_name,
    "keep": keeping.keep,
    "plan-night": keeping.plan_night,
    "cancel-night": keeping.cancel_night,
    "new-season": keeping.new_season,
    "ban": host.ban,
    "lift-ban": host.lift_ban,
    "mute": host.mute,
    "hand-over": host.hand_over,
    "game": evening.change_game,
    "game-vote": evening.game_vote,
    "game-ballot": evening.cast_ballot,
    "end-evening": evening.end_evening,
    "new-evening": evening.new_evening,
    "preset": host.use_preset,
    "pace": host.set_pace,
    "start": host.start,
    "pause": host.pause,
    "lobby": host.back_to_lobby,
    "end-match": host.vote_to_end,
    "close": host.close,
}

urlpatterns = [
    *(path(f"{slug}/", view, name=f"table_{slug.replace('-', '_')}") for slug, view in ACTIONS.items()),
    path("<slug:action>/", base.unknown, name="table_action"),  # this name reverses to any of the above
]
