"""A bot's moves in the dark."""

from games.bots.bear_game.mind import Mind
from games.rules.contract import Command


def point(mind: Mind) -> Command | None:
    """Bears cannot talk, so they rally to whichever of them moved last, which lets a person lead."""
    own = mind.own
    if own.tap is None:
        return mind.command("point", own.pointing[-1].target if own.pointing else _prey(mind))
    if own.pointing and own.pointing[-1].target != own.tap.target:
        return mind.command("point", own.pointing[-1].target)
    return None


def _healer_seems_dead(mind: Mind) -> bool:
    view = mind.view
    claimants = [seat for seat in mind.healers if seat not in mind.pack]
    if claimants:
        return not any(seat in view.living for seat in claimants)
    living_humans = sum(seat not in mind.pack for seat in view.living)
    return _foiled(mind) is None and 2 * living_humans < view.mix.players - view.mix.bears


def _foiled(mind: Mind) -> int | None:
    """Whom the bears attacked in vain last night."""
    attacks = mind.own.night_targets
    return attacks[-1] if attacks and mind.view.days[-2].killed is None else None


def _should_fake_a_save(mind: Mind) -> bool:
    view = mind.view
    if not view.mix.healer or mind.healers or mind.seat in mind.gurus or None in mind.own.night_targets:
        return False
    humans = sum(seat not in mind.pack for seat in view.living)
    # With an odd number of humans the last one would fall to a vote anyway, so one night's pause costs no day.
    costs_no_day = humans > 2 and humans % 2 == 1
    return costs_no_day and not view.draw_warning and _healer_seems_dead(mind) and mind.dares(0.4, "fake", view.day)


def _prey(mind: Mind) -> int | None:
    if _should_fake_a_save(mind):
        return None
    view = mind.view
    guarded = view.mix.healer and not _healer_seems_dead(mind)
    feud = any(bear in mind.gurus and bear in view.living for bear in mind.pack)

    def worth(seat: int) -> float:
        # The trusted will never be voted off, so they must be eaten.
        value = -mind.suspicion[seat] + (0.15 + mind.skill.whim) * mind.luck("prey", view.day, seat)
        if seat in mind.gurus:
            # Killing a rival Guru would prove them right.
            value += -1 if feud or (guarded and mind.dares(0.7, "expect a guard", view.day)) else 1
        if seat in mind.healers or seat == _foiled(mind):
            value -= 0.3
        return value

    return max((seat for seat in view.living if seat not in mind.pack), key=worth)


def protect(mind: Mind) -> Command | None:
    if mind.own.tap is not None:
        return None
    day = mind.view.day
    believed = [seat for seat in mind.gurus if seat in mind.others and mind.suspicion[seat] < 0.4]
    if believed and mind.dares(0.6, "guard the guru", day):
        return mind.command("protect", believed[0])
    if day == 1 or mind.seat in mind.healers or mind.luck("guard myself", day) < 0.5:
        return mind.command("protect", mind.seat)
    trusted = min(mind.others, key=lambda seat: mind.suspicion[seat] + 0.1 * mind.luck("guard", day, seat))
    return mind.command("protect", trusted)
