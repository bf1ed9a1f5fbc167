"""What a host does."""

from games.forms.actions import BotForm, MemberForm, MuteForm, NameForm, PaceForm, PresetForm, SwitchForm
from games.services.lobby import hosting
from games.services.match import abandonment
from games.views.actions.base import action
from games.views.responses import go_home


@action(BotForm)
def add_bot(code: str, user_id: int, level: str) -> None:
    hosting.add_bots(code, user_id, level=level)


@action(NameForm)
def add_player(code: str, user_id: int, name: str) -> None:
    hosting.add_deviceless(code, user_id, name)


@action(MemberForm)
def remove(code: str, user_id: int, member: int) -> None:
    hosting.remove(code, user_id, member)


@action(MemberForm)
def ban(code: str, user_id: int, member: int) -> None:
    hosting.remove(code, user_id, member, ban=True)


@action(MemberForm)
def lift_ban(code: str, user_id: int, member: int) -> None:
    hosting.lift_ban(code, user_id, member)


@action(MuteForm)
def mute(code: str, user_id: int, member: int, on: bool) -> None:
    hosting.set_muted(code, user_id, member, on)


@action(MemberForm)
def hand_over(code: str, user_id: int, member: int) -> None:
    hosting.hand_over(code, user_id, member)


@action(PaceForm)
def set_pace(code: str, user_id: int, pace: str) -> None:
    hosting.configure(code, user_id, {"pace": pace})


@action(PresetForm)
def use_preset(code: str, user_id: int, preset: str, start: bool) -> None:
    hosting.use_preset(code, user_id, preset, start=start)


@action()
def start(code: str, user_id: int) -> None:
    hosting.start(code, user_id)


@action(SwitchForm)
def pause(code: str, user_id: int, on: bool) -> None:
    hosting.set_paused(code, user_id, on)


@action()
def back_to_lobby(code: str, user_id: int) -> None:
    hosting.back_to_lobby(code, user_id)


@action(SwitchForm)
def vote_to_end(code: str, user_id: int, on: bool) -> None:
    abandonment.vote_to_end(code, user_id, on)


@action(answer=go_home)
def close(code: str, user_id: int) -> None:
    hosting.close(code, user_id)
