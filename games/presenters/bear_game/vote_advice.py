"""A lesson's advice from the call for ballots to the end of final words."""

from collections import Counter
from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game.cases import best_case, lie_of
from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import joined
from games.rules.bear_game.record import Poll
from games.rules.bear_game.role import ROLES


def ballot(lesson: Lesson) -> SafeString:
    poll = lesson.view.poll
    assert poll is not None
    if lesson.my_ballot is not None:
        if lesson.view.mix.secret_ballots:
            return lesson.say(_("Ballots are secret. You will see the count when the vote closes."))
        return lesson.say(_("Watch the other ballots, and note who backs whom."))
    options = [seat for seat in poll.candidates or lesson.others if seat != lesson.me]
    if len(options) == 1:
        return _forced(lesson, options[0])
    if line := lesson.ballot(options):
        return line
    if only_tip := WORDS[lesson.role].only_tip:
        return joined(_(only_tip), _("Vote for whom you like."))
    return _choice(lesson, poll, options)


def _forced(lesson: Lesson, rival: int) -> SafeString:
    is_ally = rival in (lesson.known if lesson.helps_bears else lesson.trusted)
    if is_ally or WORDS[lesson.role].only_tip:
        return lesson.say(_("You cannot pick yourself. Vote for %(name)s, but say nothing against them."), name=rival)
    return lesson.say(_("It is you or %(name)s. Vote for them, and say why."), name=rival)


def _choice(lesson: Lesson, poll: Poll, options: Sequence[int]) -> SafeString:
    strangers = [seat for seat in options if seat in lesson.strangers]
    # By heads, since one ballot that counts twice is no crowd.
    backing = Counter(each.target for each in poll.ballots).most_common()
    crowd = first(seat for seat, heads in backing if heads > 1 and seat in strangers and seat not in lesson.trusted)
    if lesson.helps_bears and not strangers:
        return lesson.say(_("Only bears can be chosen. Vote for one without a fuss."))
    if lesson.helps_bears and crowd is not None:
        return lesson.say(_("Join the vote for %(name)s, a human. In a crowd you stand out least."), name=crowd)
    if case := best_case(lesson, options):
        return joined(case[1], lesson.say(_("Vote for %(name)s."), name=case[0]))
    if lesson.helps_bears:
        return lesson.say(_("Vote for %(name)s, the only human who can be chosen."), name=strangers[0])
    if crowd is not None:
        text = _("Nothing is sure yet. Join the vote for %(name)s: scattered ballots let the bears decide.")
        return lesson.say(text, name=crowd)
    if lesson.trusted.issuperset(options):
        return lesson.say(_("Only humans can be chosen. Vote for the one whom you can best spare."))
    return lesson.say(_("Nothing is sure yet. Vote for whom you doubt most."))


def final_words(lesson: Lesson) -> SafeString:
    poll = lesson.view.poll
    assert poll is not None and poll.accused is not None
    accused = poll.accused
    if line := lesson.plea() if accused == lesson.me else lesson.final_words(accused):
        return line
    if only_tip := WORDS[lesson.role].only_tip:
        return lesson.say(_(only_tip))
    return _plea(lesson) if accused == lesson.me else _hearing(lesson, accused)


def _plea(lesson: Lesson) -> SafeString:
    if lesson.said_now:
        return lesson.say(_("Give the others a moment to change their votes."))
    if ROLES[lesson.role].claim and not lesson.helps_bears and not lesson.has_claimed:
        return joined(_("This is your last chance."), lesson.own_claim())
    return lesson.say(_("Votes can still change. Defend yourself, and accuse whom you suspect."))


def _hearing(lesson: Lesson, accused: int) -> SafeString:
    has_my_vote = lesson.my_ballot == accused
    condemn = _("Leave your vote on them.") if has_my_vote else _("Put your vote on them.")
    spare = _("Put your vote elsewhere.") if has_my_vote else _("Keep your vote off them.")
    if accused in lesson.known and lesson.helps_bears:
        return joined(lesson.say(_("%(name)s is a bear, and on your side."), name=accused), spare)
    if accused in lesson.known:
        return joined(lesson.say(_("%(name)s is a bear, whatever they say now."), name=accused), condemn)
    if lesson.helps_bears:
        return lesson.say(_("%(name)s is human, so this suits you. Let them speak."), name=accused)
    if accused in lesson.trusted:
        return joined(lesson.say(_("You know that %(name)s is human."), name=accused), spare)
    if lie := lie_of(lesson, accused):
        return joined(lie, condemn)
    if lead := lesson.lead([accused]):
        return joined(lead[1], condemn)
    if accused in lesson.heard.claimed:
        text = _("%(name)s claims a role, as cornered bears do too. Spare them only if you believe it.")
        return lesson.say(text, name=accused)
    return lesson.say(_("Hear %(name)s out. You may still change your vote."), name=accused)
