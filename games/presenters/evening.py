"""What a table shows between matches: the evening's score, the vote on the next game, and the podium."""

from itertools import groupby
from typing import Any

from games.models import Lobby, Member, Place
from games.presenters.scene import Fragment
from games.presenters.viewer import Viewer
from games.registry import DEFINITIONS
from games.snapshots.evening import EveningSnapshot
from games.snapshots.types import MemberSnapshot, TableSnapshot

PODIUM_STEPS = 3
LEADERS_IN_BAR = 4
LEADERS_ON_A_TV = 6  # each phone has everyone
GUESSERS_ON_A_TV = 2


def board(table: TableSnapshot, viewer: Viewer) -> Fragment:
    """The shared `#evening` region. A phone has only the podium there, and the rest among its tools."""
    evening, screen = table.evening, viewer.screen
    if evening and evening.ended:
        return Fragment("evening/ended.jinja", podium(evening) | {"screen": screen})
    if not screen:
        return Fragment("evening/screen.jinja", {})
    match, totals = table.match, evening.totals if evening else ()
    guessers = [score for score in match.guess_scores if score.rank == 1 and score.points] if match else []
    context = {"leaders": totals[:LEADERS_ON_A_TV], "others": len(totals[LEADERS_ON_A_TV:]), "vote": _vote(table)}
    context |= {"guessers": guessers[:GUESSERS_ON_A_TV], "finished": table.setup.status == Lobby.Status.FINISHED}
    return Fragment("evening/screen.jinja", context)


def bar(table: TableSnapshot, viewer: Viewer) -> dict[str, Any]:
    """For one member's `#tools`."""
    evening, me = table.evening, viewer.member
    totals = evening.totals if evening else ()
    return {
        "evening": evening,
        "my_number": next((me.number for total in totals if total.member == me.number), 0),
        "leaders": [total for place, total in enumerate(totals) if place < LEADERS_IN_BAR or total.member == me.number],
        "just_scored": table.match is not None and len(table.match.roster.seats) > 1,
        "games": [(game.key, game.title, game.pages.picture, game.rules.min_players) for game in DEFINITIONS.values()],
        "vote": _vote(table),
        "may_vote": _votes(me),
        "my_ballot": table.game_vote.ballots.get(me.number) if table.game_vote else None,
    }


def podium(evening: EveningSnapshot) -> dict[str, Any]:
    """Those who are level share a step."""
    on_steps = (total for total in evening.totals if total.rank <= PODIUM_STEPS)
    awards = []
    for given in evening.awards:
        award = DEFINITIONS[given.game].awards[given.name]
        awards.append((str(award.title), award.picture, given.winners, award.phrase(given.figures)))
    return {
        "evening": evening,
        "steps": [(rank, list(totals)) for rank, totals in groupby(on_steps, key=lambda total: total.rank)],
        "awards": awards,
    }


def _vote(table: TableSnapshot) -> dict[str, Any] | None:
    vote = table.game_vote
    if vote is None:
        return None
    voters = [member for member in table.members if _votes(member)]
    if vote.chosen:
        counts = [list(vote.ballots.values()).count(key) for key in DEFINITIONS]
        return {
            "chosen": DEFINITIONS[vote.chosen].title,
            "votes": max(counts),
            "ballots": len(vote.ballots),
            "tied": counts.count(max(counts)) > 1,
            "followed": vote.chosen == table.setup.game,
        }
    options = [
        (game.key, game.title, game.pages.picture, [m.avatar for m in voters if vote.ballots.get(m.number) == game.key])
        for game in DEFINITIONS.values()
    ]
    return {"options": options}


def _votes(member: MemberSnapshot) -> bool:
    return member.kind == Member.Kind.PERSON and member.place in (Place.PLAYER, Place.NARRATOR)
