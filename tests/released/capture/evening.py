"""Fills an empty site with three weeks' play, through the release's own pages and services."""

import random
from datetime import UTC, date, datetime, time, timedelta

import time_machine
from django.contrib.auth.models import Group, Permission
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.profiles import delete_account
from games.models import ChatMessage, Heartbeat
from games.registry import bot_for, rules_for
from games.services.economy import shop
from games.services.evening import evenings
from games.services.kept import game_nights, keepers
from games.services.lobby import hosting, membership, next_game
from games.services.lobby.presets import save_preset
from games.services.match import abandonment, chat, clock, notebooks, play
from games.services.seats import invitations, presence
from games.services.upkeep import clean_up
from tests.support.tables import Party

# Long ago on purpose: see clock.py.
START = datetime(2020, 3, 6, 18, tzinfo=UTC)
# Well after the hourly clean-up, so that none falls within a test.
END = datetime(2020, 3, 6, 22, 20, tzinfo=UTC)
PASSWORD = "honey in the hollow oak"
ACCOUNTS = {"ann": "Ann", "ben": "Ben", "zoe": "Zoë 🐻", "dev": "Dev", "eli": "Eli", "sam": "Sam"}
ACCOUNTS |= {"flo": "Flo", "hal": "Hal"}
TERMS = {"starting_honey": 120, "die_price": 15, "squares_per_honey": 7, "distance_cap": 25, "race_win": 44}
TERMS |= {"game_played": 12, "game_won": 33}
LONG_RACE = {"preset": "custom", "start": 150, "energy_cap": 1}
SHORT_NIGHTS = {"narrator": "person", "bears_seconds": 1, "healer_seconds": 1}


