"""Bear Rush at a family table."""

from django.utils.translation import gettext_noop as _

from config.gentle import ngettext_noop
from config.patches.wordings import Rewording

WORDS: Rewording = {
    # Results, settings and odds
    "The bear ate everyone": _("The bear caught everyone"),
    "Show the risk of being eaten": _("Show the risk of being caught"),
    "Under Classic rules the bear will most likely eat everyone. A Fair chase gives you a real chance.": _(
        "Under Classic rules the bear will most likely catch everyone. A Fair chase gives you a real chance."
    ),
    # The race
    "A jam could get you eaten. This is what a custom die is for: tap 6.": _(
        "A jam could get you caught. This is what a custom die is for: tap 6."
    ),
    "The bear eats %(names)s!": _("The bear catches %(names)s!"),
    "The bear eats %(count)d racer!": ngettext_noop(
        "The bear catches %(count)d racer!", "The bear catches %(count)d racers!"
    ),
    "The bear eats %(name)s on square %(square)s.": _("The bear catches %(name)s on square %(square)s."),
    "The bear catches %(name)s on square %(square)s, and eats well.": _(
        "The bear catches %(name)s on square %(square)s, and looks very pleased."
    ),
    "One gulp, and %(name)s is eaten on square %(square)s.": _(
        "One big bear hug, and %(name)s is caught on square %(square)s."
    ),
    "The bear has eaten everyone. Nobody wins.": _("The bear has caught everyone. Nobody wins."),
    "Eaten on square %(square)s.": _("Caught on square %(square)s."),
    "eaten": _("caught"),
    "Round %(round)s: the bear ate %(name)s on square %(squares)s.": _(
        "Round %(round)s: the bear caught %(name)s on square %(squares)s."
    ),
    "Eaten next": _("Caught next"),
    "Who is eaten next?": _("Who is caught next?"),
    "The bear has eaten you, so you are out of this race.": _("The bear has caught you, so you are out of this race."),
    "The bear ate you on square %(square)s, in round %(round)s.": _(
        "The bear caught you on square %(square)s, in round %(round)s."
    ),
    "Eaten if you roll: <b>%(percent)s</b>": _("Caught if you roll: <b>%(percent)s</b>"),
    "Eaten this round: <b>%(percent)s</b>": _("Caught this round: <b>%(percent)s</b>"),
    "Eaten if you draw: <b>%(percent)s</b>": _("Caught if you draw: <b>%(percent)s</b>"),
    "Chance of being eaten after a roll: %(percent)s": _("Chance of being caught after a roll: %(percent)s"),
    "Chance of being eaten after a card: %(percent)s": _("Chance of being caught after a card: %(percent)s"),
    "Chance that the bear eats you now: %(percent)s": _("Chance that the bear catches you now: %(percent)s"),
    "eaten in round %(round)s": _("caught in round %(round)s"),
    "Eaten": _("Caught"),
    # The rules
    (
        "After each round it runs 1 to 3 squares plus its energy, and eats everyone it catches. Energy builds up, and"
        " meals bring it down."
    ): _(
        "After each round it runs 1 to 3 squares plus its energy, and catches everyone it reaches. Energy builds up, "
        "and each catch brings it down."
    ),
    "The first racer to the end line wins and is the only survivor. If the bear eats everyone, you all lose.": _(
        "The first racer to the end line wins and is the only one to escape. If the bear catches everyone, you all "
        "lose."
    ),
    "Anyone on a square that it reaches or passes is eaten and leaves the race.": _(
        "Anyone on a square that it reaches or passes is caught and leaves the race."
    ),
    "A meal takes away 3 energy, but the bear always keeps at least 1.": _(
        "A catch takes away 3 energy, but the bear always keeps at least 1."
    ),
    (
        "Example: the bear is on 80 with 6 energy and throws a 3. It runs 9 squares to 89 and its energy rises to 7. "
        "It eats the racer on 87, which leaves it with 4. The racer on 90 is safe for now."
    ): _(
        "Example: the bear is on 80 with 6 energy and throws a 3. It runs 9 squares to 89 and its energy rises to 7. "
        "It catches the racer on 87, which leaves it with 4. The racer on 90 is safe for now."
    ),
    (
        "Once you are eaten, or while you watch, call who is eaten next and who escapes. A right call earns a point "
        "for each round that it stood: up to 5 for a meal, and 10 for the escape. Calls are scored with the result, "
        "and never affect the race."
    ): _(
        "Once you are caught, or while you watch, call who is caught next and who escapes. A right call earns a point"
        " for each round that it stood: up to 5 for a catch, and 10 for the escape. Calls are scored with the result,"
        " and never affect the race."
    ),
    "The race stops the moment someone crosses the end line. That racer wins and nobody else survives.": _(
        "The race stops the moment someone crosses the end line. That racer wins and nobody else escapes."
    ),
    "If everyone is eaten, everyone loses. Outlasting the others does not count as a win.": _(
        "If everyone is caught, everyone loses. Outlasting the others does not count as a win."
    ),
    "Each racer eaten takes away 3 energy, counted after the gain for throwing a 3.": _(
        "Each racer caught takes away 3 energy, counted after the gain for throwing a 3."
    ),
    "It runs its whole move, even when it eats on the way.": _(
        "It runs its whole move, even when it catches someone on the way."
    ),
    "If a card drops you level with the bear or behind it, you are eaten on its next move.": _(
        "If a card drops you level with the bear or behind it, you are caught on its next move."
    ),
    (
        "Classic is cruel to small tables. With few racers to eat, the bear rarely slows down, and four racers almost"
        " never see an escape. Fair chase keeps the same end line and adds two house rules:"
    ): _(
        "Classic is hard on small tables. With few racers to catch, the bear rarely slows down, and four racers "
        "almost never see an escape. Fair chase keeps the same end line and adds two house rules:"
    ),
    "<b>Rivals are your shield.</b> Every racer eaten behind you slows the bear down.": _(
        "<b>Rivals are your shield.</b> Every racer caught behind you slows the bear down."
    ),
    "Everyone else gains their trail’s number. Then the bear moves and eats as in Classic.": _(
        "Everyone else gains their trail’s number. Then the bear moves and catches racers as in Classic."
    ),
}
