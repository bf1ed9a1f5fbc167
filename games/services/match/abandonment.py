"""Ending a match early. That erases its result, so a host who plays in it needs the other players' agreement."""

from django.utils.translation import gettext_noop

from games.models import Alert, Place, Player
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.match import news, results
from games.services.table.log import notice
from games.services.table.store import write_table
from games.services.table.working import WorkingTable


def require_no_vote(table: WorkingTable, user_id: int) -> None:
    if _needs_a_vote(table, user_id):
        message = gettext_noop("The other players must agree to end a match that you play in. Ask in the table's menu.")
        raise Refusal("needs_agreement", message)


def vote_to_end(code: str, user_id: int, agrees: bool) -> None:
    """The table's owner proposes it, or withdraws; the others answer. It takes two, and over half of those present."""
    with write_table(code) as table:
        voter = table.own_player(user_id)
        if table.lineup.end_is_proposed:
            voter.wants_end = agrees
        elif agrees:
            table.require(user_id, Power.PROPOSE_END)
            voter.wants_end = True
            notice(table, "end_proposed", table.member(user_id))
            others = (player.user_id for player in table.players if player is not voter and not player.removed)
            news.tell_of_question(table, Alert.Kind.END_PROPOSED, others)
        else:
            return
        answers = [player.wants_end for player in table.players if player is voter or _is_present(table, player)]
        yes, no = answers.count(True), answers.count(False)
        is_owner = user_id == table.lobby.host_id
        if (yes > 1 and 2 * yes > len(answers)) or (is_owner and agrees and not _needs_a_vote(table, user_id)):
            results.abandon(table)
        elif 2 * no >= len(answers) or (is_owner and not agrees):
            for player in table.players:
                player.wants_end = None
            notice(table, "end_declined")


def _needs_a_vote(table: WorkingTable, user_id: int) -> bool:
    """Someone who pressed Leave has given up their say. Someone whom the host removed has not."""
    if not table.is_running or all(player.user_id != user_id for player in table.players):
        return False
    left = {member.pk for member in table.placed(Place.GONE) if not member.removed}
    return any(player.user_id not in (None, user_id) and player.member_id not in left for player in table.players)


def _is_present(table: WorkingTable, player: Player) -> bool:
    member = table.on_hand(player.user_id)
    return member is not None and member.is_present and not player.removed
