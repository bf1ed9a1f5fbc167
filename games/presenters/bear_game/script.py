"""What a person narrating says next. Notes are for their eyes only."""

from django.utils.translation import gettext, ngettext

from games.models import Member
from games.presenters.bear_game import casts, deeds, narration, words
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.role_words import WORDS, Cue, night_words, point_at, tap_on
from games.presenters.bear_game.words import Seats, holders, joined, name, names, role_name
from games.rules.bear_game.mixes import role_cards
from games.rules.bear_game.record import GURU, Day, Phase, Poll, leaders, shown_out
from games.rules.bear_game.role import bears_of
from games.rules.bear_game.roles.guru import GURU_NIGHT
from games.rules.bear_game.view import Secrets, View


def script(view: View, seats: Seats) -> list[Cue]:
    assert view.secrets is not None
    if view.phase is Phase.CASTING:
        return [Cue(gettext("Sit in a circle, and keep quiet while I choose the roles."))]
    if view.phase is Phase.CHOOSING:
        return _choosing(view, view.secrets, seats)
    if view.phase is Phase.DISCUSSION:
        return _discussion(view, view.secrets, seats)
    if view.phase in (Phase.DART, Phase.OVER):
        return _after_a_leaving(view, view.secrets, seats)
    if view.poll:
        return _ballot_call(view, view.poll, seats)
    return _night(view, view.secrets, seats)


def guru_depends_on_narrator(view: View, seats: Seats) -> bool:
    """Whether only the narrator can show a living Guru the third night's bear."""
    assert view.secrets is not None
    gurus = (seat for seat in holders(view.secrets.roles, GURU) if seat in view.living)
    return view.mix.third_night and any(seats[guru].kind == Member.Kind.DEVICELESS for guru in gurus)


def ends_the_night(view: View) -> bool:
    return view.phase is (Phase.HEALER if view.called else Phase.BEARS)


