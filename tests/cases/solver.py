"""Solves a case from its JSON by trying every set of bears against the five facts. It imports nothing of the site."""

from itertools import combinations, permutations


def alive_after(case, nights):
    gone = [day[fate] for day in case["days"][:nights] for fate in ("voted_out", "killed")]
    return {seat for seat in range(len(case["players"])) if seat not in gone}


def claims_can_hold(claims, bears, humans):
    """Some human is the Guru and another the Healer, such that no human lied."""
    honest = [claim for claim in claims if claim["seat"] not in bears]
    if any(claim["role"] == "guru" and claim["names"] not in (None, *bears) for claim in honest):
        return False
    holders = ({"guru": guru, "healer": healer} for guru, healer in permutations(humans, 2))
    return any(all(holder[claim["role"]] == claim["seat"] for claim in honest) for holder in holders)


def facts(case):
    """By a name for each piece of the record: whether a set of bears agrees with it."""
    everyone, living = alive_after(case, 0), alive_after(case, len(case["days"]))
    found = {("not_over",): lambda bears: len(living & bears) >= 1 and len(living - bears) >= 2}
    for number, day in enumerate(case["days"], 1):
        for ballot in day["ballots"]:
            found["ballot", number, *ballot] = lambda bears, ballot=ballot: not set(ballot) <= bears
        if day["killed"] is not None:
            found["kill", number, day["killed"]] = lambda bears, day=day: day["killed"] not in bears
        if (count := day["bears_reported"]) is not None:
            then = alive_after(case, number)
            found["report", number] = lambda bears, then=then, count=count: len(then & bears) == count
    claims = [claim for day in case["days"] for claim in day["claims"]]
    for pair in {tuple(sorted((one["seat"], other["seat"]))) for one in claims for other in claims}:
        theirs = [claim for claim in claims if claim["seat"] in pair]
        found["claims", *pair] = lambda bears, theirs=theirs: claims_can_hold(theirs, bears, everyone - bears)
    return found


def every_set(case):
    return [set(bears) for bears in combinations(range(len(case["players"])), case["bears"])]


def fitting(sets, checks):
    return [bears for bears in sets if all(check(bears) for check in checks)]
