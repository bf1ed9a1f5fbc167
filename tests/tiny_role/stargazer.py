"""A whole role that the shared code has never seen: its rules, its words and a bot's habits."""

from games.bots.bear_game.habits import Honest
from games.presenters.bear_game.role_words import NightWords, RoleWords
from games.rules.bear_game.role import PACK, Claim, NightRole, role_of

FUR, NO_FUR, CLOUDS = "fur", "no_fur", "clouds"


class Stargazer(NightRole):
    key = "stargazer"
    title = "Stargazer"
    not_cast = "Choose who is the Stargazer."
    claim = Claim(names_a_seat=True, findings=(FUR, NO_FUR))
    move = "gaze"
    event = "gazed"
    place = PACK + 30
    bad_target = "Read someone else's stars."
    finding_if_kept_in = CLOUDS

    def resolve(self, dawn, seat, target):
        dawn.findings[seat] = FUR if role_of(dawn.state, target).is_bear else NO_FUR


class StargazerWords(RoleWords):
    phrase = "the Stargazer"
    goal = "Each night, read one player's stars."
    pitch = "Reads one player's stars each night."
    claim_prompt = "Whose stars did you read?"
    reports = {
        None: "I read the stars of %(name)s.",
        FUR: "The stars say that %(name)s has fur.",
        NO_FUR: "The stars say that %(name)s has no fur.",
    }
    finding_labels = {FUR: "They have fur", NO_FUR: "They have no fur"}
    day_tip = "Tell the others what the stars said."
    night = NightWords(
        question="Whose stars do you read?",
        question_about="Whose stars does %(name)s read?",
        waiting="%(name)s gazes",
        does="The Stargazer reads the stars of %(name)s.",
        does_nothing="The Stargazer reads no stars.",
        did="The Stargazer read the stars of %(name)s.",
        last="You last read the stars of %(name)s.",
        tip="Read the stars of whom you doubt.",
        findings={
            FUR: ("%(name)s has fur.", "The Stargazer saw fur on %(name)s.", "Show your claws."),
            NO_FUR: ("%(name)s has no fur.", "The Stargazer saw no fur on %(name)s.", "Show your palm."),
            CLOUDS: ("Clouds hid the stars of %(name)s.", "Clouds hid %(name)s from the Stargazer.", "Look up."),
        },
        signs="Claws mean fur, and a palm means none.",
    )


class StargazerHabits(Honest):
    def night_target(self, mind):
        return next((seat for seat in mind.own.targets if seat not in mind.own.night_targets), mind.own.targets[0])