def _choosing(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    bears = ngettext(
        "The one I tap now is the bear. Bear, open your eyes and nod. Now close them.",
        "Those I tap now are the bears. Bears, open your eyes and look at each other. Now close them.",
        view.mix.bears,
    )
    everyone = gettext("Everyone, open your eyes. Are you all sure of your role?")
    return [
        *[Cue(casts.announced(role_cards(view.mix)))] * bool(view.mix.roles),
        Cue(gettext("If you have a card, look at it in secret. Then everyone, close your eyes and keep silent.")),
        Cue(bears, tap_on(seats, bears_of(secrets.roles))),
        *(WORDS[role].choosing(secrets, seats) for role in view.mix.special),
        Cue(joined(gettext("If I did not tap you, you are a human."), everyone)),
    ]


def _discussion(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    if view.prompted is not None:
        return [Cue(wording("prompted", view.step + view.prompted, name=name(seats, view.prompted)))]
    shown = [card for card in view.days[-1].cards if card.seat in view.living]
    showings = [Cue(narration.showing(seats, card.seat, card.role)) for card in shown]
    if shown and all(_waits_for_narrator(view, seats, card.seat) for card in shown):
        return showings
    cues, said = _morning(view, view.days[-2], secrets, seats) if view.day > 1 else ([], [])
    if view.draw_warning:
        said.append(words.draw_warning())
    said.append(wording("day_began", view.step, day=view.day))
    note = gettext("If nobody talks, prompt a player. If it drags, call the vote.")
    # A timer can end the night at any moment.
    if view.timed and view.day == GURU_NIGHT + 1 and guru_depends_on_narrator(view, seats):
        note = gettext("If the Guru missed last night's bear, show each player without a device their card.")
    return [*cues, Cue(joined(*said), note), *showings]


def _waits_for_narrator(view: View, seats: Seats, seat: int | None) -> bool:
    """Whether a seat's move was entered on the console. Any other may come before the narrator has said the rest."""
    return seat is not None and seats[seat].kind == Member.Kind.DEVICELESS and not seats[seat].held and not view.timed


def _morning(view: View, yesterday: Day, secrets: Secrets, seats: Seats) -> tuple[list[Cue], list[str]]:
    """What is due while eyes are still closed, and then the news."""
    report = [words.status_report(yesterday.report.bears, yesterday.report.humans)] if yesterday.report else []
    dart = deeds.dart_of(yesterday, yesterday.killed, seats)
    if dart and _waits_for_narrator(view, seats, yesterday.killed):
        return [], [*dart, *report]
    return _signs(view, secrets, seats), [gettext("Everyone, wake up."), *deeds.toll(yesterday, seats), *dart, *report]


def _signs(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    """Whoever learns something at dawn may have no card to read it from."""
    if all(seat.kind != Member.Kind.DEVICELESS for seat in seats):
        return []
    night = secrets.nights[-1]
    found = {secrets.roles[each.seat]: each.what for each in night.findings}
    cues = []
    for role in dict.fromkeys(role for role, _seat, _target in deeds.moves_of(night, secrets.roles, view.mix)):
        if (texts := night_words(role)).signs and (role in found or role not in shown_out(view.days, view.living)):
            call = gettext("Everyone else, sleep on. %(role)s, open your eyes.") % {"role": role_name(role)}
            note = texts.findings[found[role]][2] if role in found else ""
            note = gettext(note) if note else gettext("There is nothing to tell. Say it anyway, so that nobody knows.")
            cues += [Cue(joined(call, gettext(texts.signs)), note), Cue(_dismissal(role))]
    return cues


def _dismissal(role: str) -> str:
    return gettext("%(role)s, close your eyes.") % {"role": role_name(role)}


def _count(closed: Poll, chosen: int | None, step: int, seats: Seats) -> list[str]:
    """How a poll ended, with the lot if that is what picked `chosen`."""
    said: list[str] = [narration.count(closed.tally, seats) if closed.ballots else gettext("Nobody voted.")]
    tied = leaders(closed.ballots) or closed.candidates
    if len(tied) > 1 and chosen is not None and chosen != closed.accused:
        said.append(wording("lot_drawn", step, names=names(seats, tied), name=name(seats, chosen)))
    return said


def _ballot_call(view: View, poll: Poll, seats: Seats) -> list[Cue]:
    *closed, _open = view.days[-1].polls
    again = any(earlier.phase is poll.phase for earlier in closed)
    in_secret = gettext("Ballots are secret. If you have no device, whisper yours to me.")
    how = [in_secret] * view.mix.secret_ballots
    if poll.phase is Phase.VOTE:
        key = "vote_called.again" if again else "vote_called.named" if view.named else "vote_called"
        how = how or [gettext("Vote in the open, for anyone but yourself.")]
        return [Cue(joined(wording(key, view.step, names=names(seats, view.named)), *how))]
    if poll.accused is None:
        call = wording("runoff_called", view.step, names=names(seats, poll.candidates))
    else:
        call = wording("final_words.second" if again else "final_words", view.step, name=name(seats, poll.accused))
    return [Cue(joined(*_count(closed[-1], poll.accused, view.step, seats), call, *how))]


def _verdict(view: View, seats: Seats) -> list[str]:
    today = view.days[-1]
    if today.voted_out is None:
        return [wording("nobody_out", view.step)]
    dart = deeds.dart_of(today, today.voted_out, seats)
    if dart and _waits_for_narrator(view, seats, today.voted_out):
        return [*dart]
    return [*_count(today.polls[-1], today.voted_out, view.step, seats), *deeds.verdict(today, seats), *dart]


def _night(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    dismissal = gettext("Bears, close your eyes.")
    if view.phase is Phase.BEARS:
        call = gettext("Night falls. Everyone, close your eyes. Bears, wake up and point at a human, or at nobody.")
        cues = [Cue(joined(*_verdict(view, seats))), Cue(joined(call, gettext("Not a word from anyone.")))]
    else:
        cues = []
        for role in view.called:
            call = gettext("%(role)s, wake up.") % {"role": role_name(role)}
            cues.append(Cue(joined(dismissal, call, gettext(night_words(role).question)), _if_out(view, secrets, role)))
            dismissal = _dismissal(role)
    if not ends_the_night(view):
        return cues
    cues.append(Cue(dismissal))
    if view.mix.third_night and view.day == GURU_NIGHT and GURU not in shown_out(view.days, view.living):
        call = gettext("Everyone else, sleep on. Guru, wake up and see whether I have another bear to show you.")
        cues += [Cue(call, _third_night_note(secrets, seats)), Cue(_dismissal(GURU))]
    return cues


def _if_out(view: View, secrets: Secrets, role: str) -> str:
    if any(secrets.roles[seat] == role for seat in view.living):
        return ""
    text = gettext("The %(role)s is out. Say it anyway and wait as usual, so that nobody can tell.")
    return text % {"role": role_name(role)}


def _third_night_note(secrets: Secrets, seats: Seats) -> str:
    if secrets.third_night_bear is not None:
        return point_at(seats, (secrets.third_night_bear,))
    if secrets.third_night_choices:
        return gettext("Choose the bear below first.")
    if secrets.third_night_told or secrets.third_night_choices == ():
        return gettext("Shake your head: there is no other bear to show.")
    return gettext("The Guru is out. Say it anyway, so that nobody can tell.")


def _after_a_leaving(view: View, secrets: Secrets, seats: Seats) -> list[Cue]:
    """The dart, or the end."""
    at_dawn = len(secrets.nights) == view.day
    cues, said = _morning(view, view.days[-1], secrets, seats) if at_dawn else ([], _verdict(view, seats))
    if view.aiming is not None:
        return [*cues, Cue(joined(*said, wording("aiming", view.step, name=name(seats, view.aiming))))]
    assert view.outcome is not None
    outcome = wording(narration.ending_key(view.outcome, words.humans_left(view) > 0), view.step)
    return [Cue(joined(*said, outcome, narration.unmasking(secrets.roles, seats, secrets.lone_winners)))]
