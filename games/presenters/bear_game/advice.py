"""A lesson's one line of advice: a fact that the learner can check, and what to press."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game.learner import Learner, first, voters_against
from games.presenters.bear_game.role_words import WORDS, night_words
from games.presenters.bear_game.words import Seats, about, joined, names, role_name
from games.presenters.scene import sentence
from games.rules.bear_game.dawn import counts_at_dawn
from games.rules.bear_game.record import ATTACKS, BALLOTS_OPEN, GURU, HEALER, HUMAN, Phase, Saying
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.view import View


def advise(view: View, seats: Seats) -> SafeString:
    coach = _Coach(view, seats)
    if view.viewer not in view.living:
        return coach.when_out()
    steps = {
        Phase.CHOOSING: coach.choosing,
        Phase.DISCUSSION: coach.discussion,
        Phase.VOTE: coach.ballot,
        Phase.RUNOFF: coach.ballot,
        Phase.FINAL_WORDS: coach.final_words,
        Phase.BEARS: coach.bears_step,
        Phase.HEALER: coach.healers_step,
        Phase.DART: coach.dart,
    }
    is_alone = coach.texts.only_tip and view.phase in (Phase.DISCUSSION, *BALLOTS_OPEN)
    line = coach.say(_(coach.texts.only_tip)) if is_alone else steps[view.phase]()
    if view.phase is Phase.CHOOSING and "ready" in view.actions:
        return joined(line, coach.say(_("Tap “I know my role”.")))
    return joined(line, coach.say(_("Then tap “Go on”."))) if may_go_on(view) else line


def may_go_on(view: View) -> bool:
    """Whoever has a choice to make at night makes it first."""
    assert view.own is not None
    must_choose = view.own.tap is None and bool(view.own.move)
    return "go_on" in view.actions and not must_choose


class _Coach(Learner):
    def __init__(self, view: View, seats: Seats) -> None:
        super().__init__(view)
        self.seats, self.texts = seats, WORDS[self.role]

    def say(self, translated: str, **who: int) -> SafeString:
        return about(translated, self.seats, **who)

    def when_out(self) -> SafeString:
        if ROLES[self.role].side in ("humans", "bears"):
            return self.say(_("You are out, but you still win if your side does. Watch on, or skip to the result."))
        return self.say(_("You are out, and your card says whether you have won. Watch on, or skip to the result."))

    def dart(self) -> SafeString:
        if self.view.aiming != self.me:
            return self.say(_("The dart flies before anyone has won, so it can still turn the game."))
        case = self._case(self.others)
        if case is None:
            return self.say(_("Send the dart at whom you doubt most, or hold it if you have no idea."))
        return joined(case[1], self.say(_("Send the dart at %(name)s."), name=case[0]))

    def choosing(self) -> SafeString:
        if ROLES[self.role].is_house:
            you_are = sentence(_("You are %(role)s."), role=self.texts.named)
            return joined(you_are, *self.texts.facts(self.own, self.me, self.seats, self.view.mix), _(self.texts.goal))
        if self.role == GURU:
            return self.say(
                _("You are the Guru, and %(name)s is a bear. Make the others believe it."), name=self.known[0]
            )
        if self.role == HEALER:
            return self.say(_("You are the Healer. By day you hunt bears; by night you can save a life."))
        if self.role == HUMAN:
            return self.say(_("You are a human, and know nothing yet. Find the bears by how they talk and vote."))
        if not self.known:
            return self.say(_("You are the only bear. Pass for human until just one human is left."))
        text = _("You are a bear, with %(names)s. Pass for human until just one human is left.")
        return sentence(text, names=names(self.seats, self.known))

    def discussion(self) -> SafeString:
        may_speak = "accuse" in self.view.actions
        if may_speak and (urgent := self._claim_to_make() or self._answer_to_give()):
            return urgent
        if not may_speak or self.said_now.intersection(ATTACKS):
            return self.say(_("You have had your say. See who agrees and who objects, then tap “Ready to vote”."))
        if self.texts.day_tip and self.view.day == 1 + bool(self.texts.night) and not self.has_claimed:
            return self.say(_(self.texts.day_tip))
        advice = self._accusation()
        return joined(advice, self.say(_("Use “Say…”."))) if self.view.day == 1 else advice

    def _accusation(self) -> SafeString:
        if self.known and self.role == GURU:
            text = _("Accuse %(name)s, without saying how you know. The bears attack a Guru who shows too early.")
            if self.me in self.gurus:
                text = _("%(name)s is a bear, and still here. Accuse them, and note who defends them.")
            return self.say(text, name=self.known[0])
        case = self._scapegoat(self.strangers) if self.helps_bears else self._case(self.others)
        if case is None:
            return self._news()
        suspect, fact = case
        return joined(fact, self.say(_("Accuse %(name)s."), name=suspect))

    def _claim_to_make(self) -> SafeString | None:
        if self.has_claimed:
            return None
        rival = first(seat for seat in self.others if seat in self.impostors)
        if self.role == GURU and rival is not None:
            text = _("%(rival)s is posing as you. Tap “Say…”, then “Claim Guru” and name %(name)s.")
            return self.say(text, rival=rival, name=self.bear_to_name)
        if self.role == GURU and self.known and self.view.day > 1:
            text = _("What you know could die with you tonight. Tap “Say…”, then “Claim Guru” and name %(name)s.")
            return self.say(text, name=self.bear_to_name)
        if rival is not None and not self.helps_bears:
            return joined(self.say(_("%(name)s is posing as you, so is likely a bear."), name=rival), self._claim())
        if self.is_bear and (guru := first(s for s in self.strangers if s in self.namers)) is not None:
            text = _("%(name)s has exposed you. Bluff: tap “Say…”, then “Claim Guru”, and name them as the bear.")
            return self.say(text, name=guru)
        return None

    def _claim(self) -> SafeString:
        return sentence(_("Tap “Say…”, then “Claim %(role)s”."), role=role_name(self.role))

    def _answer_to_give(self) -> SafeString | None:
        stances = {s.seat: s.kind for s in self.today if s.target == self.me and s.kind in (*ATTACKS, Saying.DEFEND)}
        accuser = first(seat for seat, kind in stances.items() if kind in ATTACKS)
        if accuser is None or self.said_now - {Saying.ACCUSE}:
            return None
        return self.say(_("%(name)s accuses you. Answer it: tap “Say…”, Defend, then your own name."), name=accuser)

    def _scapegoat(self, humans: Sequence[int]) -> tuple[int, SafeString]:
        """For a bear: a human to blame, and why."""
        suspect = self.most_suspect([seat for seat in humans if self.doubter_of(seat) is not None] or humans)
        if (doubter := self.doubter_of(suspect)) is not None:
            text = _("%(name)s is human, but has been accused by %(doubter)s.")
            return suspect, self.say(text, name=suspect, doubter=doubter)
        return suspect, self.say(_("Pretend to hunt bears, as a human would."))

    def _lie_of(self, seat: int) -> SafeString | None:
        """For a human: what this seat claimed that the learner's own card disproves."""
        if seat in self.namers:
            return self.say(_("%(name)s claimed to know that you are a bear, which is a lie."), name=seat)
        if seat in self.impostors:
            return self.say(_("%(name)s claimed your role, which is a lie."), name=seat)
        return None

    def _case(self, among: Sequence[int]) -> tuple[int, SafeString] | None:
        """For a human: the best case that the record makes against one of these seats, if it makes any."""
        suspect = self.most_suspect([seat for seat in among if seat in self.liars] or among)
        if suspect in self.trusted:
            return None
        fact = self._lie_of(suspect) or self._evidence_against(suspect)
        return (suspect, fact) if fact else None

    def _evidence_against(self, suspect: int) -> SafeString | None:
        named = self.gurus.get(suspect)
        if (victim := first(day.killed for day in self.view.days if day.killed in (named or ()))) is not None:
            text = _("%(name)s claimed to know that %(victim)s was a bear, but only humans are killed.")
            return self.say(text, name=suspect, victim=victim)
        gurus = [guru for guru in self.believable_gurus if guru != suspect]
        if named is not None and gurus:
            text = _("%(name)s and %(rival)s both claimed to be the Guru, and there is only one.")
            return self.say(text, name=suspect, rival=gurus[0])
        if (guru := first(seat for seat in gurus if suspect in self.gurus[seat])) is not None:
            text = _("%(guru)s claimed to be the Guru and named %(name)s. It is your best lead.")
            return self.say(text, guru=guru, name=suspect)
        if self.view.day > 1 and self.stands_out(suspect) and self.view.mix.secret_ballots:
            return self.say(_("My best guess is %(name)s."), name=suspect)
        if self.view.day > 1 and self.stands_out(suspect):
            return self.say(_("My best guess is %(name)s. “Record” shows who voted for whom."), name=suspect)
        return None

    def _news(self) -> SafeString:
        if self.view.day == 1:
            return self.say(_("Nobody knows much on day 1. Accuse someone, and see who defends them."))
        if (killed := self.view.days[-2].killed) is not None:
            text = _("%(name)s was killed, so was human. Accuse whom you doubt most.")
            if any(voters_against(day, killed).intersection(self.others) for day in self.view.days):
                text = _("%(name)s was killed, so was human. Look in “Record” for who voted against them, and accuse.")
            return self.say(text, name=killed)
        protected = self.own.night_targets[-1] if self.role == HEALER else None
        if protected is not None and protected != self.me:
            text = _("Nobody died while you protected %(name)s, who is probably human. Accuse someone else.")
            return self.say(text, name=protected)
        if counts_at_dawn(self.view.mix):
            return self.say(_("Nobody died, and nobody is told why. Accuse whom you doubt."))
        if not self.view.mix.healer:
            return self.say(_("Nobody died, so the bears held back. Accuse whom you doubt."))
        return self.say(_("Nobody died: the Healer saved someone, or the bears held back. Accuse whom you doubt."))

    def ballot(self) -> SafeString:
        poll = self.view.poll
        assert poll is not None
        if any(ballot.seat == self.me for ballot in poll.ballots):
            if self.view.mix.secret_ballots:
                return self.say(_("Ballots are secret. You will see the count when the vote closes."))
            return self.say(_("Watch the other ballots, and note who backs whom."))
        options = [seat for seat in poll.candidates or self.others if seat != self.me]
        if self.me in poll.candidates and len(options) == 1:
            return self.say(_("It is you or %(name)s. Vote for them, and say why."), name=options[0])
        humans = [seat for seat in options if seat in self.strangers]
        crowd = first(seat for seat, votes in poll.tally if seat in humans and seat not in self.trusted and votes > 1)
        if self.helps_bears and not humans:
            return self.say(_("Only bears can be chosen. Vote for one without a fuss, and look human for it."))
        if self.helps_bears and crowd is not None:
            return self.say(_("Join the vote for %(name)s, a human. In a crowd you stand out least."), name=crowd)
        if self.role == GURU and (bear := first(seat for seat in options if seat in self.known)) is not None:
            return self.say(_("Vote for %(name)s, the bear that you know, and note who votes elsewhere."), name=bear)
        if case := self._scapegoat(humans) if self.helps_bears else self._case(options):
            suspect, fact = case
            return joined(fact, self.say(_("Vote for %(name)s."), name=suspect))
        if crowd is not None:
            text = _("Nothing is sure yet. Join the vote for %(name)s: scattered ballots let the bears decide.")
            return self.say(text, name=crowd)
        return self.say(_("Nothing is sure yet. Vote for whom you doubt most."))

    def final_words(self) -> SafeString:
        poll = self.view.poll
        assert poll is not None and poll.accused is not None
        accused = poll.accused
        if accused == self.me:
            return self._plea()
        if self.helps_bears and accused in self.known:
            if not self.is_bear:
                return self.say(_("%(name)s is a bear. Move your vote, if that could save them."), name=accused)
            return self.say(_("%(name)s is a bear too. A rescue that fails would expose you."), name=accused)
        if self.helps_bears:
            return self.say(_("%(name)s is human, so this suits you. Let them speak."), name=accused)
        if accused in self.trusted:
            return self.say(_("You know that %(name)s is human. Put your vote elsewhere."), name=accused)
        if accused in self.known:
            fact: SafeString | None = self.say(_("%(name)s is a bear, whatever they say now."), name=accused)
        else:
            fact = self._lie_of(accused)
        if fact:
            has_my_vote = any((ballot.seat, ballot.target) == (self.me, accused) for ballot in poll.ballots)
            return joined(fact, self.say(_("Leave your vote on them.") if has_my_vote else _("Put your vote on them.")))
        if accused in self.heard.claimed and accused not in self.liars:
            text = _("%(name)s claims a role, as cornered bears do too. Spare them only if you believe it.")
            return self.say(text, name=accused)
        return self.say(_("Hear %(name)s out. You may still change your vote."), name=accused)

    def _plea(self) -> SafeString:
        if self.said_now:
            return self.say(_("Give the others a moment to change their votes."))
        if self.role == GURU and not self.has_claimed:
            return self.say(
                _("This is your last chance. Tap “Say…”, then “Claim Guru” and name %(name)s."), name=self.bear_to_name
            )
        if ROLES[self.role].claim and not self.helps_bears and not self.has_claimed:
            return joined(self.say(_("This is the time to show yourself.")), self._claim())
        if self.helps_bears and self.view.mix.healer and not self.has_claimed:
            return self.say(_("You have nothing to lose. Bluff: tap “Say…”, then “Claim Healer”."))
        return self.say(_("Votes can still change. Defend yourself, and accuse whom you suspect."))

    def bears_step(self) -> SafeString:
        if not self.is_bear:
            return self.say(_("The bears are choosing. Whoever dies tonight was human."))
        if self.own.tap:
            return self.say(_("You have chosen. The morning will show what came of it."))
        if (healer := first(seat for seat in self.strangers if seat in self.healers)) is not None:
            return self.say(_("Attack %(name)s, who claimed to be the Healer and so may undo your kills."), name=healer)
        if spared := [seat for seat in self.strangers if not self.was_attacked_today(seat)]:
            text = _("Attack %(name)s. With no accusation or vote against them today, they will be hard to vote out.")
            return self.say(text, name=self.least_suspect(spared))
        return self.say(_("Attack a human, such as %(name)s."), name=self.least_suspect(self.strangers))

    def healers_step(self) -> SafeString:
        if not self.own.move and (self.view.called != (HEALER,) or self.view.mix.roles_shown):
            return self.say(_("Those with a night move are making it. You have none."))
        if not self.own.move:
            return self.say(_("The Healer is called even when out, so that nobody can tell."))
        if self.role != HEALER:
            return self.say(_("You have chosen.") if self.own.tap else _(night_words(self.role).tip))
        if self.own.tap:
            return self.say(_("You will not be told if it worked, but a morning with no victim is a good sign."))
        believed = [guru for guru in self.believable_gurus if guru in self.others and guru not in self.heard.cards]
        if believed and self.me not in self.healers:
            text = _("Protect %(name)s. Whoever claims to be the Guru may draw the attack.")
            return self.say(text, name=self.least_suspect(believed))
        return self.say(_(night_words(HEALER).tip))