class Evening:
    def __init__(self, traveller):
        self.traveller = traveller
        self.browsers = {name: Client(headers={"host": "localhost"}) for name in (*ACCOUNTS, "gus", "ida", "kit")}
        for name, shown in ACCOUNTS.items():
            passwords = {"password1": PASSWORD, "password2": PASSWORD}
            self.post(
                name, "/accounts/signup/", username=name, display_name=shown, email=f"{name}@example.org", **passwords
            )
        self.users = {user.username: user for user in User.objects.all()}

    def post(self, who, path, /, **fields):
        assert self.browsers[who].post(path, fields).status_code == 302, path

    def guest(self, name):
        self.users[name] = User.objects.get(is_guest=True, display_name=name.title())
        return self.users[name]

    def table(self, game, names, bots=0, public=False, **settings):
        self.traveller.shift(300.25)
        users = [self.users[name] for name in names.split()]
        table = Party(self.traveller, game, users, bots, settings, {"is_public": public})
        for user in users:
            membership.contribute(table.code, user.pk, f"{random.getrandbits(128):032x}")
        return table

    def staff_change_the_terms(self):
        staff = Group.objects.create(name="Storekeepers")
        staff.permissions.set(Permission.objects.filter(codename__endswith="storeterms"))
        self.users["sam"].groups.add(staff)
        User.objects.filter(username="sam").update(is_staff=True, is_superuser=True)
        self.browsers["sam"].get("/admin/games/storeterms/")
        self.post("sam", "/admin/games/storeterms/1/change/", **TERMS)

    def classic_race_with_a_guest(self):
        table = self.table("bear-rush", "ann flo", bots=1, public=True)
        self.post("gus", f"/t/{table.code}/", name="Gus", avatar="otter", place="player")
        gus = self.guest("gus")
        shop.buy_dice(gus.pk, 3, "first purchase")
        table.say(gus, "Good luck, <everyone> & 🐝!")
        play_until(table.start(), lambda: table.state.turn == table.player(gus).seat)
        table.move(gus, "custom", value=5)
        play_until(table)
        hosting.close(table.code, table.host.pk)

    def race_with_interruptions(self):
        table = self.table("bear-rush", "ben zoe hal", **LONG_RACE).start()
        ben, zoe, hal = table.users
        table.wake()
        table.say(hal, "Slowpokes.")
        chat.report(table.code, zoe.pk, ChatMessage.objects.latest("pk").token)
        for on in (True, False):
            hosting.set_paused(table.code, ben.pk, on)
            hosting.set_muted(table.code, ben.pk, table.member(hal).number, on)
        membership.leave(table.code, zoe.pk)
        table.join(zoe)
        hosting.remove(table.code, ben.pk, table.member(hal).number, ban=True)
        hosting.hand_over(table.code, ben.pk, table.member(zoe).number)
        play_until(table)

    def rated_game_and_abandoned_rematch(self):
        table = self.table("bear-game", "ann ben zoe dev eli gus", public=True).start()
        play_until(table, lambda: table.state.phase == "discussion")
        table.say(table.host, "What about @Ben?")
        table.say(table.users[1], "I think Dev is a bear")
        play_until(table)
        table.start()
        for user in table.users[:4]:
            abandonment.vote_to_end(table.code, user.pk, agrees=True)
        hosting.close(table.code, table.host.pk)

    def narrated_game(self):
        table = self.table("bear-game", "dev ann gus", bots=3, narrator="person", narrator_timers=True).start()
        deal(table, ["bear", "healer", "guru"])
        play_until(table)

    def presets_and_departures(self):
        for owner, game, name, settings in (
            ("ann", "bear-rush", "Long & fair", {"end_line": 500, "preset": "fair", "dice_limit": 2}),
            ("ann", "bear-game", "Salón", {"bears": 2, "third_night": True, "narrator": "person", "vote_seconds": 45}),
            ("gus", "bear-rush", "Head start", {**LONG_RACE, "turn_seconds": None, "show_risk": False}),
        ):
            save_preset(self.users[owner].pk, game, name, rules_for(game).load_settings(settings))
        delete_account(self.users.pop("flo"))
        self.users.pop("hal").ban("Rude")

    def past_game_nights(self):
        """Two evenings at Ben's kept table, a week apart. Ida is a guest, and the code has changed since the first."""
        table = self.table("bear-rush", "ben zoe dev", bots=1, preset="stampede")
        keepers.keep(table.code, table.host.pk, "Friday den")
        self.post("ida", f"/t/{table.code}/", name="Ida", avatar="owl", place="player")
        table.users.append(self.guest("ida"))
        play_until(table.start())
        next_game.change_game(table.code, table.host.pk, "bear-game")
        play_until(table.start())
        evenings.end_evening(table.code, table.host.pk)
        table.code = invitations.change_code(table.code, table.host.pk)
        self.next_week(table)
        next_game.change_game(table.code, table.host.pk, "bear-rush")
        play_until(table.start())
        self.next_week(table)
        return table

    def next_week(self, table):
        self.traveller.shift(timedelta(hours=3))
        clean_up.close_deserted_tables()
        assert table.lobby.resting
        self.traveller.shift(timedelta(days=7, hours=-3))
        for user in table.users:
            table.join(user)

    def game_night_under_way(self, table):
        """One result so far, next week planned, and a Stampede in its third round in which only Ben has chosen."""
        ben, zoe, _dev, ida = table.users
        for user in table.users:
            table.join(user)
        play_until(table.start())
        game_nights.plan(table.code, ben.pk, date(2020, 3, 13), time(19, 30), "Europe/Madrid", weekly=True)
        for user in (zoe, ida):
            game_nights.answer(table.code, user, coming=True)
        self.post("kit", f"/t/{table.code}/night/", on="1", name="Kit")
        self.guest("kit")
        table.say(ida, "Same again?")
        hosting.configure(table.code, ben.pk, {"round_seconds": None})
        eli = table.start().join(self.users["eli"], "spectator")
        play_until(table, lambda: table.state.round == 3 and len(table.step.awaited) == 5)
        table.wake_until(lambda: len(table.step.awaited) == 4)
        notebooks.guess(table.code, eli.pk, "escapes", table.player(ida).seat)
        play.make_move(table.code, ben.pk, play.Move("trail", table.step.number, value=2, id="bens-third"))
        return table

    def open_lobby(self):
        table = self.table("bear-game", "eli dev", bots=1, public=True, healer=False)
        table.say(table.host, "One more and we start.")
        return table

    def race_near_its_end(self):
        table = self.table("bear-rush", "gus ann", bots=1, turn_seconds=None, **LONG_RACE).start()
        play_until(table, lambda: table.state.turn == 0 and max(racer.square for racer in table.state.racers) >= 286)
        return table

    def narrated_night(self):
        """The first night, with its timer running: Eli is a ghost, and one of the two bears has pointed at the Guru."""
        table = self.table("bear-game", "ann gus ben zoe dev eli", **SHORT_NIGHTS)
        ann, gus, ben, zoe, _dev, eli = table.users
        hosting.add_deviceless(table.code, ann.pk, "Nan")
        sam = table.join(self.users["sam"], "spectator")
        deal(table.start(), ["bear", "bear", "guru", "healer"])
        table.move(ann, "advance")
        table.say(ben, "I trust nobody.")
        table.move(ann, "call_vote")
        for voter in (gus, ben):
            table.move(voter, "vote", target=4)
        table.move(ann, "advance")
        table.move(ann, "advance")
        notebooks.guess(table.code, eli.pk, "bears", 0)
        notebooks.guess(table.code, sam.pk, "bears", 1)
        notebooks.mark(table.code, zoe.pk, 0, "suspected")
        table.say(eli, "So it was Gus and Ben.", "ghosts")
        notebooks.look(table.code, eli.pk)
        table.say(sam, "I have no idea.", "spectators")
        self.traveller.move_to(END)
        table.move(gus, "pick", target=2)
        return table


