"""Whom a lesson's learner should go after, and the fact that they can check for it."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Case, Lesson
from games.presenters.bear_game.pins import pins_of
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import name
from games.presenters.scene import sentence
from games.rules.bear_game.record import GURU


def best_case(lesson: Lesson, among: Sequence[int]) -> Case | None:
    """Nobody is blamed whom all have seen, or the learner knows, to be human."""
    if lesson.helps_bears:
        return _scapegoat(lesson, [seat for seat in among if seat in lesson.strangers and seat not in lesson.trusted])
    doubted = [seat for seat in among if seat not in lesson.trusted]
    if lies := {seat: lie for seat in doubted if (lie := lie_of(lesson, seat))}:
        liar = lesson.most_suspect(list(lies))
        return liar, lies[liar]
    if not doubted:
        return None
    return lesson.lead(doubted) or _from_the_record(lesson, lesson.most_suspect(doubted))


def _scapegoat(lesson: Lesson, humans: Sequence[int]) -> Case | None:
    if not humans:
        return None
    suspects = pins_of(lesson.view.days).suspects
    doubters = {suspects[seat]: seat for seat in reversed(lesson.others) if suspects.get(seat) in humans}
    suspect = lesson.most_suspect(sorted(doubters) or humans)
    if not doubters:
        return suspect, lesson.say(_("Pretend to hunt bears, as a human would."))
    text = _("%(name)s is human, but has been accused by %(doubter)s.")
    return suspect, lesson.say(text, name=suspect, doubter=doubters[suspect])


def lie_of(lesson: Lesson, seat: int) -> SafeString | None:
    """For a human: what this seat claimed that the learner knows to be false."""
    named = lesson.gurus.get(seat, ())
    if lesson.me in named:
        return lesson.say(_("%(name)s claimed to know that you are a bear, which is a lie."), name=seat)
    if seat in lesson.impostors:
        return lesson.say(_("%(name)s claimed your role, which is a lie."), name=seat)
    if (victim := first(other for other in named if other in lesson.killed)) is not None:
        text = _("%(name)s named %(victim)s as a bear, but bears kill only humans.")
        return lesson.say(text, name=seat, victim=victim)
    if (human := first(other for other in named if other in lesson.trusted)) is not None:
        return lesson.say(_("%(name)s named %(human)s as a bear, and you know better."), name=seat, human=human)
    if role := lesson.disproved.get(seat):
        text = _("%(name)s claimed to be %(role)s, but the cards say no.")
        return sentence(text, name=name(lesson.seats, seat), role=WORDS[role].named)
    return None


def _from_the_record(lesson: Lesson, suspect: int) -> Case | None:
    gurus = [guru for guru in lesson.believable(GURU) if guru != suspect]
    if suspect in lesson.gurus and gurus:
        text = _("%(name)s and %(rival)s both claimed to be the Guru, and there is only one.")
        return suspect, lesson.say(text, name=suspect, rival=gurus[0])
    if (guru := first(seat for seat in gurus if suspect in lesson.gurus[seat])) is not None:
        text = _("%(guru)s claimed to be the Guru and named %(name)s. It is your best lead.")
        return suspect, lesson.say(text, guru=guru, name=suspect)
    if lesson.view.day == 1 or not lesson.stands_out(suspect):
        return None
    if lesson.view.mix.secret_ballots:
        return suspect, lesson.say(_("My best guess is %(name)s."), name=suspect)
    return suspect, lesson.say(_("My best guess is %(name)s. “Record” shows who voted for whom."), name=suspect)
