"""Plays many matches by the release's rules, and keeps each that meets a rule which no kept record has met."""

import json
from contextlib import suppress
from random import Random

import msgspec

from games.records.check import verify
from games.records.format import FORMAT_NAME, Contributor, Entry, Record, read, write
from games.registry import bot_for, rules_for, settle_settings
from games.rules.bear_game.record import Reason, Saying, Topic
from games.rules.bear_game.role import ROLES
from games.rules.chance import OPENING_STEP, SeededChance, commitment, mix_seed
from games.rules.contract import FORMAT_VERSION, NARRATOR, NUDGE, SITE, TIMEOUT, Command, Refusal, Seating
from tests.released.corpus import features_of, fields_of
from tests.released.releases import read_json, write_json

TRIES = 200  # for each game


def capture(release):
    earlier = [read_json(path) for path in release.parent.glob("v*/records.json.xz") if path.parent != release]
    seen = {feature for records in earlier for kept in records for feature in features_of(json.loads(kept["record"]))}
    chosen = []
    for text, state in (*from_the_site(release / "sqlite"), *played()):
        if new := features_of(json.loads(text)) - seen:
            verify(read(text.encode()))
            seen |= new
            chosen.append({"record": text, "final_state": fields_of(state)})
    write_json(release / "records.json.xz", chosen)


def from_the_site(folder):
    """Only a table writes notices into a log."""
    matches = {row["public_id"]: row for row in read_json(folder / "rows.json.xz")["games_match"]}
    for file in read_json(folder / "shown-on-sqlite.json.xz")["files"]:
        if file["path"].endswith("record.json"):
            match = matches[json.loads(file["text"])["match"]]
            yield file["text"], rules_for(match["game"]).load_state(match["state"])


def played():
    luck = Random(1)
    for players in range(4, 25):
        yield play("bear-game", {}, players, bluff_move, luck, wildness=0.1)
    yield play("bear-game", {}, 5, no_move, Random(2), wildness=1)
    yield play("bear-game", {"narrator": "person"}, 5, narrator_leaves_a_full_ballot, Random(3), wildness=1)
    yield play("bear-game", {"learn_as": "guru"}, 5, bluff_move, Random(4), wildness=0.5)
    for number in range(TRIES):
        players = {0: 1, 1: 24}.get(number, luck.randint(2, 5))
        with suppress(Refusal):  # a size or a mix that cannot be played
            yield play("bear-rush", race_settings(luck), players, race_move, luck, wildness=luck.choice((0.1, 0.8)))
        with suppress(Refusal):
            wildness = luck.choice((0.1, 0.5, 1))
            yield play("bear-game", bluff_settings(luck), luck.randint(4, 9), bluff_move, luck, wildness)


def race_settings(luck):
    house_rules = {"preset": "custom", "energy_cap": luck.choice((None, 1, 3, 6)), "start": luck.choice((30, 150))}
    # Only just past a card square can a draw win before its card is turned.
    others = {"end_line": luck.choice((300, 302, 303)), "dice_limit": luck.choice((None, 0, 2))}
    others["pace"] = luck.choice(("turns", "together"))
    return luck.choice(({}, {"preset": "fair"}, {"preset": "stampede"}, house_rules)) | others


def bluff_settings(luck):
    usually_on = {name: luck.random() < 0.8 for name in ("guru", "healer", "third_night", "ghosts_see_all", "prompts")}
    numbers = {"bears": luck.choice((None, 1, 2, 3)), "guru_knows": luck.choice((None, None, 2))}
    return usually_on | numbers | {"narrator": luck.choice(("site", "person")), "narrator_timers": luck.random() < 0.3}


def race_move(game, state, luck):
    if not game.may_act(state) or luck.random() < 0.1:
        return Command(TIMEOUT, state.step, SITE)
    kind = luck.choice(("roll", "draw", "draw", "custom", "trail"))
    value = {"custom": luck.randint(1, 6), "trail": luck.randrange(3)}.get(kind)
    return Command(kind, state.step, luck.choice(game.may_act(state)), value=value)