def deal(table, roles):
    for seat, role in enumerate(roles):
        table.move(table.host, "assign", target=seat, option=role)
    table.move(table.host, "confirm")


def play_until(table, condition=lambda: False):
    """People move as hard bots would, and the clock does the rest."""
    game, bot = table.lobby.rules, bot_for(table.lobby.game, "hard")
    while table.match.status == "running" and not condition():
        state = table.state
        for player in table.match.players.filter(seat__in=game.may_act(state), held=False).exclude(user=None):
            if move := bot(game.view(state, player.seat), player.seat, player.seat):
                table.wait(0.75)
                fields = (move.kind, move.step, move.target, move.value, move.option)
                play.make_move(table.code, player.user_id, play.Move(*fields))
                break
        else:
            table.wake()


def fill():
    """Gives what a test must know to use the site."""
    random.seed(1)
    with time_machine.travel(START - timedelta(days=14, hours=2), tick=False) as traveller:
        evening = Evening(traveller)
        kept = evening.past_game_nights()
        traveller.move_to(START)
        evening.classic_race_with_a_guest()
        evening.staff_change_the_terms()
        evening.race_with_interruptions()
        evening.rated_game_and_abandoned_rematch()
        evening.narrated_game()
        evening.presets_and_departures()
        traveller.move_to(END - timedelta(seconds=2000))
        tables = {"kept": evening.game_night_under_way(kept)}
        traveller.move_to(END - timedelta(seconds=1500))
        tables |= {"lobby": evening.open_lobby(), "race": evening.race_near_its_end()}
        traveller.move_to(END)
        traveller.shift(-300.5)
        tables["night"] = evening.narrated_night()
        for table in tables.values():
            presence.keep_alive(table.lobby.members.exclude(user=None).values_list("pk", flat=True))
        Heartbeat.beat(Heartbeat.WEB, timezone.now())
        clock.sweep()
        for name in evening.users:
            evening.browsers[name].get("/")
        people = {
            name: {"id": user.pk, "session": evening.browsers[name].session.session_key}
            for name, user in evening.users.items()
        }
    facts = {"saved_at": END.isoformat(), "password": PASSWORD, "people": people}
    facts["tables"] = {name: table.code for name, table in tables.items()}
    return facts
