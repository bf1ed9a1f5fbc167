"""A short game for each role, and how it is written out.

After a change of the rules, rewrite the texts with `.venv/bin/python -m tests.playthroughs` and read the diff.
"""

from pathlib import Path

import msgspec

from games.rules.bear_game.payouts import Payouts
from games.rules.bear_game.record import Phase
from games.rules.contract import SITE
from tests.rules.bear_game.table import GAME, Table

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus")
SEAT_FIELDS = {"seat", "target", "previous", "killed", "hunch", "also_won", "named", "candidates", "earlier_ballot"}
SEAT_FIELDS |= {"known_bears", "known_humans", "targets", "night_targets", "pointing", "tap"}

# Ann holds the role. A move is "WHO KIND [WHOM [OPTION]]", and a phase's name runs the clock until that phase.
SCRIPTS = {
    "bear": (
        "BBH..",
        "vote; Ann vote Eli; Ben vote Eli; Eli vote Ann; bears; Ben point Dee; Ann point Dee; healer; Ann hunch Cy;"
        "Cy protect Cy; over",
    ),
    "guru": ("GB...", "Ann claim_guru Ben; Ben claim_guru Ann; vote; Ann vote Ben; Ben vote Ann; Cy vote Ben; over"),
    "healer": (
        "HB...",
        "vote; Ann vote Eli; bears; Ben point Cy; healer; Ann protect Cy; discussion; Ann claim_healer Cy; vote;"
        "Cy vote Ben; over",
    ),
    "human": (
        ".B...",
        "vote; Ann vote Eli; bears; Ann hunch Ben; Ben point Cy; discussion; Ann accuse Ben; vote; Ann vote Ben;"
        "Ben vote Ann; runoff; Dee vote Ben; over",
    ),
    "twins": (
        "TBT..",
        "Ben accuse Cy; Ann claim_twins Cy; Cy claim_twins Ann; vote; Ann vote Ben; Ben vote Cy; Cy vote Ben; over",
    ),
    "elder": (
        "EBH...",
        "Ann show_card; vote; Ann vote Flo; Flo vote Ben; bears; Ben point Ann; healer; Cy protect Ann; vote;"
        "Cy vote Ben; over",
    ),
    "ranger": ("RB..", "vote; Ben vote Dee; bears; Ben point Ann; dart; Ann dart Ben"),
    "tracker": (
        "KB.....",
        "vote; Ann vote Gus; bears; Ben point Flo; healer; Ann follow Cy; vote; Ann vote Eli; bears; Ben point Dee;"
        "healer; Ann follow Ben; discussion; Ann claim_tracker Ben left; vote; Cy vote Ben; over",
    ),
    "beekeeper": (
        "YB....",
        "vote; Ann vote Flo; bears; Ben point Cy; healer; Ann leave_honey Ben; discussion; Ann claim_beekeeper Ben;"
        "vote; Ben vote Eli; bears; Ben point Cy; healer; Ann leave_honey Dee; vote; Dee vote Ben; over",
    ),
    "spirit-bear": (
        "SBGK..",
        "Cy claim_guru Ben; vote; Cy vote Ben; bears; Ann point Cy; healer; Dee follow Ann; vote; Ann vote Eli; bears;"
        "Ann point Dee; over",
    ),
    "poacher": ("PB...", "Ann defend Ben; vote; Ann vote Cy; bears; Ben point Dee; vote; Ann vote Eli; over"),
    "prankster": (
        "JB...",
        "Ann accuse Cy; vote; Cy vote Ann; Dee vote Ann; bears; Ben point Cy; vote; Dee vote Ben; over",
    ),
}


def path_of(role):
    return Path(__file__).with_name(f"{role}.txt")


def _named(value):
    if isinstance(value, list | tuple):
        return [_named(each) for each in value]
    return "nobody" if value is None else NAMES[value]


def _field(name, value):
    if name == "tally":
        value = [f"{NAMES[seat]} {votes}" for seat, votes in value]
    elif name in SEAT_FIELDS:
        value = _named(value)
    elif isinstance(value, tuple):
        value = [each or "none" for each in value]
    return f"{name}={value}".replace("'", "")


def _fields(data):
    given = ((name, value) for name, value in data.items() if value not in (None, "", [], ()) and value is not False)
    return " ".join(_field(name, value) for name, value in given)


class Playthrough(Table):
    def __init__(self, cast):
        self.lines, self.known = [], None
        super().__init__(cast, phase=Phase.CHOOSING)
        self.lines.append(
            ", ".join(f"{name}: {role}" for name, role in zip(NAMES, self.state.cast.roles, strict=False))
        )
        self.note_view()

    def apply(self, command, *draws):
        if command.actor == SITE:
            self.lines += ["", f"Time is up ({self.phase})"]
        else:
            whom = None if command.target is None else NAMES[command.target]
            self.lines += ["", " ".join(filter(None, (f"{NAMES[command.actor]}:", command.kind, whom, command.option)))]
        events = super().apply(command, *draws)
        for event in events:
            told = "secret" if event.secret else "public"
            self.lines.append(f"    {told} {event.kind} {_fields(event.data)}".rstrip())
        self.note_view()
        return events

    def note_view(self):
        view = self.view(0)
        known = _fields(msgspec.to_builtins(view.own) | {"sees_everything": view.secrets is not None})
        if known != self.known:
            self.lines.append(f"    Ann's view: {known}")
        self.known = known


def played(role):
    cast, script = SCRIPTS[role]
    table = Playthrough(cast)
    assert table.state.cast.roles[0] == role
    table.skip_to(Phase.DISCUSSION)
    for who, *move in map(str.split, script.split(";")):
        if not move:
            table.skip_to(Phase(who))
            continue
        kind, whom, option = (*move, None, None)[:3]
        table.do(NAMES.index(who), kind, whom and NAMES.index(whom), option=option)
    winners = ", ".join(NAMES[each.seat] for each in GAME.result(table.state).standings if each.won)
    ending = f"Winners: {winners}. Ann is paid {GAME.payout(table.state, 0, Payouts())} honey."
    return "\n".join((*table.lines, "", ending, ""))
