"""A lesson's one line of advice. It reads the learner's own card and the public record, and never `view.secrets`."""

from collections.abc import Iterable, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.bots.bear_game import beliefs
from games.presenters.bear_game.words import Seats, about, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import ATTACKS, Phase, Role, Saying, tally
from games.rules.bear_game.view import View

TELLING = 1.25  # how far above the average a suspicion must be for the advice to name a player


def advise(view: View, seats: Seats) -> SafeString:
    coach = _Coach(view, seats)
    if view.viewer not in view.living:
        return coach.say(_("You are out, but you still win if your side does. Watch on, or skip to the result."))
    steps = {
        Phase.CHOOSING: coach.choosing,
        Phase.DISCUSSION: coach.discussion,
        Phase.VOTE: coach.ballot,
        Phase.RUNOFF: coach.ballot,
        Phase.FINAL_WORDS: coach.final_words,
        Phase.BEARS: coach.bears_step,
        Phase.HEALER: coach.healers_step,
    }
    return steps[view.phase]()


def _first(seats: Iterable[int]) -> int | None:
    return next(iter(seats), None)


class _Coach:
    def __init__(self, view: View, seats: Seats) -> None:
        assert view.own is not None
        self.view, self.seats, self.me, self.own = view, seats, view.viewer, view.own
        self.role = view.own.role
        self.others = [seat for seat in view.living if seat != self.me]
        self.known = [seat for seat in self.others if seat in view.own.known_bears]
        self.strangers = [seat for seat in self.others if seat not in self.known]
        self.gurus = beliefs.claims(view.days, Saying.CLAIM_GURU)
        self.healers = beliefs.claims(view.days, Saying.CLAIM_HEALER)
        self.other_gurus = [seat for seat in self.strangers if seat in self.gurus]
        self.today = view.days[-1].statements if view.days else ()
        self.said_now = {said.kind for said in self.today if said.seat == self.me and said.step == view.step}

    def say(self, translated: str, **who: int) -> SafeString:
        return about(translated, self.seats, **who)

    def suspicion(self) -> list[float]:
        """How the public record makes each seat look. Ballots that can still change are left out."""
        days = self.view.days
        if self.view.poll:
            days = (*days[:-1], replace(days[-1], polls=days[-1].polls[:-1]))
        return beliefs.suspicion(self.view.mix, days, self.me, True)

    def suspect(self, among: Sequence[int]) -> int:
        return max(among, key=self.suspicion().__getitem__)

    def namer_of(self, seat: int) -> int | None:
        """Another living player who named this seat as the Guru."""
        return _first(guru for guru in self.other_gurus if seat in self.gurus[guru])

    def choosing(self) -> SafeString:
        if self.role is Role.GURU:
            text = _("You are the Guru, and %(name)s is a bear. Your task is to make the others believe it.")
            return self.say(text, name=self.known[0])
        if self.role is Role.HEALER:
            return self.say(_("You are the Healer. By day you hunt bears like anyone; by night you can save a life."))
        if self.role is Role.HUMAN:
            return self.say(_("You are a human, and know nothing yet. Find the bears by how they talk and vote."))
        if not self.known:
            return self.say(_("You are the only bear. Pass for human until just one human is left."))
        text = _("You are a bear, with %(names)s. Pass for human until just one human is left.")
        return sentence(text, names=names(self.seats, self.known))

    def discussion(self) -> SafeString:
        if urgent := self._claim_to_make():
            return urgent
        accuser = _first(said.seat for said in self.today if said.kind in ATTACKS and said.target == self.me)
        if accuser is not None and not self.said_now & {Saying.DEFEND, Saying.CLAIM_GURU, Saying.CLAIM_HEALER}:
            return self.say(_("%(name)s accuses you. Answer it: tap Defend, then your own name."), name=accuser)
        if self.said_now.intersection(ATTACKS):
            return self.say(_("You have had your say. See who agrees and who objects, then tap “Ready to vote”."))
        if self.role is Role.BEAR:
            text = _("Hunt bears aloud, as a human would. Accuse %(name)s, who is easiest to doubt.")
            return self.say(text, name=self.suspect(self.strangers))
        if self.known:
            text = _("Accuse %(name)s, without saying how you know. The bears attack a Guru who shows too early.")
            if self.me in self.gurus:
                text = _("%(name)s is still here. Accuse them again, and note who defends them.")
            return self.say(text, name=self.known[0])
        return self._evidence(self.others) or self._news()

    def _claim_to_make(self) -> SafeString | None:
        if self.me in self.gurus or self.me in self.healers:
            return None
        if self.role is Role.GURU:
            bear = (*self.known, *self.own.known_bears)[0]
            if (rival := _first(seat for seat in self.others if seat in self.gurus)) is not None:
                text = _("%(rival)s is posing as you. Tap “Claim Guru” and name %(name)s, or the lie will stand.")
                return self.say(text, rival=rival, name=bear)
            if self.known and self.view.day > 1:
                text = _("What you know could die with you tonight. Tap “Claim Guru” and name %(name)s.")
                return self.say(text, name=bear)
        if self.role is Role.HEALER and (rival := _first(s for s in self.others if s in self.healers)) is not None:
            return self.say(_("%(name)s is posing as you, so is likely a bear. Tap “Claim Healer”."), name=rival)
        if self.role is Role.BEAR and (guru := self.namer_of(self.me)) is not None:
            text = _("%(name)s has exposed you. Bluff: tap “Claim Guru”, and name them as the bear.")
            return self.say(text, name=guru)
        return None

    def _evidence(self, among: Sequence[int]) -> SafeString | None:
        """The best case that the record makes against one of these seats, if it makes any."""
        suspicion = self.suspicion()
        suspect = max(among, key=suspicion.__getitem__)
        if self.me in self.gurus.get(suspect, ()):
            return self.say(_("%(name)s claimed to know that you are a bear. That lie gives them away."), name=suspect)
        if suspect in {Role.GURU: self.gurus, Role.HEALER: self.healers}.get(self.role, ()):
            return self.say(_("%(name)s claimed your role. That lie gives them away."), name=suspect)
        if len(self.gurus) > 1 and suspect in self.gurus:
            text = _("There is only one Guru, so someone is lying. The record fits %(name)s's claim worst.")
            return self.say(text, name=suspect)
        guru = _first(seat for seat, named in self.gurus.items() if suspect in named and seat != self.me)
        if guru is not None:
            text = _("%(guru)s claimed to be the Guru and named %(name)s. It is your best lead.")
            return self.say(text, guru=guru, name=suspect)
        average = sum(suspicion[seat] for seat in self.others) / len(self.others)
        if self.view.day > 1 and suspicion[suspect] > TELLING * average:
            text = _("The talk and the votes so far point most at %(name)s. “Record” shows who voted for whom.")
            return self.say(text, name=suspect)
        return None

    def _news(self) -> SafeString:
        if self.view.day == 1:
            return self.say(_("Nobody knows much on day 1. Accuse someone, and see who defends them."))
        if (killed := self.view.days[-2].killed) is not None:
            text = _("%(name)s was killed, so was human. Look in “Record” for who voted against them, and accuse.")
            return self.say(text, name=killed)
        protected = self.own.night_targets[-1] if self.role is Role.HEALER else None
        if protected is not None and protected != self.me:
            text = _("Nobody died while you protected %(name)s, who is probably human. Accuse someone else.")
            return self.say(text, name=protected)
        return self.say(_("Nobody died: the Healer saved someone, or the bears held back. Accuse whom you doubt."))

    def ballot(self) -> SafeString:
        poll = self.view.poll
        assert poll is not None
        if any(ballot.seat == self.me for ballot in poll.ballots):
            return self.say(_("Watch the other ballots. Bears seldom vote for each other."))
        options = [seat for seat in poll.candidates or self.others if seat != self.me]
        if self.me in poll.candidates and len(options) == 1:
            return self.say(_("It is you or %(name)s. Vote for them, and say why."), name=options[0])
        if self.role is Role.BEAR:
            humans = [seat for seat in options if seat in self.strangers]
            if not humans:
                return self.say(_("Only bears can be chosen. Vote for one without a fuss, and look human for it."))
            if (leader := _first(seat for seat, _votes in tally(poll.ballots) if seat in humans)) is not None:
                return self.say(_("Join the vote for %(name)s, a human. In a crowd you stand out least."), name=leader)
            return self.say(_("Vote for %(name)s, the human who is easiest to doubt."), name=self.suspect(humans))
        if (bear := _first(seat for seat in options if seat in self.known)) is not None:
            return self.say(_("Vote for %(name)s, the bear that you know, and note who votes elsewhere."), name=bear)
        return self._evidence(options) or self.say(
            _("Nothing is sure yet. Join others in a vote: scattered ballots let the bears decide.")
        )

    def final_words(self) -> SafeString:
        assert self.view.poll is not None and self.view.poll.accused is not None
        accused = self.view.poll.accused
        if accused == self.me:
            return self._plea()
        if accused in self.known and self.role is Role.BEAR:
            return self.say(_("%(name)s is about to go. A rescue that fails would expose you too."), name=accused)
        if accused in self.known:
            return self.say(_("%(name)s is a bear, whatever they say now. Put your vote on them."), name=accused)
        if self.role is Role.BEAR:
            return self.say(_("%(name)s is human, so this suits you. Keep quiet and go on."), name=accused)
        if accused in self.gurus or accused in self.healers:
            text = _("%(name)s claims a role, as cornered bears do too. Spare them only if you believe it.")
            return self.say(text, name=accused)
        return self.say(_("Hear %(name)s out. Change your vote if they convince you, then go on."), name=accused)

    def _plea(self) -> SafeString:
        if self.said_now:
            return self.say(_("Give the others a moment to change their votes, then go on."))
        has_claimed = self.me in self.gurus or self.me in self.healers
        if self.role is Role.GURU and not has_claimed:
            text = _("This is your last chance. Tap “Claim Guru” and name %(name)s.")
            return self.say(text, name=(*self.known, *self.own.known_bears)[0])
        if self.role is Role.HEALER and not has_claimed:
            return self.say(_("This is the time to show yourself. Tap “Claim Healer”."))
        if self.role is Role.BEAR and self.view.mix.healer and not has_claimed:
            return self.say(_("You have nothing to lose. Bluff: tap “Claim Healer”."))
        return self.say(_("Votes can still change. Defend yourself, and accuse whom you suspect."))

    def bears_step(self) -> SafeString:
        if self.role is not Role.BEAR:
            return self.say(_("The bears are choosing. Whoever dies was human, so remember whom they suspected."))
        if self.own.tap:
            return self.say(_("A Healer may still save your victim. Go on, and find out in the morning."))
        if (healer := _first(seat for seat in self.strangers if seat in self.healers)) is not None:
            return self.say(_("%(name)s claimed to be the Healer, and can undo your kills. Try them."), name=healer)
        victim = min(self.strangers, key=self.suspicion().__getitem__)
        return self.say(_("Attack %(name)s. The table trusts them, so would never vote them out."), name=victim)

    def healers_step(self) -> SafeString:
        if self.role is not Role.HEALER:
            return self.say(_("The Healer is called even when out, so that nobody can tell. Go on to the morning."))
        if self.own.tap:
            return self.say(_("You will not be told if it worked, but a morning with no victim is a good sign."))
        believed = [guru for guru in self.other_gurus if self.me not in self.gurus[guru]]
        if believed and self.me not in self.healers:
            guru = min(believed, key=self.suspicion().__getitem__)
            return self.say(_("Protect %(name)s. The bears go after whoever claims to be the Guru."), name=guru)
        return self.say(_("Protect yourself. While you live, you can save someone on another night."))