def bluff_move(game, state, luck):
    """Any kind of command that someone may send now, with any arguments. The rules refuse many."""
    seats = tuple(sorted(luck.sample(state.living, luck.randint(0, 2))))
    anyone, actor = luck.choice(state.living), luck.choice((SITE, NARRATOR, *state.living))
    if actor == SITE:
        stays = int(state.narrated and luck.random() < 0.9)
        talked = Command("talked", state.step, SITE, target=anyone, seats=seats)
        reseat = Command("reseat", state.step, SITE, value=stays, seats=seats)
        heard = game.on_hearing(
            state,
            anyone,
            [(luck.choice([*Saying, *(f"claim_{role}" for role in state.mix.special)]), luck.choice(state.living))],
        )
        timers = (Command(NUDGE, state.step, SITE), Command(TIMEOUT, state.step, SITE))
        return luck.choice((talked, reseat, *timers, *heard[:1]))
    view = game.view(state, actor)
    kind = luck.choice((*view.actions, "ready", "take_back", "go_on"))
    reason = {"target": anyone, "option": luck.choice(list(Reason)).value, "value": luck.choice(state.living)}
    fields = {
        "vote": reason,
        "accuse": reason,
        "claim_guru": {"target": luck.randrange(state.mix.players)},
        "assign": {"target": anyone, "option": luck.choice(sorted(ROLES))},
        "show_guru": {"seats": seats},
        "ask": {"target": anyone, "option": luck.choice(list(Topic)).value},
        "undo": {"value": view.last_entry and view.last_entry.ticket},
        "take_back": {"value": view.typed and view.typed.number},
        "extend": {"value": view.extend_to},
        **{bare: {} for bare in ("ready", "shuffle", "confirm", "call_vote", "grant_words", "advance")},
    }
    return Command(kind, state.step, actor, **fields.get(kind, {"target": anyone if luck.random() < 0.8 else None}))


def no_move(game, state, luck):
    return Command(NUDGE if game.step(state).nudge_after else TIMEOUT, state.step, SITE)


def narrator_leaves_a_full_ballot(game, state, luck):
    if state.narrated and state.phase == "casting":
        return Command("confirm", state.step, NARRATOR)
    if state.narrated and state.phase == "vote" and len(state.poll.ballots) == len(state.living):
        return Command("reseat", state.step, SITE, value=0)
    return sensible_move(game, state, luck)


def sensible_move(game, state, luck):
    bot, seats = bot_for(game.key, "easy"), game.may_act(state)
    for seat in luck.sample(seats, len(seats)):
        if command := bot(game.view(state, seat), seat, seat):
            return command
    step = game.step(state)
    return Command(TIMEOUT, step.number, SITE) if step.seconds else Command("advance", step.number, NARRATOR)


def play(key, chosen, players, wild_move, luck, wildness):
    game = rules_for(key)
    settings = settle_settings(key, game.load_settings(chosen), players)
    bots = tuple(range(1, players)) if "learn_as" in chosen else ()
    seating = Seating(players, bots, narrated=game.wants_narrator(settings))
    secret = luck.randbytes(32).hex()
    kinds = ["bot" if seat in bots else "person" for seat in range(players)]
    people = tuple(Contributor(n, f"Player {n}", kind, luck.randbytes(4).hex()) for n, kind in enumerate(kinds))
    seed = mix_seed(secret, [person.contribution for person in people])
    state, events = game.start(settings, seating, SeededChance(seed, OPENING_STEP))
    log = [Entry(OPENING_STEP, None, tuple(events))]
    while (result := game.result(state)) is None:
        command = (wild_move if luck.random() < wildness else sensible_move)(game, state, luck)
        with suppress(Refusal):
            after, events = game.apply(state, command, SeededChance(seed, command.step))
            if events or after != state:  # as at a table, a repeat is not logged
                log.append(Entry(command.step, command, tuple(events)))
                state = after
    times = ("2020-03-06T18:00:00+00:00", "2020-03-06T18:30:00+00:00")
    head = (FORMAT_NAME, FORMAT_VERSION, luck.randbytes(10).hex(), key, *times, commitment(secret), secret)
    return write(Record(*head, msgspec.to_builtins(settings), seating, people, result, tuple(log))).decode(), state
