"""Turning a lobby into a match."""

import msgspec

from games.models import Lobby, Match, Member, Place, Player
from games.models.codes import new_secret
from games.registry import settle_settings
from games.rules.chance import OPENING_STEP, commitment, mix_seed
from games.rules.contract import Refusal, Seating
from games.services.economy.ledger import locked_wallet
from games.services.economy.statistics import best_scores
from games.services.evening.scoring import put_away_if_over
from games.services.seats.places import seat_the_queue
from games.services.seats.presence import send_home
from games.services.table.log import append
from games.services.table.working import WorkingTable


def start_match(table: WorkingTable) -> None:
    lobby, game = table.lobby, table.lobby.rules
    send_home(table)
    seat_the_queue(table)
    seated = table.placed(Place.PLAYER)
    narrator = _narrator(table, seated)
    if problems := game.check_settings(lobby.game_settings(), len(seated)):
        raise problems[0]
    settings = settle_settings(game.key, lobby.game_settings(), len(seated))
    if lobby.on_call:
        settings = msgspec.structs.replace(settings, **lobby.definition.call_settings)
    bots = tuple(seat for seat, member in enumerate(seated) if member.kind == Member.Kind.BOT)
    deviceless = tuple(seat for seat, member in enumerate(seated) if member.kind == Member.Kind.DEVICELESS)
    seating = Seating(
        len(seated),
        bots,
        narrated=narrator is not None,
        deviceless=deviceless or msgspec.UNSET,
        aloud=lobby.living_room or lobby.on_call or lobby.family or msgspec.UNSET,
    )
    contributions = [_shown(member.contribution, lobby) for member in seated]
    chance = game.chance(mix_seed(lobby.next_secret, contributions), OPENING_STEP)
    state, events = game.start(settings, seating, chance)
    match = Match.objects.create(
        lobby=lobby,
        game=game.key,
        format=game.version,
        is_public=lobby.is_public,
        family=lobby.family,
        house_rules=game.house_rules(settings),
        pace=lobby.pace,
        started_at=table.now,
        step_started_at=table.now,
        settings=msgspec.to_builtins(settings),
        seating=msgspec.to_builtins(seating),
        secret=lobby.next_secret,
        contributions=contributions,
        state=msgspec.to_builtins(state),
        narrator_id=narrator.user_id if narrator else None,
        former_narrator=narrator.name if narrator and lobby.family else "",
    )
    bests = best_scores(game.key, [member.user_id for member in seated if member.user_id])
    players = Player.objects.bulk_create(
        Player(
            match=match,
            seat=seat,
            member=member,
            user_id=member.user_id,
            kind=member.kind,
            name=member.name,
            avatar=member.avatar,
            hat=member.hat,
            bot_level=member.bot_level,
            best_before=bests.get(member.user_id or 0),
            held=member.kind == Member.Kind.PERSON and table.now - member.last_seen > lobby.absence.long_gone_after,
        )
        for seat, member in enumerate(seated)
    )
    for user_id in sorted(member.user_id for member in seated if member.user_id):
        locked_wallet(user_id)
    for member in table.members:
        member.ready, member.contribution, member.hand_raised_at, member.moved = False, "", None, False
    lobby.status, lobby.next_secret = Lobby.Status.PLAYING, new_secret()
    lobby.game_vote = None
    put_away_if_over(table)
    table.begin_match(match, players)
    append(table, OPENING_STEP, None, events)


def _shown(contribution: str, lobby: Lobby) -> str:
    """The match's page shows it, and hexadecimal digits can spell words. A browser finds its own by the hash too."""
    return commitment(contribution) if contribution and lobby.family else contribution


def _narrator(table: WorkingTable, seated: list[Member]) -> Member | None:
    if not table.lobby.rules.wants_narrator(table.lobby.game_settings()):
        if any(member.kind == Member.Kind.DEVICELESS for member in seated):
            raise Refusal("needs_narrator", "Players with no device need a person as narrator.")
        return None
    narrators = table.placed(Place.NARRATOR)
    if not narrators:
        raise Refusal("no_narrator", "Someone must take the narrator's place first, or let the site narrate.")
    return narrators[0]
