"""Whom a learner who is a bear should attack. Each role's words say what the bears make of it."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import WORDS
from games.rules.bear_game.record import ATTACKS


def attack(lesson: Lesson) -> SafeString:
    heard = lesson.heard
    claimed = {seat: WORDS[role] for seat, role in heard.claimed.items() if seat not in lesson.liars}
    humans = [seat for seat in lesson.strangers if seat not in claimed or not claimed[seat].is_bad_prey]
    threats = [(seat, WORDS[heard.cards[seat]].prey_if_shown) for seat in humans if seat in heard.cards]
    threats += [(seat, claimed[seat].prey_if_claimed) for seat in humans if seat in claimed]
    for seat, why in threats:
        if why:
            return lesson.say(_(why), name=seat)
    today = lesson.view.days[-1]
    doubted = {said.target for said in today.statements if said.kind in ATTACKS}
    doubted |= {seat for poll in today.polls for seat, _votes in poll.tally}
    if spared := [seat for seat in humans if seat not in doubted]:
        text = _("Attack %(name)s. With no accusation or vote against them today, they will be hard to vote out.")
        return lesson.say(text, name=lesson.least_suspect(spared))
    return lesson.say(_("Attack a human, such as %(name)s."), name=lesson.least_suspect(humans or lesson.strangers))
