"""A lesson's one line of advice: a fact that the learner can check, and what to press."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game import prey_advice, talk_advice, vote_advice
from games.presenters.bear_game.cases import best_case
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import WORDS, night_words
from games.presenters.bear_game.words import Seats, joined
from games.presenters.scene import sentence
from games.rules.bear_game.record import HEALER, Phase
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.view import View


def advise(view: View, seats: Seats) -> SafeString:
    assert view.own is not None
    lesson = WORDS[view.own.role].lesson(view, seats)
    if view.viewer not in view.living:
        return lesson.when_out() or _when_out(lesson)
    line = STEPS[view.phase](lesson)
    if view.phase is Phase.CHOOSING and "ready" in view.actions:
        return joined(line, _("Tap “I know my role”."))
    return joined(line, _("Then tap “Go on”.")) if may_go_on(view) else line


def may_go_on(view: View) -> bool:
    """Whoever has a choice to make at night makes it first."""
    assert view.own is not None
    must_choose = view.own.tap is None and bool(view.own.move)
    return "go_on" in view.actions and not must_choose


def _at_the_deal(lesson: Lesson) -> SafeString:
    text = _("You are %(role)s. Your card says what you can do.")
    return lesson.at_the_deal() or sentence(text, role=WORDS[lesson.role].named)


def _when_out(lesson: Lesson) -> SafeString:
    if ROLES[lesson.role].side in ("humans", "bears"):
        return lesson.say(_("You are out, but you still win if your side does. Watch on, or skip to the result."))
    return lesson.say(_("You are out, and your card says how you win. Watch on, or skip to the result."))


def _dart(lesson: Lesson) -> SafeString:
    if lesson.view.aiming != lesson.me:
        return lesson.say(_("The dart flies before anyone has won, so it can still turn the game."))
    if case := best_case(lesson, lesson.others):
        return joined(case[1], lesson.say(_("Send the dart at %(name)s."), name=case[0]))
    if len(lesson.others) <= 2:
        return lesson.say(_("Only a hit on the bear can win now. Send the dart at whom you doubt most."))
    return lesson.say(_("Send the dart at whom you doubt most, or hold it if you have no idea."))


def _night(lesson: Lesson) -> SafeString:
    view, own = lesson.view, lesson.own
    if own.move and (line := lesson.night_move()):
        return line
    if own.move and own.tap:
        return lesson.say(_("You have chosen. The morning will show what came of it."))
    if own.move:
        return prey_advice.attack(lesson) if view.phase is Phase.BEARS else lesson.say(_(night_words(lesson.role).tip))
    if view.phase is Phase.BEARS:
        if own.hunch is None and not lesson.helps_bears:
            return lesson.say(_("The bears are choosing. Meanwhile, tap your hunch: who is a bear?"))
        return lesson.say(_("The bears are choosing. Whoever they kill is human."))
    if view.called == (HEALER,) and not view.mix.roles_shown:
        return lesson.say(_("The Healer is called even when out, so that nobody can tell."))
    return lesson.say(_("Other roles are called now, to make their night moves."))


STEPS = {
    Phase.CHOOSING: _at_the_deal,
    Phase.DISCUSSION: talk_advice.discussion,
    Phase.VOTE: vote_advice.ballot,
    Phase.RUNOFF: vote_advice.ballot,
    Phase.FINAL_WORDS: vote_advice.final_words,
    Phase.BEARS: _night,
    Phase.HEALER: _night,
    Phase.DART: _dart,
}
