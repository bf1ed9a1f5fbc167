"""The Bear Game at a family table."""

from django.utils.translation import gettext_noop as _

from config.gentle import ngettext_noop
from config.patches.wordings import Rewording

WORDS: Rewording = {
    # Awards, settings and odds
    "Saved %(saves)d life as the Healer.": ngettext_noop(
        "Kept %(saves)d player safe as the Healer.", "Kept %(saves)d players safe as the Healer."
    ),
    "Lifesaver": _("Guardian"),
    "A living Guru learns one more bear in the third night.": _(
        "A Guru who is still in learns one more bear in the third night."
    ),
    "For choosing a victim at night.": _("For choosing whom to carry off at night."),
    (
        "Assumes that everyone votes, kills and heals at random, so humans who reason will do better, and that days "
        "use three quarters of their time."
    ): _(
        "Assumes that everyone votes, carries off and heals at random, so humans who reason will do better, and that "
        "days use three quarters of their time."
    ),
    # The narrator and the log
    "Dawn breaks. %(name)s was killed in the night.": _("Dawn breaks. %(name)s was carried off in the night."),
    "Morning comes, with paw prints by one tent. %(name)s was killed.": _(
        "Morning comes, with paw prints by one tent. %(name)s was carried off."
    ),
    "The sun rises on an empty seat. The bears killed %(name)s.": _(
        "The sun rises on an empty seat. The bears carried off %(name)s."
    ),
    "Dawn breaks. Nobody was killed.": _("Dawn breaks. Nobody was carried off."),
    "Morning comes, and everyone wakes up. Nobody was killed.": _(
        "Morning comes, and everyone wakes up. Nobody was carried off."
    ),
    "The sun rises, and nobody was killed in the night.": _("The sun rises, and nobody was carried off in the night."),
    "Status report: %(bears)s and %(humans)s are alive.": _("Status report: %(bears)s and %(humans)s are still in."),
    "%(bear)s wants to kill nobody.": _("%(bear)s wants to carry off nobody."),
    "The bears attack nobody.": _("The bears go for nobody."),
    "The bears attack %(name)s.": _("The bears go for %(name)s."),
    "The Guru learns that there is no other living bear to show.": _(
        "The Guru learns that there is no other bear left to show."
    ),
    "Still alive: %(bears)s and %(humans)s.": _("Still in: %(bears)s and %(humans)s."),
    "Nobody was killed in the night.": _("Nobody was carried off in the night."),
    "%(name)s was killed in the night.": _("%(name)s was carried off in the night."),
    # The stage, the panel and the cards
    "Kill nobody": _("Carry off nobody"),
    "Bears are hiding among you. Each day you vote one player out; each night they kill.": _(
        "Bears are hiding among you. Each day you vote one player out; each night they carry someone off."
    ),
    "Everyone, look at your card: the third night shows a living Guru more.": _(
        "Everyone, look at your card: the third night shows the Guru more, if still in."
    ),
    "Bears pick a victim, and peek at their card to see the others point. The rest name a hunch.": _(
        "Bears pick someone to carry off, and peek at their card to see the others point. The rest name a hunch."
    ),
    "Whom do the bears attack?": _("Whom do the bears go for?"),
    "If you are voted out or killed, whom does your dart take along?": _(
        "If you are voted out or carried off, whom does your dart take along?"
    ),
    "attacked": _("chosen by the bears"),
    "Pass for human by day, and pick a victim by night. You win when only one human is left.": _(
        "Pass for human by day, and carry someone off by night. You win when only one human is left."
    ),
    "Knows the other bears. Together they may kill one human each night.": _(
        "Knows the other bears. Together they may carry off one human each night."
    ),
    "The third night found no other living bear that you can be shown.": _(
        "The third night found no other bear left that you can be shown."
    ),
    "The third night showed you that there is no other living bear.": _(
        "The third night showed you that there is no other bear left."
    ),
    "A human who shields one living player from the bears each night.": _(
        "A human who shields one player who is still in from the bears each night."
    ),
    "You are human, but you win if the bears win. They do not know you, so they may eat you.": _(
        "You are human, but you win if the bears win. They do not know you, so they may carry you off."
    ),
    "If you are voted out or killed, your dart can take one player along. Try to hit a bear.": _(
        "If you are voted out or carried off, your dart can take one player along. Try to hit a bear."
    ),
    "When voted out or killed, may send a dart at one player, who is out too.": _(
        "When voted out or carried off, may send a dart at one player, who is out too."
    ),
    "Silence. The bears pick a victim.": _("Silence. The bears pick someone to carry off."),
    "Choose a living bear whom the Guru does not know.": _(
        "Choose a bear who is still in, and whom the Guru does not know."
    ),
    "The living cannot hear you.": _("Those who are still in cannot hear you."),
    # What bots say
    "%(name)s suspected them, and was killed.": _("%(name)s suspected them, and was carried off."),
    "%(name)s went after them, and did not see the morning.": _(
        "%(name)s went after them, and was gone in the morning."
    ),
    "My own neck is on the line.": _("I could be the one to go."),
    "I have to save my skin.": _("I have to look after myself."),
    "They attacked %(name)s, whom I trust.": _("They turned on %(name)s, whom I trust."),
    "%(name)s was on their trail, and is dead.": _("%(name)s was on their trail, and was carried off."),
    "Who wanted %(name)s silenced?": _("Who wanted %(name)s out of the game?"),
    "Remember whom %(name)s pointed at before dying.": _("Remember whom %(name)s pointed at before being carried off."),
    # Advice
    "The bears are choosing. Whoever they kill is human.": _(
        "The bears are choosing. Whoever they carry off is human."
    ),
    "%(name)s named %(victim)s as a bear, but bears kill only humans.": _(
        "%(name)s named %(victim)s as a bear, but bears carry off only humans."
    ),
    "Attack %(name)s. With no accusation or vote against them today, they will be hard to vote out.": _(
        "Go for %(name)s. With no accusation or vote against them today, they will be hard to vote out."
    ),
    "Attack a human, such as %(name)s.": _("Go for a human, such as %(name)s."),
    "Nobody died while %(name)s had your honey.": _("Nobody was carried off while %(name)s had your honey."),
    "%(name)s had your honey, so someone else killed %(victim)s. Accuse whom you doubt most.": _(
        "%(name)s had your honey, so someone else carried off %(victim)s. Accuse whom you doubt most."
    ),
    "Keep your role quiet until your honey seems to have stopped a kill.": _(
        "Keep your role quiet until your honey seems to have stopped the bears."
    ),
    "Attack %(name)s, who claimed to be the Beekeeper and so may keep a bear in.": _(
        "Go for %(name)s, who claimed to be the Beekeeper and so may keep a bear in."
    ),
    "Attack %(name)s, the Elder, whose vote counts twice and whom no Healer can save.": _(
        "Go for %(name)s, the Elder, whose vote counts twice and whom no Healer can save."
    ),
    "What you know could die with you tonight.": _("The bears could carry you off tonight, along with what you know."),
    "Accuse %(name)s, without saying how you know. The bears attack a Guru who shows too early.": _(
        "Accuse %(name)s, without saying how you know. The bears go for a Guru who shows too early."
    ),
    "You are the Healer. By day you hunt bears; by night you can save a life.": _(
        "You are the Healer. By day you hunt bears; by night you can keep someone safe."
    ),
    "Nobody died while you protected %(name)s, who is probably human. Accuse someone else.": _(
        "Nobody was carried off while you protected %(name)s, who is probably human. Accuse someone else."
    ),
    "You will not be told if it worked, but a morning with no victim is a good sign.": _(
        "You will not be told if it worked, but a morning with nobody carried off is a good sign."
    ),
    "Protect %(name)s. Whoever claims to be the Guru may draw the attack.": _(
        "Protect %(name)s. Whoever claims to be the Guru may draw the bears."
    ),
    "Attack %(name)s, who claimed to be the Healer and so may undo your kills.": _(
        "Go for %(name)s, who claimed to be the Healer and so may stop you carrying anyone off."
    ),
    "Protect yourself. While you live, you can save someone on another night.": _(
        "Protect yourself. While you are still in, you can save someone on another night."
    ),
    "You are the Ranger. If you are voted out or killed, you may take someone along.": _(
        "You are the Ranger. If you are voted out or carried off, you may take someone along."
    ),
    "Attack %(name)s, who claimed to be the Tracker and so may follow a bear.": _(
        "Go for %(name)s, who claimed to be the Tracker and so may follow a bear."
    ),
    "%(name)s was killed, so was human. Accuse whom you doubt most.": _(
        "%(name)s was carried off, so was human. Accuse whom you doubt most."
    ),
    "%(name)s was killed, so was human. Look in “Record” for who voted against them, and accuse.": _(
        "%(name)s was carried off, so was human. Look in “Record” for who voted against them, and accuse."
    ),
    "Nobody died, and nobody is told why. Accuse whom you doubt.": _(
        "Nobody was carried off, and nobody is told why. Accuse whom you doubt."
    ),
    "Nobody died, so the bears held back. Accuse whom you doubt.": _(
        "Nobody was carried off, so the bears held back. Accuse whom you doubt."
    ),
    "Nobody died: the Healer saved someone, or the bears held back. Accuse whom you doubt.": _(
        "Nobody was carried off: the Healer saved someone, or the bears held back. Accuse whom you doubt."
    ),
    # The result and the story
    "Killed, night %(number)d": _("Carried off, night %(number)d"),
    "The bears attacked nobody.": _("The bears went for nobody."),
    "The bears attacked %(name)s.": _("The bears went for %(name)s."),
    "%(name)s was killed.": _("%(name)s was carried off."),
    "The bears attacked %(name)s, and the Healer was there.": _(
        "The bears went for %(name)s, and the Healer was there."
    ),
    "The bears killed %(name)s.": _("The bears carried off %(name)s."),
    "The bears killed %(name)s, %(role)s.": _("The bears carried off %(name)s, %(role)s."),
    "Survived": _("Still in at the end"),
    "Killed in night %(night)s": _("Carried off in night %(night)s"),
    # The rules, which here also promise no chat
    (
        "Ghosts have their own chat. They may see every role and night move unless the host turns that off. Those who "
        "have looked talk apart, so that they spoil nobody’s guess."
    ): _("Ghosts may see every role and night move unless the host turns that off."),
    (
        "Spectators see public facts only and chat among themselves. Neither they nor a former narrator can take a "
        "seat during a game."
    ): _("Spectators see public facts only. Neither they nor a former narrator can take a seat during a game."),
    "Some of your friends are bears. Vote them out before they eat you all.": _(
        "Some of your friends are bears. Vote them out before they carry you all off."
    ),
    "Everyone around the fire says they are human. Some of them are lying, and hungry.": _(
        "Everyone around the fire says they are human. Some of them are lying, and furry."
    ),
    (
        "In silence, the bears pick a victim and the Healer guards someone. Whoever is out becomes a ghost, and their"
        " role stays secret."
    ): _(
        "In silence, the bears pick someone to carry off and the Healer guards someone. Whoever is out becomes a "
        "ghost, and their role stays secret."
    ),
    (
        "To help the humans, the Guru can start out knowing several bears, or learn another on the third night if "
        "still alive."
    ): _(
        "To help the humans, the Guru can start out knowing several bears, or learn another on the third night if "
        "still in."
    ),
    (
        "<b>Discussion.</b> The living speak freely. The narrator breaks a silence by asking about someone, and ends "
        "a long debate by calling the vote."
    ): _(
        "<b>Discussion.</b> Those who are still in speak freely. The narrator breaks a silence by asking about "
        "someone, and ends a long debate by calling the vote."
    ),
    (
        "The Healer protects one living player. It can be the Healer, and it can be the same player every night. The "
        "narrator calls this step even after the Healer is out, so it gives nothing away."
    ): _(
        "The Healer protects one player who is still in. It can be the Healer, and it can be the same player every "
        "night. The narrator calls this step even after the Healer is out, so it gives nothing away."
    ),
    (
        "At dawn the narrator says who was killed, if anyone. You cannot tell a rescue from a night when the bears "
        "held back."
    ): _(
        "At dawn the narrator says who was carried off, if anyone. You cannot tell a rescue from a night when the "
        "bears held back."
    ),
    (
        "A player who is voted off or killed stays to watch, but cannot vote or speak to the living. Their role is "
        "not announced."
    ): _(
        "A player who is voted out or carried off stays to watch, but cannot vote or speak to those who are still in."
        " Their role is not announced."
    ),
    (
        "Until they choose to see the roles, a ghost can name the bears, and so can a spectator. Each bear earns a "
        "point for every day that the guess stands. The living learn nothing of it before the end."
    ): _(
        "Until they choose to see the roles, a ghost can name the bears, and so can a spectator. Each bear earns a "
        "point for every day that the guess stands. Those who are still in learn nothing of it before the end."
    ),
    (
        "Discussion runs for %(seconds)s seconds, or until more than half of the living people are ready. Bots are "
        "not counted."
    ): _(
        "Discussion runs for %(seconds)s seconds, or until more than half of the people who are still in are ready. "
        "Bots are not counted."
    ),
    "You vote for any living player but yourself. You can move your vote, but you cannot take it back.": _(
        "You vote for anyone who is still in, except yourself. You can move your vote, but you cannot take it back."
    ),
    (
        "Bears see where the other bears point. The most popular choice is carried out, with ties drawn by lot. If no"
        " bear points, nobody dies."
    ): _(
        "Bears see where the other bears point. The most popular choice wins, with ties drawn by lot. If no bear "
        "points, nobody is carried off."
    ),
    (
        "With the third-night option, the Guru is shown a living bear they did not know, or told in private that "
        "there is none."
    ): _(
        "With the third-night option, the Guru is shown a bear who is still in and whom they did not know, or told in"
        " private that there is none."
    ),
    "The status report after nights 3, 6, 9 and so on counts the living bears and humans.": _(
        "The status report after nights 3, 6, 9 and so on counts the bears and humans who are still in."
    ),
    (
        "The Healer, the Tracker and the Beekeeper choose in one step. At dawn the honey works first, then the bears’"
        " pointing is counted, then the Healer protects, and then tracks are read. Whoever is killed has still made "
        "their move."
    ): _(
        "The Healer, the Tracker and the Beekeeper choose in one step. At dawn the honey works first, then the bears’"
        " pointing is counted, then the Healer protects, and then tracks are read. Whoever is carried off has still "
        "made their move."
    ),
    (
        "A Ranger who is voted out or killed shows their card, and has %(seconds)s seconds to send the dart or hold "
        "it. Nothing protects from it, and it flies before the end is checked. A Prankster whom it hits has not won."
    ): _(
        "A Ranger who is voted out or carried off shows their card, and has %(seconds)s seconds to send the dart or "
        "hold it. Nothing protects from it, and it flies before the end is checked. A Prankster whom it hits has not "
        "won."
    ),
}
