import ast
import re
from pathlib import Path

import pytest

from games.presenters.bear_game.catalogue import WORDINGS
from games.rules import bear_game
from games.rules.bear_game.record import REASONS_ABOUT_A_SEAT, Reason, Saying, Topic, Trust
from games.rules.bear_game.state import public, secret
from games.snapshots.types import Seat
from tests.presenters.bear_game_scenes import NAMES, PRESENTER, text

SEATS = tuple(Seat(seat, name, "fox", "person") for seat, name in enumerate(NAMES[:5]))
ROLES = ["bear", "bear", "guru", "healer", "human"]
TALLY = [[1, 2], [0, 1]]


def said(saying, target, reason=None, about=None, **more):
    return public("said", seat=0, saying=saying, target=target, reason=reason, about=about, **more)


def answered(topic, saying, target, reason=None, about=None, **more):
    data = {"topic": topic, "saying": saying, "target": target, "reason": reason, "about": about}
    return public("answered", seat=0, to=[1], **data, **more)


# Each event, with words that every wording of it must hold.
EVENTS = [
    *((public(kind), "") for kind in ("casting_began", "choosing_began", "nobody_out", "site_took_over")),
    (public("healer_called"), "Healer"),
    (public("draw_warning"), "draw"),
    (public("day_began", day=7), "7"),
    (public("night_began", night=7), "7"),
    (public("prompted", seat=0), "Ann"),
    (public("vote_called", named=[], again=False), "ote"),
    (public("vote_called", named=[0, 1, 2], again=False), "Ann, Ben and Cy"),
    (public("vote_called", named=[], again=True), "vote"),
    (public("voted", seat=0, target=1, previous=None, reason=None, about=None), "Ann votes for Ben"),
    (public("voted", seat=0, target=1, previous=2, reason=None, about=None), "from Cy to Ben"),
    (public("voted", seat=0, target=1, previous=2, reason="agree_with", about=3), "Dee"),
    (public("runoff_called", candidates=[0, 1], tally=TALLY), "Ann and Ben"),
    (public("last_call", leaders=[1], tally=[]), "Ben"),
    (public("last_call", leaders=[0, 1], tally=[]), "Ann and Ben"),
    (public("last_call", leaders=[], tally=[]), "ballot"),
    (public("day_began", day=7, over_days=True), "until dusk"),
    (public("night_began", night=7, over_days=True), "one choice"),
    *((public(kind, over_days=True), "") for kind in ("choosing_began", "nobody_out")),
    (public("lot_drawn", among=[0, 1], seat=1), "Ann and Ben"),
    (public("final_words", seat=2, speech=1, tally=[]), "Cy"),
    (public("final_words", seat=2, speech=2, tally=TALLY), "Cy"),
    (public("voted_out", seat=1, tally=TALLY), "Ben 2, Ann 1"),
    (public("morning", night=1, killed=0), "Ann"),
    (public("morning", night=1, killed=None), "obody was killed"),
    (public("status_report", bears=1, humans=3), "1 bear and 3 humans"),
    (public("extended", seconds=30), "30 seconds"),
    (public("game_over", outcome="humans", roles=ROLES), "The humans win! The bears were Ann and Ben."),
    (public("game_over", outcome="bears", roles=ROLES), "The bears win!"),
    (public("game_over", outcome="draw", roles=ROLES), "draw"),
    *((said(saying.value, 1), "Ben") for saying in Saying),
    (said("defend", 0), "Ann:"),
    (said("claim_healer", 0), "myself"),
    (said("claim_healer", None), "I am the Healer."),
    *((said("accuse", 1, why.value, 2), "Cy" if why in REASONS_ABOUT_A_SEAT else "Ben") for why in Reason),
    *((public("asked", seat=0, target=1, topic=topic.value), "Ben") for topic in Topic),
    *((public("heard", seat=0, saying=saying.value, target=1), "Ben") for saying in (*Saying, *Topic)),
    (public("unsaid", seat=0, sayings=[["claim_guru", None], ["defend", 0]]), "I am the Guru. I am no bear!"),
    (answered("why", "accuse", 2, "sided_with", 3), "Dee"),
    *((answered("why", "defend", 2, trust.value, 3), "Cy") for trust in Trust),
    (answered("suspect", "accuse", 2, "hunch"), "Cy"),
    (answered("role", "defend", 0), "Ann, to Ben:"),
    (answered("role", "claim_guru", None), "Guru"),
    (public("taken_back", command="vote", seat=0, phase=None), "the ballot entered for Ann"),
    (public("taken_back", command="ready", seat=0, phase="discussion"), "of Ann. The narrator goes back to the disc"),
    (public("taken_back", command="advance", seat=None, phase="bears"), "goes back to the bears"),
    (secret("taken_back", command="protect", seat=3, phase=None), "the night move entered for Dee"),
    (secret("roles_dealt", roles=ROLES, shown=[1], hand_picked=False), "The Guru is Cy, who is shown Ben."),
    (secret("pointed", seat=0, target=2), "Ann points at Cy."),
    (secret("pointed", seat=0, target=None), "nobody"),
    (secret("attacked", target=2, by_lot=True), "the lot decides. The bears attack Cy."),
    (secret("attacked", target=None, by_lot=False), "nobody"),
    (secret("protected", seat=3, target=0), "protects Ann"),
    (secret("protected", seat=3, target=None), "nobody"),
    (secret("saved", seat=0), "saved Ann"),
    (secret("guru_shown", seat=0), "Ann is a bear"),
    (secret("guru_shown", seat=None), "no other"),
    # House rules
    (public("choosing_began", cast=["bear", "twins", "twins", "human"]), "In the cast: 1 bear, Twins, 1 human."),
    (public("healer_called", roles=["beekeeper", "tracker"]), "Beekeeper, Tracker"),
    (public("card_shown", seat=2, card="elder"), "Cy shows their card, and is the Elder. Their vote now counts twice"),
    (public("voted_out", seat=1, tally=TALLY, card="spirit-bear"), "Ben was the Spirit bear."),
    (public("morning", night=1, killed=0, card="ranger"), "Ann was the Ranger."),
    (public("aiming", seat=2), "Cy"),
    (public("dart", seat=2, target=None), "Cy held the dart."),
    (public("dart", seat=2, target=0, card="bear"), "Cy sent a dart at Ann, who is out too. Ann was a bear."),
    (public("game_over", outcome="bears", roles=["bear", "poacher"], no_humans=True), "Ben was the Poacher."),
    (public("game_over", outcome="humans", roles=["bear", "prankster"], also_won=[1]), "Ben, the Prankster, wanted"),
    (said("claim_elder", None), "I am the Elder."),
    (said("claim_twins", 1), "I am a Twin. Ben is my twin."),
    (said("claim_beekeeper", 1), "I left honey for Ben."),
    (said("claim_tracker", 1, finding="left"), "I followed Ben, who left the tent."),
    (said("defend", 1, "opposed", 2), "Cy"),
    (public("asked", seat=0, target=1, topic="opinion", about=2), "Cy"),
    (public("asked", seat=0, target=1, topic="why", about=2), "Cy"),
    (public("heard", seat=0, saying="claim_tracker", target=1, finding="stayed"), "Ben, and saw no tracks"),
    (public("unsaid", seat=0, sayings=[["opinion", 1, 2, None]]), "Ben, what do you think of Cy?"),
    (answered("opinion", "accuse", 2, "reported_by", 3), "Dee"),
    (answered("opinion", "defend", 2, "no_case"), "Cy"),
    (answered("role", "claim_tracker", 2, finding="left"), "the Tracker. I followed Cy, who left the tent."),
    (answered("yesterday", "voted", 2, day=7), "day 7"),
    (answered("ballot", "voted", None), "ballot"),
    (answered("ballot", "secret", None), "allot"),
    (answered("unclear", "unclear", None), "Ann, to Ben:"),
    (secret("voted", seat=0, target=1, previous=None, reason=None, about=None), "Ann votes for Ben"),
    (secret("roles_dealt", roles=["spirit-bear", "bear", "twins", "twins"], shown=[]), "Cy is a Twin. Dee is a Twin."),
    (secret("followed", seat=2, target=0), "The Tracker follows Ann."),
    (secret("left_honey", seat=2, target=0), "leaves honey for Ann."),
    (secret("left_honey", seat=2, target=None), "no honey"),
    (secret("found", seat=2, role="tracker", target=0, finding="left"), "Ann had left the tent."),
    (secret("found", seat=2, role="tracker", target=0, finding="no_trail"), "learnt nothing of Ann."),
]


