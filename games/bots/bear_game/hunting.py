"""Where a bear points."""

from games.bots.bear_game.habits import habits_of
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.night import POINT
from games.rules.bear_game.record import HEALER
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.roles.tracker import Tracker
from games.rules.contract import Command

SHOWN = 0.6  # the worth of someone whose card all have seen, and whom no vote will remove


def point(mind: Mind) -> Command | None:
    """Bears cannot talk, so they rally to whichever of them moved last, which lets a person lead."""
    pointing = mind.own.pointing
    own = next((tap for tap in pointing if tap.seat == mind.seat), None)
    if not pointing:
        return mind.command(POINT, _prey(mind))
    if own is pointing[-1]:
        return None
    if mind.may_be_about(Tracker.key) and not ROLES[mind.own.role].hides and mind.dares(0.9, "hide", mind.view.day):
        return mind.command("pick", mind.seat) if own else None  # one paw is enough, and the rest leave no tracks
    return mind.command(POINT, pointing[-1].target) if own is None or own.target != pointing[-1].target else None


def _healer_seems_dead(mind: Mind) -> bool:
    view = mind.view
    if not mind.may_be_about(HEALER):
        return True
    if claimants := [seat for seat in mind.hearsay.to(HEALER) if seat not in mind.pack]:
        return not any(seat in view.living for seat in claimants)
    return _foiled(mind) is None and 2 * len(mind.own.targets) < view.mix.players - view.mix.bears


def _foiled(mind: Mind) -> int | None:
    """Whom the bears attacked in vain last night."""
    attacks = mind.own.night_targets
    return attacks[-1] if attacks and mind.view.days[-2].killed is None else None


def _should_fake_a_save(mind: Mind) -> bool:
    view, humans = mind.view, len(mind.own.targets)
    if not mind.may_be_about(HEALER) or mind.hearsay.to(HEALER) or mind.has_claimed or None in mind.own.night_targets:
        return False
    # With an odd number of humans the last one would fall to a vote anyway, so one night's pause costs no day.
    costs_no_day = humans > 2 and humans % 2 == 1
    return costs_no_day and not view.draw_warning and _healer_seems_dead(mind) and mind.dares(0.4, "fake", view.day)


def _prey(mind: Mind) -> int | None:
    if _should_fake_a_save(mind):
        return None
    view, heard = mind.view, mind.hearsay
    guarded = not _healer_seems_dead(mind)
    feud = any(bear in mind.gurus and bear in view.living for bear in mind.pack)

    def worth(seat: int) -> float:
        # The trusted will never be voted off, so they must be eaten.
        value = -mind.suspicion[seat] + (0.15 + mind.skill.whim) * mind.luck("prey", view.day, seat)
        if seat in mind.gurus:
            # Killing a rival Guru would prove them right, and one who names a human does the bears' work.
            is_false = not set(mind.gurus[seat]) <= set(mind.pack)
            value += -1 if feud or is_false or (guarded and mind.dares(0.7, "expect a guard", view.day)) else 1
        if seat in heard.cards:
            return value + SHOWN
        if seat == _foiled(mind):
            return value - 0.3
        threat = habits_of(heard.claimed[seat]).threat if seat in heard.claimed else 0
        # The Healer sees the same threat.
        return value + (-threat if threat > 0 and guarded and mind.dares(0.6, "guarded", view.day, seat) else threat)

    return max(mind.own.targets, key=worth)
