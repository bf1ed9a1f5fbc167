"""What a person narrating says next. Notes are for their eyes only."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from msgspec import Struct

from games.models import Member
from games.presenters.bear_game import narration, words
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.words import Seats, about, holders, name, names
from games.presenters.scene import sentence
from games.rules.bear_game.night import GURU_NIGHT
from games.rules.bear_game.record import Day, Phase, Poll, Role, leaders, tally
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
    if view.phase is Phase.OVER:
        return _ending(view, view.secrets, seats)
    if view.poll:
        return _ballot_call(view, view.poll, seats)
    return _night(view, view.secrets, seats)


def guru_depends_on_narrator(view: View, seats: Seats) -> bool:
    """Whether only the narrator can show a living Guru the third night's bear."""
    assert view.secrets is not None
    gurus = (seat for seat in holders(view.secrets.roles, Role.GURU) if seat in view.living)
    return view.mix.third_night and any(seats[guru].kind == Member.Kind.DEVICELESS for guru in gurus)


def ends_the_night(view: View) -> bool:
    return view.phase is (Phase.HEALER if view.mix.healer else Phase.BEARS)


def _joined(*sentences: str) -> SafeString:
    return format_html(" ".join(["{}"] * len(sentences)), *sentences)


def _choosing(secrets: Secrets, seats: Seats) -> list[Cue]:
    def tap(role: Role) -> SafeString:
        return sentence(gettext("Tap %(names)s on the shoulder."), names=names(seats, holders(secrets.roles, role)))

    bears = ngettext(
        "The one I tap now is the bear. Bear, open your eyes and nod. Now close them.",
        "Those I tap now are the bears. Bears, open your eyes and look at each other. Now close them.",
        secrets.roles.count(Role.BEAR),
    )
    cues = [
        Cue(gettext("If you have a card, look at it in secret. Then everyone, close your eyes and keep silent.")),
        Cue(bears, tap(Role.BEAR)),
    ]
    if Role.GURU in secrets.roles:
        guru = ngettext(
            "The one I tap now is the Guru. Guru, open your eyes. I am pointing at a bear. Now close them.",
            "The one I tap now is the Guru. Guru, open your eyes. I am pointing at bears. Now close them.",
            len(secrets.shown),
        )
        point = sentence(gettext("Point at %(names)s."), names=names(seats, secrets.shown))
        cues.append(Cue(guru, _joined(tap(Role.GURU), point)))
    if Role.HEALER in secrets.roles:
        healer = gettext("The one I tap now is the Healer. Healer, open your eyes and nod. Now close them.")
        cues.append(Cue(healer, tap(Role.HEALER)))
    everyone = gettext("Everyone, open your eyes. Are you all sure of your role?")
    return [*cues, Cue(_joined(gettext("If I did not tap you, you are a human."), everyone))]


def _discussion(view: View, seats: Seats) -> list[Cue]:
    if view.prompted is not None:
        return [Cue(wording("prompted", view.step + view.prompted, name=name(seats, view.prompted)))]
    said = _morning(view.days[-2], seats) if view.day > 1 else []
    if view.draw_warning:
        said.append(words.draw_warning())
    said.append(wording("day_began", view.step, day=view.day))
    note = gettext("If nobody talks, prompt a player. If it drags, call the vote.")
    # A timer can end the night at any moment.
    if view.timed and view.day == GURU_NIGHT + 1 and guru_depends_on_narrator(view, seats):
        note = gettext("If the Guru missed last night's bear, show each player without a device their card.")
    return [Cue(_joined(*said), note)]


def _morning(yesterday: Day, seats: Seats) -> list[str]:
    said = [gettext("Everyone, wake up."), words.night_toll(seats, yesterday.killed)]
    if yesterday.report:
        said.append(words.status_report(yesterday.report.bears, yesterday.report.humans))
    return said


def _count(closed: Poll, chosen: int | None, step: int, seats: Seats) -> list[str]:
    """How a poll ended, with the lot if that is what picked `chosen`."""
    said: list[str] = [narration.count(tally(closed.ballots), seats) if closed.ballots else gettext("Nobody voted.")]
    tied = leaders(closed.ballots) or closed.candidates
    if len(tied) > 1 and chosen is not None and chosen != closed.accused:
        said.append(wording("lot_drawn", step, names=names(seats, tied), name=name(seats, chosen)))
    return said


def _ballot_call(view: View, poll: Poll, seats: Seats) -> list[Cue]:
    *closed, _open = view.days[-1].polls
    again = any(earlier.phase is poll.phase for earlier in closed)
    if poll.phase is Phase.VOTE:
        key = "vote_called.again" if again else "vote_called.named" if view.named else "vote_called"
        how = gettext("Vote in the open, for anyone but yourself.")
        return [Cue(_joined(wording(key, view.step, names=names(seats, view.named)), how))]
    if poll.accused is None:
        call = wording("runoff_called", view.step, names=names(seats, poll.candidates))
    else:
        call = wording("final_words.second" if again else "final_words", view.step, name=name(seats, poll.accused))
    return [Cue(_joined(*_count(closed[-1], poll.accused, view.step, seats), call))]


def _verdict(view: View, seats: Seats) -> list[str]:
    today = view.days[-1]
    if today.voted_out is None:
        return [wording("nobody_out", view.step)]
    out = about(gettext("%(name)s was voted out."), seats, name=today.voted_out)
    return [*_count(today.polls[-1], today.voted_out, view.step, seats), out]


def _night(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    if view.phase is Phase.BEARS:
        call = gettext("Night falls. Everyone, close your eyes. Bears, wake up and point at a human, or at nobody.")
        cues = [Cue(_joined(*_verdict(view, seats))), Cue(_joined(call, gettext("Not a word from anyone.")))]
        dismissal = gettext("Bears, close your eyes.")
    else:
        alive = any(secrets.roles[seat] is Role.HEALER for seat in view.living)
        note = "" if alive else gettext("The Healer is out. Say it anyway and wait as usual, so that nobody can tell.")
        cues = [Cue(gettext("Bears, close your eyes. Healer, wake up. Whom do you protect?"), note)]
        dismissal = gettext("Healer, close your eyes.")
    if not ends_the_night(view):
        return cues
    cues.append(Cue(dismissal))
    if view.mix.third_night and view.day == GURU_NIGHT:
        call = gettext("Everyone else, sleep on. Guru, wake up and see whether I have another bear to show you.")
        cues += [Cue(call, _third_night_note(secrets, seats)), Cue(gettext("Guru, close your eyes."))]
    return cues


def _third_night_note(secrets: Secrets, seats: Seats) -> str:
    if secrets.third_night_bear is not None:
        return sentence(gettext("Point at %(names)s."), names=name(seats, secrets.third_night_bear))
    if secrets.third_night_choices:
        return gettext("Choose the bear below first.")
    if secrets.third_night_told or secrets.third_night_choices == ():
        return gettext("Shake your head: there is no other bear.")
    return gettext("The Guru is out. Say it anyway, so that nobody can tell.")


def _ending(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    at_dawn = len(secrets.nights) == view.day
    said = _morning(view.days[-1], seats) if at_dawn else _verdict(view, seats)
    outcome = wording(f"game_over.{view.outcome}", view.step)
    return [Cue(_joined(*said, outcome, narration.unmasking(secrets.roles, seats)))]
