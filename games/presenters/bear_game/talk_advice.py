"""A lesson's advice in the discussion."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game.cases import best_case
from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import joined
from games.rules.bear_game.dawn import counts_at_dawn
from games.rules.bear_game.record import ATTACKS, HEALER, Saying
from games.rules.bear_game.role import ROLES


def discussion(lesson: Lesson) -> SafeString:
    may_speak = "accuse" in lesson.view.actions
    if may_speak and (urgent := lesson.urgent()):
        return urgent
    if only_tip := WORDS[lesson.role].only_tip:
        return joined(_(only_tip), _("Then tap “Ready to vote”."))
    if may_speak and (urgent := _claim_to_make(lesson) or _answer_to_give(lesson)):
        return urgent
    if not may_speak or any(said.kind in ATTACKS for said in lesson.said_now):
        return lesson.say(_("You have had your say. See who agrees and who objects, then tap “Ready to vote”."))
    advice = lesson.accusation() or _accusation(lesson)
    return joined(advice, _("Use “Say…”.")) if lesson.view.day == 1 else advice


def _claim_to_make(lesson: Lesson) -> SafeString | None:
    rival = first(seat for seat in lesson.others if seat in lesson.impostors)
    if rival is None or lesson.has_claimed or lesson.helps_bears:
        return None
    humans_lie = any(ROLES[key].side != "humans" and not ROLES[key].is_bear for key in lesson.view.mix.roles)
    if humans_lie or rival in lesson.trusted:
        return joined(lesson.say(_("%(name)s is posing as you."), name=rival), lesson.own_claim())
    return joined(lesson.say(_("%(name)s is posing as you, so is likely a bear."), name=rival), lesson.own_claim())


def _answer_to_give(lesson: Lesson) -> SafeString | None:
    accuser, has_answered = lesson.accuser_of(lesson.me), any(said.kind != Saying.ACCUSE for said in lesson.said_now)
    if accuser is None or has_answered or lesson.me in lesson.heard.cards:
        return None
    return lesson.say(_("%(name)s accuses you. Answer it: tap “Say…”, Defend, then your own name."), name=accuser)


def _accusation(lesson: Lesson) -> SafeString:
    if case := best_case(lesson, lesson.others):
        return joined(case[1], lesson.say(_("Accuse %(name)s."), name=case[0]))
    if lesson.view.day > 1 and (news := lesson.news()):
        return news
    texts = WORDS[lesson.role]
    if texts.day_tip and lesson.view.day <= 1 + bool(texts.night) and not lesson.has_claimed:
        return joined(_(texts.day_tip), _("Accuse someone."))
    return _public_news(lesson)


def _public_news(lesson: Lesson) -> SafeString:
    view = lesson.view
    if view.day == 1:
        return lesson.say(_("Nobody knows much on day 1. Accuse someone, and see who defends them."))
    if (killed := lesson.last_victim) is not None:
        ballots = (ballot for day in view.days for poll in day.polls for ballot in poll.ballots)
        text = _("%(name)s was killed, so was human. Accuse whom you doubt most.")
        if any(ballot.target == killed and ballot.seat in lesson.others for ballot in ballots):
            text = _("%(name)s was killed, so was human. Look in “Record” for who voted against them, and accuse.")
        return lesson.say(text, name=killed)
    if counts_at_dawn(view.mix):
        return lesson.say(_("Nobody died, and nobody is told why. Accuse whom you doubt."))
    if not lesson.is_hidden(HEALER):
        return lesson.say(_("Nobody died, so the bears held back. Accuse whom you doubt."))
    return lesson.say(_("Nobody died: the Healer saved someone, or the bears held back. Accuse whom you doubt."))
