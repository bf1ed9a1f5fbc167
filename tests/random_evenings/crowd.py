"""People at one table who do anything at any time, through its pages, whatever the clock and the server do."""

import re
from contextlib import suppress
from datetime import timedelta
from itertools import count

from django.db.models import Q
from django.utils import timezone

from accounts.guests import merge_guest
from accounts.models import User
from games import tasks
from games.models import ChatMessage, Lobby, SeatRequest
from games.rules.contract import Refusal
from games.services.lobby import hosting
from games.services.seats import presence
from tests.support import staging
from tests.support.tables import person, restart_after, signed_in

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli")
LISTED = ("Acorn", "Bagel", "Abeto")
GAMES = ("bear-rush", "bear-game")
OVER = "(state.over if hasattr(state, 'over') else state.outcome)"
MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class Crowd:
    """It notes who was in contact when, and each move that it sent, for the checks to go by."""

    def __init__(self, table, luck):
        self.table, self.luck, self.lobby_id = table, luck, table.lobby.pk
        self.browsers = {user.pk: signed_in(user) for user in table.users}
        self.open_pages = set(self.browsers)  # by user id
        self.codes = [table.code]
        self.contact = {}  # by member's number
        self.moves = []
        self.done = set()  # without a refusal
        self.numbers = count()
        self.note_contact(*self.open_pages)

    @property
    def lobby(self):
        return Lobby.objects.get(pk=self.lobby_id)

    def note_contact(self, *user_ids):
        for number in self.lobby.members.filter(user__in=user_ids).values_list("number", flat=True):
            self.contact[number] = timezone.now()

    def post(self, user_id, path, fields=None, code=None):
        self.note_contact(user_id)
        response = self.browsers[user_id].post(f"/t/{code or self.codes[-1]}/{path}", fields or {})
        assert response.status_code < 500
        self.note_contact(user_id)
        if (code := self.lobby.code) != self.codes[-1]:
            self.codes.append(code)
            self.table.code = code
        return response

    def anyone(self):
        return self.luck.choice(sorted(self.browsers))

    def someone_at_the_table(self):
        """Often whoever has the powers, so that what is asked for is often done."""
        lobby = self.lobby
        there = sorted(
            lobby.members.filter(user__in=self.browsers).exclude(place="gone").values_list("user", flat=True)
        )
        chosen = self.luck.choice([lobby.in_charge_id, lobby.host_id, lobby.keeper_id, None, None])
        if not there:
            self.come(chosen := self.anyone())
            return chosen
        return chosen if chosen in there else self.luck.choice(there)

    def any_number(self):
        return self.luck.choice(list(self.lobby.members.values_list("number", flat=True)))

    def new_browser(self):
        user = person(self.luck.choice(NAMES), is_guest=self.luck.random() < 0.7)
        self.browsers[user.pk] = signed_in(user)
        return user.pk

    def act(self, action, user_id=None):
        """Every action is sent every field, and reads its own."""
        luck = self.luck
        requests = SeatRequest.objects.order_by("pk").values_list("pk", flat=True)
        fields = {
            "on": luck.choice("110"),
            "member": self.any_number(),
            "request": requests.last() or 0,
            "name": luck.choice((*NAMES, "Gran", *LISTED)),
            "place": luck.choice(("player", "player", "narrator", "spectator")),
            "game": luck.choice(GAMES),
            "pace": luck.choice(("turns", "together")),
            "preset": luck.choice(("fair", "stampede")),
            "day": (timezone.now() + timedelta(days=luck.randint(1, 9))).date(),
            "time": "19:30",
            "zone": "Europe/Madrid",
            "text": "Hello",
            "channel": "table",
            "message": ChatMessage.objects.values_list("token", flat=True).last() or "",
            "value": f"{luck.getrandbits(32):08x}",
            "topic": luck.choice(("bears", "escapes")),
            "pick": luck.randrange(4),
            "seat": luck.randrange(4),
            "mark": "trusted",
        }
        if self.post(user_id or self.someone_at_the_table(), f"{action}/", fields).status_code < 400:
            self.done.add(action)

    def name_of(self, user_id):
        """At a family table, most choose one from the list."""
        own = User.objects.get(pk=user_id).display_name
        return self.luck.choice((own, *LISTED)) if self.lobby.family else own

    def switch_family(self):
        lobby = self.lobby
        with suppress(Refusal):
            hosting.configure(lobby.code, lobby.host_id, {}, family=not lobby.family)
            self.done.add("family")

    def come(self, user_id=None):
        user_id = user_id or self.luck.choice((self.anyone, self.anyone, self.new_browser))()
        name = self.name_of(user_id)
        if self.post(user_id, "", {"name": name, "place": self.luck.choice(("player", "next"))}).status_code == 302:
            self.open_pages.add(user_id)

    def close_page(self):
        self.open_pages.discard(self.anyone())

    def play_on_without_someone(self):
        """They go home without pressing Leave, and the others begin another evening."""
        seated = self.lobby.members.filter(user__in=self.open_pages, place="player").exclude(user=self.lobby.host_id)
        self.finish_the_match()
        self.open_pages.discard(seated.values_list("user", flat=True).first())
        self.wait(20 * MINUTE)
        self.act("new-evening", self.lobby.host_id if self.lobby.host_id in self.browsers else None)
        self.finish_the_match()

    def say_coming(self):
        user_id = self.luck.choice((self.anyone, self.new_browser))()
        self.post(user_id, "night/", {"on": "1", "name": self.name_of(user_id)})

    def carry_seat(self):
        """A guest's old browser is then thrown away."""
        owner = self.someone_at_the_table()
        shown = self.browsers[owner].get(f"/t/{self.codes[-1]}/carry/")
        if link := re.search(r"/seat/[^/]+/", shown.text):
            taker = self.luck.choice((self.anyone, self.new_browser))()
            if taker != owner and self.browsers[taker].post(link[0]).status_code == 302:
                if User.objects.get(pk=owner).is_guest:
                    self.forget(owner)
                self.done.add("carry")
                self.open_pages.add(taker)
                self.note_contact(taker)

    def ask_for_a_seat(self):
        asker = self.luck.choice((self.anyone, self.new_browser))()
        self.post(asker, "ask/", {"member": self.any_number()})
        if self.luck.random() < 0.3:
            self.act("new-code")
        self.act(self.luck.choice(("give-seat", "give-seat", "refuse-seat")))
        self.note_contact(asker)

    def join_records(self):
        if (keeper := self.lobby.keeper_id) in self.browsers:
            numbers = {"one": self.any_number(), "other": self.any_number()}
            if self.post(keeper, "regulars/", numbers).status_code == 302:
                self.done.add("join records")
                latest = max(self.contact.get(number, timezone.now()) for number in numbers.values())
                self.contact |= dict.fromkeys(numbers.values(), latest)

    def sign_in(self):
        users = User.objects.filter(pk__in=self.browsers).order_by("pk")
        guests, accounts = list(users.filter(is_guest=True)), list(users.filter(is_guest=False))
        if guests and accounts:
            guest, account = self.luck.choice(guests), self.luck.choice(accounts)
            self.forget(guest.pk)
            merge_guest(guest, account)
            self.note_contact(account.pk)

    def be_banned_from_the_site(self):
        if len(self.browsers) > 4:
            self.forget(user_id := self.someone_at_the_table())
            User.objects.get(pk=user_id).ban("Rude")

    def forget(self, user_id):
        del self.browsers[user_id]
        self.open_pages.discard(user_id)

    def play(self):
        """Start a match if none is running, and make a move in it."""
        if self.lobby.status != "playing":
            self.act("start")
        match = self.lobby.match
        if self.lobby.status == "playing":
            state = match.rules.load_state(match.state)
            seats = Q(seat__in=match.rules.may_act(state), user__in=self.browsers)
            mover = match.players.filter(seats).values_list("user", flat=True).first() or self.anyone()
            kind = "ready" if match.game == "bear-game" else "trail" if state.settings.is_stampede else "roll"
            fields = {"kind": kind, "step": state.step, "value": 1, "id": f"move-{next(self.numbers)}"}
            answer = self.post(mover, "move/", fields, code=self.luck.choice(self.codes[-2:]))
            self.moves.append((mover, fields, answer))
            if answer.status_code == 200:
                self.done.add("move")

    def play_until_someone_is_out(self):
        """Or until all the people are. Then they do what is done from the sidelines."""
        self.play()
        people = self.lobby.match.players.filter(user__in=self.browsers) if self.lobby.match else []
        seats, left = {player.seat for player in people}, self.luck.choice((0, len(people) - 1))
        self.finish_the_match(f"{OVER} or len({seats} & set(state.living)) <= {left}")
        for player in people:
            self.act(self.luck.choice(("guess", "look", "skip")), player.user_id)

    def vote_on_the_game(self):
        for action in ("game-vote", "game-ballot", "game-ballot"):
            self.act(action)

    def finish_the_match(self, until=OVER):
        self.play()
        match = self.lobby.match
        if self.lobby.status == "playing" and match.state.get("phase") == "casting":
            staging.move(self.codes[-1], None, "confirm")
        if self.lobby.status == "playing" and not match.paused_at:
            staging.play_until(self.codes[-1], until)

    def wait(self, seconds=None):
        """With the server on. Now and then everyone has gone home, and the table rests."""
        seconds = seconds or self.luck.choice((30, 100, 100, 20 * MINUTE, 3 * HOUR, 7 * DAY))
        if seconds > HOUR and self.luck.random() < 0.5:
            self.open_pages.clear()
        self.table.wait(seconds)
        presence.keep_alive(self.lobby.members.filter(user__in=self.open_pages).values_list("pk", flat=True))
        self.note_contact(*self.open_pages)
        tasks.check_absences()
        tasks.give_awards()

    def stop_the_server(self):
        seconds = self.luck.choice((MINUTE, HOUR, 30 * DAY))
        if seconds > HOUR:
            self.open_pages.clear()
        restart_after(self.table, seconds, mind_tables=self.luck.random() < 0.7)
