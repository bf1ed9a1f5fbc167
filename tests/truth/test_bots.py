"""The reasons that bots give. A bear may lie about its role and what it was shown, but not about the public facts."""

import pytest

from games.bots.bear_game import hard_bot
from games.presenters.bear_game.voices import VOICES
from games.rules.bear_game.record import Phase, Reason, Trust
from tests.rules.bear_game.table import GAME, Table
from tests.truth.games import played
from tests.truth.witness import ATTACKS, Witness, seeds_until_none


def agrees(w, ally, target):
    """Their latest ballot today is for the target. With none, they accused the target today and stand by it."""
    stance = w.latest(ally, "vote") or w.latest(ally, *ATTACKS, "defend", to=target)
    return stance is not None and stance.target == target and stance.kind != "defend"


def claims(w, seat):
    return w.did(seat, "claim_guru", "claim_healer")


# Each gets the witness, the speaker, whom they speak of, and the further seat that the reason mentions.
CHECKS = {
    "hunch": lambda w, bot, target, about: True,
    "quiet": lambda w, bot, target, about: w.day > 1 and target not in w.speakers,
    "accused_me": lambda w, bot, target, about: w.attacked_by(bot, target),
    "false_claim": lambda w, bot, target, about: claims(w, target),
    "save_myself": lambda w, bot, target, about: bot in (w.accused, *w.candidates),
    "i_know": lambda w, bot, target, about: w.did(bot, "claim_guru", to=target),
    "named_by": lambda w, bot, target, about: about != bot and w.did(about, "claim_guru", to=target),
    "sided_with": lambda w, bot, target, about: about != target and w.did(target, "defend", to=about),
    "went_after": lambda w, bot, target, about: w.attacked_by(about, target),
    "agree_with": lambda w, bot, target, about: about != bot and agrees(w, about, target),
    "victim_suspected": lambda w, bot, target, about: any(
        killed == about and w.attacked_by(target, about, day) for day, killed in w.killed.items()
    ),
    "true_claim": lambda w, bot, target, about: claims(w, target) and not w.did(target, "claim_guru", to=bot),
    "stood_by_me": lambda w, bot, target, about: w.did(target, "defend", to=bot),
    "opposed": lambda w, bot, target, about: w.attacked_by(about, target),
    "no_case": lambda w, bot, target, about: True,
}


def test_every_reason_that_a_bot_gives_is_true_when_it_is_given():
    given = set()
    for seed in seeds_until_none(lambda: CHECKS.keys() - given):
        witness = Witness()
        for state, events in played(seed):
            for event in events:
                if reason := event.data.get("reason"):
                    facts = witness, event.data["seat"], event.data["target"], event.data["about"]
                    assert CHECKS[reason](*facts), (seed, event)
                    given.add(reason)
                witness.hear(event)
            if state.days:
                witness.speakers.update(state.today.chatted)  # chat that says nothing has no event
    worded = {key.removeprefix("reason.") for voice in VOICES.values() for key in voice if key.startswith("reason.")}
    assert CHECKS.keys() == {*Reason, *Trust} == worded


@pytest.mark.parametrize("aloud", [None, "living_room", "on_call"])
def test_silence_in_the_chat_is_no_evidence_where_people_talk_aloud(party, aloud):
    table = party("bear-game", people=9, options={aloud: True} if aloud else {})
    stored = table.lobby.settings
    table.start().wake_until(lambda: table.state.phase == "vote" and len(table.state.days) == 2)

    def ballots():
        state = table.state
        return [hard_bot(GAME.view(state, seat), seat, seed) for seat in state.living for seed in range(10)]

    all_silent = ballots()
    for user in table.users[::2]:
        table.say(user, "hello")
    assert any(ballot.option == "quiet" for ballot in all_silent) == (not aloud)
    assert (ballots() == all_silent) == bool(aloud)
    assert table.lobby.settings == stored and ("aloud" in table.match.seating) == bool(aloud)


def test_nobody_is_too_quiet_at_a_table_where_some_have_no_device():
    table = Table(narrator="person", deviceless=(5,))
    table.day()
    table.night()
    table.skip_to(Phase.VOTE)
    assert "quiet" not in {hard_bot(table.view(4), 4, seed).option for seed in range(10)}
