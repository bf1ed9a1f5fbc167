"""Plays both games at one table, from one big moment to the next."""

RACES = {"race-jam": "any(move.jammed for move in state.moves)", "triumph": "state.over"}


def stage_every_moment(director, code):
    """For a table of The Bear Game, between matches. Gives the kind of each moment once it has happened."""
    director.start(code)
    yield "bg-deal"
    for kind, phase in (("bg-count", "final_words"), ("bg-leaving", "bears"), ("bg-dawn", "discussion")):
        director.play_until(code, f"state.phase == '{phase}'")
        yield kind
    director.play_until(code, "state.outcome")
    yield "bg-unmasking"
    director.turn_to(code, "bear-rush", preset="classic")
    director.start(code)
    director.roll_until(code, "any(racer.eaten_in for racer in state.racers)")
    yield "race-meal"
    director.roll_until(code, "state.over")
    director.turn_to(code, "bear-rush", preset="stampede", round_seconds=120)
    director.start(code)
    for kind, condition in RACES.items():
        director.play_until(code, condition)
        yield kind
