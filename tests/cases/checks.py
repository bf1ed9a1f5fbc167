"""Holds a case, and every step of its proof, to the separate solver."""

import json

import msgspec

from games.cases.proof import cited, hints_of, proof_of
from tests.cases import solver


def piece_of_the_record(clue):
    first, last = clue.seats[0], clue.seats[-1]
    return {
        "kill": ("kill", clue.day, first),
        "ballot": ("ballot", clue.day, first, last),
        "naming": ("claims", first, first),
        "two_roles": ("claims", first, first),
        "rivals": ("claims", *sorted((first, last))),
        "report": ("report", clue.day),
        "report_of_the_out": ("report", clue.day),
        "not_over": ("not_over",),
    }[clue.kind]


def check_case(case):
    """Gives the number of clues in its proof."""
    printed = json.loads(msgspec.json.encode(case))
    facts, sets, answer = solver.facts(printed), solver.every_set(printed), set(printed["answer"])
    assert solver.fitting(sets, facts.values()) == [answer]
    assert all(len(solver.fitting(sets, [fact])) > 1 for fact in facts.values()), "one clue solves it"
    if len(printed["days"]) > 1:
        earlier = solver.facts(printed | {"days": printed["days"][:-1]})
        assert len(solver.fitting(sets, earlier.values())) > 1, "it could have stopped a day sooner"

    def agree(known):
        return [bears for bears in sets if all((seat in bears) == is_bear for seat, is_bear in known.items())]

    def left_by(link, known):
        """Each sentence must follow from its own clue and the players that it names."""
        are_bears = link.too_many if hasattr(link, "too_many") else not link.are_bears
        assert all(known.get(seat) is are_bears for seat in link.given), link
        checks = [] if link.clue.kind == "count" else [facts[piece_of_the_record(link.clue)]]
        return solver.fitting(agree(dict.fromkeys(link.given, are_bears)), checks)

    known, proof = {}, proof_of(case)
    for step in proof:
        within = known | ({step.seats[0]: not step.are_bears} if step.clash else {})
        for link in step.chain:
            assert all((seat in bears) == link.are_bears for bears in left_by(link, within) for seat in link.seats), (
                link
            )
            within |= dict.fromkeys(link.seats, link.are_bears)
        if step.clash:
            assert left_by(step.clash, within) == [], step
        else:
            assert all(within[seat] is step.are_bears for seat in step.seats), step
        known |= dict.fromkeys(step.seats, step.are_bears)
        if step in hints_of(case):
            assert len(agree(known)) > 1, "a hint gives it away"
    assert {seat for seat in known if known[seat]} == answer
    assert hints_of(case)
    return len(cited(proof))
