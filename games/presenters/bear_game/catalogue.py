"""Every wording of the narration, by key. All wordings of a key state the same facts."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.scene import sentence

NARRATION = {
    "casting_began": (
        _("Gather round the fire. The narrator is choosing the roles."),
        _("Take your places. The narrator is deciding who is who."),
        _("The fire is lit, and the narrator is sorting the cards."),
    ),
    "choosing_began": (
        _("The roles are dealt. Look at your card, and keep it to yourself."),
        _("Not everyone at this fire is human. Look at your card in silence."),
        _("A card lies in front of each of you. Take a look, and keep a straight face."),
    ),
    "choosing_began.over_days": (
        _("The roles are dealt. Look at your card when you come, and keep it to yourself."),
        _("Not everyone at this fire is human. Your card will wait for you."),
    ),
    "day_began.over_days": (
        _("Day %(day)d. Talk and vote until dusk: who is a bear?"),
        _("Day %(day)d begins, and ballots are open until dusk. Whom do you trust?"),
    ),
    "last_call": (
        _("Last call before dusk. %(names)s leads, and it is time for final words. Votes can still change."),
        _("The sun is getting low, and the fingers point at %(names)s. Everyone may still talk and change their vote."),
    ),
    "last_call.tie": (
        _("Last call before dusk. %(names)s are level, and a tie goes to lot. Votes can still change."),
        _("The sun is getting low, and the vote is split between %(names)s. If it stays so, the lot decides."),
    ),
    "last_call.empty": (
        _("Last call before dusk. Nobody has voted, and with no ballots nobody is out."),
        _("The sun is getting low, and there is not a single ballot. You can vote until dusk."),
    ),
    "nobody_out.over_days": (
        _("Dusk comes with no ballots, so nobody is out today."),
        _("The day ends with nobody voted out."),
    ),
    "night_began.over_days": (
        _("Night %(night)d falls. Everyone makes one choice, and dawn comes when all have, or when time is up."),
        _("Night %(night)d. Not a word now: each of you has one choice to make before dawn."),
    ),
    "day_began": (
        _("Day %(day)d. Talk it over: who is a bear?"),
        _("Day %(day)d begins. Whom do you trust?"),
        _("Day %(day)d. Someone here has fur under their coat. Who is it?"),
        _("Day %(day)d. Speak up, before the vote is called."),
    ),
    "prompted": (
        _("It is very quiet. Does anyone suspect %(name)s?"),
        _("What about %(name)s? Does anyone have doubts?"),
        _("Take a good look at %(name)s. Human, or bear?"),
        _("Would anyone vouch for %(name)s?"),
        _("Let us turn to %(name)s. What do the rest of you think?"),
        _("Could %(name)s be hiding a pair of paws?"),
        _("Would you share a tent with %(name)s tonight?"),
        _("Suppose the vote were now. Would anyone pick %(name)s?"),
    ),
    "vote_called": (
        _("Time to vote. Who must leave the fire?"),
        _("Enough talk. Cast your votes."),
        _("The sun is getting low. Vote for the one you trust least."),
    ),
    "vote_called.named": (
        _("Time to vote. We have heard about %(names)s, but you may choose anyone."),
        _("The talk was of %(names)s. Now cast your votes."),
        _("Let us vote, starting with %(names)s."),
    ),
    "vote_called.again": (
        _("Nobody voted. I will ask once more: who must go?"),
        _("Not a single ballot. This is the last call for today's vote."),
        _("No hands went up. You have one more chance to vote."),
    ),
    "runoff_called": (
        _("A tie! Vote again, between %(names)s only."),
        _("%(names)s are level. A runoff will settle it."),
        _("The vote is split. Choose between %(names)s."),
    ),
    "lot_drawn": (
        _("The vote cannot separate %(names)s. The lot falls on %(name)s."),
        _("%(names)s draw straws, and %(name)s gets the short one."),
        _("Chance must choose between %(names)s. It picks %(name)s."),
    ),
    "final_words": (
        _("%(name)s, these are your final words. The rest of you may still change your votes."),
        _("The fingers point at %(name)s, who alone may speak. Votes can still change."),
        _("%(name)s is about to go. Hear the final words, and change your vote if they move you."),
    ),
    "final_words.second": (
        _("The tide has turned against %(name)s, who speaks last. After that the count stands."),
        _("Minds have changed! %(name)s has the last speech of the day."),
        _("Now %(name)s is accused. One more speech, and then the count is final."),
    ),
    "voted_out": (
        _("%(name)s is voted out, and becomes a ghost."),
        _("The vote stands. %(name)s is out, and takes the secret along."),
        _("%(name)s is out. Bear or human? The card stays face down."),
    ),
    "voted_out.shown": (
        _("%(name)s is voted out, and becomes a ghost."),
        _("The vote stands. %(name)s is out, with the card face up."),
    ),
    "aiming": (
        _("%(name)s has one dart. Will it fly, and at whom?"),
        _("Nobody move. %(name)s may take one of you along."),
    ),
    "nobody_out": (
        _("With no ballots, nobody is out today."),
        _("Still no votes. Everyone stays for the night."),
        _("The day ends with nobody voted out."),
    ),
    "night_began": (
        _("Night %(night)d falls. Everyone sleeps, and the bears wake to choose."),
        _("Night %(night)d. The fire burns low. Bears, point in silence."),
        _("Night %(night)d. Not a word now: the bears are on the prowl."),
    ),
    "healer_called": (
        _("The bears go back to sleep. Healer, whom do you protect?"),
        _("The bears have settled. Healer, wake and choose someone to guard."),
        _("Bears, rest now. Healer, it is your turn to choose."),
    ),
    "healer_called.others": (
        _("The bears go back to sleep, and the camp stirs. Now choosing: %(roles)s."),
        _("The bears have settled. Awake now: %(roles)s."),
    ),
    "morning": (
        _("Dawn breaks. %(name)s was killed in the night."),
        _("Morning comes, with paw prints by one tent. %(name)s was killed."),
        _("The sun rises on an empty seat. The bears killed %(name)s."),
    ),
    # A save and a night without an attack share these, so none of them may hint at either.
    "morning.quiet": (
        _("Dawn breaks. Nobody was killed."),
        _("Morning comes, and everyone wakes up. Nobody was killed."),
        _("The sun rises, and nobody was killed in the night."),
    ),
    "status_report": (
        _("Status report: %(bears)s and %(humans)s are alive."),
        _("Time to count heads. Around the fire sit %(bears)s and %(humans)s."),
        _("Here is how things stand: %(bears)s and %(humans)s remain."),
    ),
    "draw_warning": (
        _("Two days and nights with nobody out. One more, and the game is a draw."),
        _("A warning: if nobody is out by tomorrow morning, the game ends in a draw."),
        _("Unless someone goes today or tonight, this game is a draw."),
    ),
    "extended": (
        _("The narrator adds %(seconds)d seconds."),
        _("You have %(seconds)d seconds more."),
    ),
    "site_took_over": (
        _("The narrator has left. The site narrates from here on."),
        _("The site takes over from the narrator, and timers now run."),
    ),
    "game_over.humans": (
        _("No bear is left. The humans win!"),
        _("The last bear lumbers off into the trees. The humans win!"),
        _("The camp is safe at last. The humans win!"),
    ),
    "game_over.bears": (
        _("Only one human is left. The bears win!"),
        _("The last human looks around, and sees only fur. The bears win!"),
        _("The camp belongs to the forest now. The bears win!"),
    ),
    "game_over.bears.alone": (
        _("No human is left. The bears win!"),
        _("Only fur is left around the fire. The bears win!"),
    ),
    "game_over.draw": (
        _("Three days and nights with nobody out. The game is a draw."),
        _("Bears and humans have kept the peace for three days. It is a draw."),
    ),
}

# What a player says with one tap. Bots have more in `voices`.
SAYINGS = {
    "accuse": (
        _("I think %(name)s is a bear."),
        _("I suspect %(name)s."),
        _("%(name)s smells of bear to me."),
    ),
    "defend": (
        _("I trust %(name)s."),
        _("%(name)s is no bear."),
        _("Leave %(name)s alone."),
    ),
    "defend.self": (_("I am no bear!"), _("You have the wrong one. I am human."), _("It is not me, I promise.")),
    "claim_guru": (
        _("I am the Guru, and %(name)s is a bear."),
        _("I am the Guru. I was shown that %(name)s is a bear."),
    ),
    "claim_guru.bare": (_("I am the Guru."), _("You should know that I am the Guru.")),
    "claim_healer": (_("I am the Healer."), _("You should know that I am the Healer.")),
    "claim_healer.self": (_("I am the Healer, and I protected myself."), _("I am the Healer. I guarded myself.")),
    "claim_healer.other": (
        _("I am the Healer, and I protected %(name)s."),
        _("I am the Healer. I guarded %(name)s."),
    ),
    "claim": (
        _("I am %(role)s."),
        _("You should know that I am %(role)s."),
        _("Time to say it: I am %(role)s."),
        _("Listen, everyone. I am %(role)s."),
    ),
    "opinion.accuse": (
        _("I have my doubts about %(name)s."),
        _("%(name)s? I do not trust them."),
        _("Since you ask: %(name)s looks like a bear to me."),
    ),
    "opinion.defend": (
        _("I have nothing against %(name)s."),
        _("%(name)s? Human, I think."),
        _("Since you ask: %(name)s does not worry me."),
    ),
    "ballot": (_("On day %(day)d I voted for %(name)s."), _("My ballot on day %(day)d went to %(name)s.")),
    "ballot.none": (_("I have no ballot to tell you of."), _("The record has no such ballot of mine.")),
    "ballot.secret": (_("Ballots are secret at this table."), _("That stays between me and the ballot box.")),
    "unclear": (
        _("I did not follow that. Ask me whom I suspect, or what I think of someone."),
        _("Sorry, you have lost me. Try asking why, or whom I voted for."),
        _("I did not understand. “Say…” has questions that I can answer."),
    ),
    "ask.opinion": (_("%(name)s, what do you think of %(about)s?"), _("Do you trust %(about)s, %(name)s?")),
    "ask.why.about": (
        _("%(name)s, why do you say that of %(about)s?"),
        _("%(name)s, what are your reasons about %(about)s?"),
    ),
    "ask.ballot": (_("Whom did you vote for, %(name)s?"), _("%(name)s, who got your vote?")),
    "ask.yesterday": (_("Whom did you vote for yesterday, %(name)s?"), _("%(name)s, who got your vote yesterday?")),
    "ask.unclear": (
        _("A question for %(name)s that a bot cannot follow."),
        _("A question for %(name)s, in words that a bot does not know."),
    ),
    "ask.why": (_("Why, %(name)s?"), _("%(name)s, what are your reasons?")),
    "ask.suspect": (_("Whom do you suspect, %(name)s?"), _("%(name)s, who do you say is a bear?")),
    "ask.role": (_("What are you, %(name)s?"), _("%(name)s, what is your role?")),
    "vote": (_("I vote for %(name)s."), _("My vote goes to %(name)s.")),
    "vote.changed": (_("I change my vote to %(name)s."), _("On second thoughts, I vote for %(name)s.")),
    "reason.hunch": (_("It is just a hunch."), _("Call it a feeling."), _("I cannot say why.")),
    "reason.quiet": (_("They have been too quiet."), _("We have hardly heard from them.")),
    "reason.accused_me": (_("They came after me, and I am no bear."), _("Only a bear would pick on me.")),
    "reason.false_claim": (_("I do not believe their claim."), _("Their story does not add up.")),
    "reason.save_myself": (_("I do not want to be the one to go."), _("Better them than me.")),
    "reason.i_know": (_("I was shown that they are a bear."), _("I know it for a fact.")),
    "reason.named_by": (_("%(name)s says so as the Guru."), _("I believe that %(name)s is the Guru.")),
    "reason.sided_with": (_("They sided with %(name)s."), _("They spoke up for %(name)s.")),
    "reason.went_after": (_("They went after %(name)s."), _("Remember how they turned on %(name)s.")),
    "reason.agree_with": (_("I agree with %(name)s."), _("%(name)s has a point.")),
    "reason.reported_by": (_("Remember what %(name)s told us of the night."), _("I believe the report by %(name)s.")),
    "reason.my_report": (_("You heard what I told you of the night."), _("My own report points at them.")),
    "reason.sparing": (
        _("I believe the claim by %(name)s, so someone else must go."),
        _("I will not risk losing %(name)s after that claim."),
    ),
    "reason.victim_suspected": (
        _("%(name)s suspected them, and was killed."),
        _("%(name)s went after them, and did not see the morning."),
    ),
}

WORDINGS: dict[str, tuple[str, ...]] = {**NARRATION, **SAYINGS}


def wording(key: str, variant: int, **parts: object) -> SafeString:
    choices = WORDINGS[key]
    return sentence(gettext(choices[variant % len(choices)]), **parts)
