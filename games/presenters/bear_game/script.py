"""What a person narrating says next. Notes are for their eyes only."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.presenters.bear_game import words
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.words import Seats, about, holders, name, names
from games.presenters.scene import sentence
from games.rules.bear_game.night import GURU_NIGHT
from games.rules.bear_game.record import Phase, Role
from games.rules.bear_game.view import Secrets, View


class Cue(Struct, frozen=True):
    say: str = ""
    note: str = ""


def script(view: View, seats: Seats) -> list[Cue]:
    assert view.secrets is not None
    if view.phase is Phase.CASTING:
        return [Cue(gettext("Sit in a circle, and keep quiet while I choose the roles."))]
    if view.phase is Phase.CHOOSING:
        return _choosing(view.secrets, seats)
    if view.phase is Phase.DISCUSSION:
        return _discussion(view, seats)
    if view.poll:
        return [Cue(_ballot_call(view, seats))]
    return _night(view, view.secrets, seats)


def _choosing(secrets: Secrets, seats: Seats) -> list[Cue]:
    def tap(role: Role) -> SafeString:
        return sentence(gettext("Tap %(names)s on the shoulder."), names=names(seats, holders(secrets.roles, role)))

    cues = [
        Cue(gettext("Look at your card in secret. If you have none, close your eyes, and I will tap you.")),
        Cue(gettext("Everyone, close your eyes. Bears, look at each other, then close your eyes."), tap(Role.BEAR)),
    ]
    if Role.GURU in secrets.roles:
        point = sentence(gettext("Point at %(names)s."), names=names(seats, secrets.shown))
        say = gettext("Guru, open your eyes. I am pointing at a bear. Close your eyes.")
        cues.append(Cue(say, format_html("{} {}", tap(Role.GURU), point)))
    if Role.HEALER in secrets.roles:
        cues.append(Cue(gettext("The one I tap now is the Healer."), tap(Role.HEALER)))
    return [*cues, Cue(gettext("Everyone, open your eyes. Are you all sure of your role?"))]


def _discussion(view: View, seats: Seats) -> list[Cue]:
    if view.prompted is not None:
        return [Cue(wording("prompted", view.step, name=name(seats, view.prompted)))]
    said: list[str] = []
    if view.day > 1:
        yesterday = view.days[-2]
        said += [sentence(gettext("Everyone, wake up.")), words.night_toll(seats, yesterday.killed)]
        if yesterday.report:
            said.append(words.status_report(yesterday.report.bears, yesterday.report.humans))
    if view.draw_warning:
        said.append(words.draw_warning())
    said.append(wording("day_began", view.step, day=view.day))
    return [Cue(SafeString(" ".join(said)))]


def _ballot_call(view: View, seats: Seats) -> SafeString:
    assert view.poll is not None
    poll = view.poll
    repeated = sum(earlier.phase is poll.phase for earlier in view.days[-1].polls) > 1
    if poll.accused is not None:
        return wording("final_words.second" if repeated else "final_words", view.step, name=name(seats, poll.accused))
    if poll.candidates:
        return wording("runoff_called", view.step, names=names(seats, poll.candidates))
    if repeated:
        return wording("vote_called.again", view.step)
    return wording("vote_called.named" if view.named else "vote_called", view.step, names=names(seats, view.named))


def _night(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    if view.phase is Phase.BEARS:
        out = view.days[-1].voted_out
        verdict = gettext("Nobody was voted out.")
        if out is not None:
            verdict = about(gettext("%(name)s was voted out."), seats, name=out)
        call = gettext("Night falls. Everyone, close your eyes. Bears, wake up and point at a human, or at nobody.")
        cues = [Cue(format_html("{} {}", verdict, call))]
    else:
        alive = any(secrets.roles[seat] is Role.HEALER for seat in view.living)
        note = "" if alive else gettext("The Healer is out. Say it anyway and wait as usual, so that nobody can tell.")
        cues = [Cue(gettext("Bears, close your eyes. Healer, wake up. Whom do you protect?"), note)]
    last_step = view.phase is Phase.HEALER or not view.mix.healer
    if last_step and view.mix.third_night and view.day == GURU_NIGHT:
        call = gettext("Everyone else, sleep on. Guru, wake up and see whether I have another bear to show you.")
        cues.append(Cue(call, _third_night_note(secrets, seats)))
    return cues


def _third_night_note(secrets: Secrets, seats: Seats) -> str:
    if secrets.third_night_bear is not None:
        return sentence(gettext("Point at %(names)s."), names=name(seats, secrets.third_night_bear))
    if secrets.third_night_choices:
        return gettext("Choose the bear below first.")
    if secrets.third_night_told or secrets.third_night_choices == ():
        return gettext("Shake your head: there is no other bear.")
    return gettext("The Guru is out. Say it anyway, so that nobody can tell.")
