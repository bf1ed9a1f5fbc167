"""When a bot claims a role. Bears claim at the same moments as the real holders, so the moment proves nothing."""

from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Role, Saying
from games.rules.contract import Command


def claim(mind: Mind) -> Command | None:
    if mind.own.role is Role.GURU:
        return _as_guru(mind)
    if mind.own.role is Role.HEALER:
        return _as_healer(mind)
    if mind.own.role is Role.BEAR:
        return _as_false_guru(mind) or _as_false_healer(mind)
    return None


def _about_to_go(mind: Mind) -> bool:
    return mind.view.poll is not None and mind.view.poll.accused == mind.seat


def _time_to_come_out(mind: Mind) -> bool:
    """Coming out early draws the attack, but a Guru who waits too long dies unheard."""
    patience = mind.luck("patience")
    return mind.spare_days <= 0 or mind.view.day >= (1 if patience < 0.3 else 2 if patience < 0.85 else 3)


def _as_guru(mind: Mind) -> Command | None:
    named = mind.gurus.get(mind.seat, ())
    untold = [bear for bear in mind.own.known_bears if bear not in named]
    living = [bear for bear in untold if bear in mind.view.living]
    if living and (mind.gurus or _about_to_go(mind) or _time_to_come_out(mind)):
        return mind.command(Saying.CLAIM_GURU, living[0])
    if untold and not named and (mind.gurus or _about_to_go(mind)):
        return mind.command(Saying.CLAIM_GURU, untold[0])
    return None


def _as_healer(mind: Mind) -> Command | None:
    if mind.seat in mind.healers:
        return None
    last = mind.own.night_targets[-1] if mind.own.night_targets else None
    saved = last is not None and mind.view.days[-2].killed is None
    if mind.healers or _about_to_go(mind) or (saved and mind.luck("boast", mind.view.day) < 0.3):
        return mind.command(Saying.CLAIM_HEALER, last if saved else None)
    return None


def _as_false_guru(mind: Mind) -> Command | None:
    if not mind.view.mix.guru or mind.seat in mind.healers:
        return None
    named = mind.gurus.get(mind.seat, ())
    if named:
        if len(named) >= mind.view.mix.guru_knows:
            return None
    elif any(bear in mind.gurus for bear in mind.pack) or not _wants_to_pose_as_guru(mind):
        return None
    humans = [seat for seat in mind.others if seat not in mind.pack and seat not in named]
    if not humans:
        return None
    # Naming the rival every time would be a tell.
    rivals_first = mind.luck("name the rival") < 0.8
    framed = max(humans, key=lambda seat: (rivals_first and seat in mind.gurus, mind.luck("frame", seat)))
    return mind.command(Saying.CLAIM_GURU, framed)


def _wants_to_pose_as_guru(mind: Mind) -> bool:
    if any(mind.seat in named for named in mind.gurus.values()):
        return mind.dares(0.9, "answer the guru")
    if mind.gurus:
        return False
    if _about_to_go(mind):
        return mind.dares(0.4, "last resort guru")
    return _time_to_come_out(mind) and mind.dares(0.2 / mind.view.mix.bears, "strike first")


def _as_false_healer(mind: Mind) -> Command | None:
    if not mind.view.mix.healer or mind.seat in mind.gurus or any(bear in mind.healers for bear in mind.pack):
        return None
    if mind.own.night_targets[-1:] == (None,) and mind.dares(0.9, "saved myself", mind.view.day):
        return mind.command(Saying.CLAIM_HEALER, mind.seat)
    if _about_to_go(mind) and not mind.healers and mind.dares(0.7, "last resort healer"):
        return mind.command(Saying.CLAIM_HEALER)
    return None