def told(event, variant, seats=SEATS):
    return " ".join(line.html for line in PRESENTER.lines(event, seats, variant))


def events_in_the_rules():
    """The kind that each call names, in place or by a constant of its module, and each night role's `event`."""
    for path in Path(bear_game.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        assigned = (node for node in nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant))
        constants = {ast.unparse(node.targets[0]): node.value.value for node in assigned}
        calls = (node for node in nodes if isinstance(node, ast.Call))
        kinds = (call.args[0] for call in calls if ast.unparse(call.func) in ("public", "secret", "Event"))
        named = (kind.value if isinstance(kind, ast.Constant) else constants.get(ast.unparse(kind)) for kind in kinds)
        yield from filter(None, (*named, constants.get("event")))


def test_the_cases_cover_every_event_that_the_rules_make():
    assert set(events_in_the_rules()) == {event.kind for event, _words in EVENTS}


def test_every_wording_states_the_facts_and_keeps_names_as_text():
    marked_up = [Seat(seat.number, "<i>%(day)s", "fox", "person") for seat in SEATS]
    for event, words in EVENTS:
        for variant in range(4):
            assert words in text(told(event, variant))
            assert told(event, variant).endswith((".", "!", "?", "”"))
            assert "<i>" not in told(event, variant, marked_up)


def test_every_key_has_several_wordings_with_the_same_placeholders():
    for key, wordings in WORDINGS.items():
        assert len(set(wordings)) > 1, key
        assert len({frozenset(re.findall(r"%\(\w+\)\w", wording)) for wording in wordings}) == 1, key


def test_the_variant_picks_the_wording():
    morning = public("morning", night=1, killed=None)
    assert len({told(morning, variant) for variant in range(30)}) == len(WORDINGS["morning.quiet"])


@pytest.mark.parametrize(("reason", "talk"), [(None, False), ("quiet", True)])
def test_a_ballot_reaches_the_chat_only_with_a_reason(reason, talk):
    event = public("voted", seat=0, target=1, previous=None, reason=reason, about=None)
    assert [line.talk for line in PRESENTER.lines(event, SEATS, 0)] == [talk]


def test_secrets_are_never_spoken_or_put_in_the_chat():
    lines = [line for event, _words in EVENTS if event.secret for line in PRESENTER.lines(event, SEATS, 0)]
    assert lines
    assert not any(line.talk or line.announce for line in lines)
