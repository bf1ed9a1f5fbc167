"""People who type a marker into every field of every route, and then read all that the site will show them.

A marker is "deadbeef", the letter of whoever typed it, and a number. It passes for a name, a message, a move's option
and a seed value alike. A request that stores none is undone, so that leaving or closing does not end the walk.
"""

import re
from collections import defaultdict
from contextlib import contextmanager
from itertools import count, product

from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver
from django.utils.datastructures import MultiValueDict

from games.admin.host.controls import CONTROLS
from games.admin.host.game_night import CHANGES
from games.forms.settings import TABLE_OPTIONS
from games.models import ChatMessage, Evening, Match
from games.registry import DEFINITIONS
from games.services.seats import seat_links
from tests.support.client import FormValues
from tests.support.routes import routes
from tests.support.tables import person

MARKER = re.compile(r"deadbeef([a-f])", re.IGNORECASE)
SHAPES = {"call_link": "https://{}.example.org/", "email": "{}@example.org"}
LONG_FORM = 12  # fields. Such a form is a game's settings, which many routes share.
# Staff read what is reported, whatever the table. Nothing is typed at a daily case, which takes seconds to make.
NOT_WALKED = ("admin/", "daily/")
_numbers = count()


def marker(letter):
    return f"deadbeef{letter}{next(_numbers):04x}"


class Walker:
    def __init__(self, letter, **fields):
        self.letter = letter
        self.user = person(marker(letter), username=marker(letter), **fields)
        self.client = Client()
        self.client.force_login(self.user)
        self.cookie = f"{settings.SESSION_COOKIE_NAME}={self.client.session.session_key}"  # which outlasts an undo

    def send(self, method, path, fields=None):
        response = getattr(self.client, method)(f"/{path}", fields, headers={"Cookie": self.cookie})
        assert response.status_code != 500, path
        return response


class Walk:
    def __init__(self, table, walkers, monkeypatch):
        self.table, self.walkers = table, walkers
        self.leaks = defaultdict(set)  # by place: who read whose
        self.posted, self.shown = set(), set()  # routes
        self.stored = set()  # routes, each with a field whose marker it stored
        self._ordinary = list(Match.objects.filter(family=False).values_list("public_id", flat=True))
        self._read, self._settled, self._forms = set(), set(), {}
        for method in ("__getitem__", "getlist"):
            monkeypatch.setattr(MultiValueDict, method, self._noting(getattr(MultiValueDict, method)))

    def _noting(self, lookup):
        def noted(fields, name, *args, **kwargs):
            if "family" in fields:  # what was posted, or a form's copy of it
                self._read.add(name)
            return lookup(fields, name, *args, **kwargs)

        return noted

    def addresses(self, walker, *, whole_site):
        """A route with a new kind of parameter fails here, until it is given a value."""
        lobby = self.table.lobby
        matches = lobby.matches.filter(family=lobby.family).order_by("-pk").values_list("public_id", flat=True)[:1]
        seat = seat_links.new_token(self.table.member(self.table.users[1]))
        for route, parameters in routes(get_resolver().url_patterns):
            is_the_tables = route.startswith(("t/", "host/games/lobby/%", "matches/", "evenings/", "seat/"))
            if route.startswith(NOT_WALKED) or not (is_the_tables or whole_site):
                continue
            values = {
                "code": [lobby.code],
                "object_id": [lobby.pk],
                "action": list(CONTROLS) if route.startswith("host/") else ["unknown"],
                "public_id": {
                    "matches": matches,
                    "evenings": Evening.objects.filter(lobby=lobby).values_list("public_id", flat=True),
                    "players": [walker.user.public_id],  # another's counts as a marker
                }.get(route.partition("/")[0]),
                "token": [seat],
                "game": list(DEFINITIONS)[:1],
                **{name: ["1"] for name in ("variant", "uidb36", "key", "url", "app_label")},
            }
            for chosen in product(*(values[name] for name in parameters)):
                arguments = dict(zip(parameters, chosen, strict=True))
                yield route.replace("%(action)s", arguments.get("action", "")), route % arguments

    def type_everywhere(self, walker, fields, *, whole_site=False):
        """`fields` are such as would be accepted. Each that a view reads is then spoiled in turn."""
        fields = fields | {"message": ChatMessage.objects.values_list("token", flat=True).first()}
        for route, path in self.addresses(walker, whole_site=whole_site):
            for action in CHANGES if route.endswith("%(object_id)s/night/") else [""]:
                self._type_at(walker, route, path, fields | {"do": action})

    def _type_at(self, walker, route, path, fields):
        names, shown = self._fields_read(walker, path, fields)
        self.posted.add(route)
        for name in names:
            # Each is tried by everyone at every stage, unless the outcome could not differ.
            if len(names) > LONG_FORM:
                attempt = (route, name) if name in ("name", *TABLE_OPTIONS) else name
            else:
                attempt = (route, name, fields["do"], walker if route.startswith("host/") else None)
            if attempt in self._settled:
                continue
            typed = marker(walker.letter)
            with self._undone_unless_it_stores(typed) as stored:
                response = walker.send("post", path, fields | shown | {name: SHAPES.get(name, "{}").format(typed)})
            self.note(walker, route, response.getvalue().decode(errors="replace"))
            if stored:
                self.stored.add((route, name))
            unreadable = response.get("X-Refusal") in ("unreadable", "bad_choice", f"bad_{name}")
            if unreadable or len(names) > LONG_FORM or route.startswith("host/"):
                self._settled.add(attempt)

    def _fields_read(self, walker, path, fields):
        """With the values that a long form's page shows for them."""
        key = (walker, path, fields["do"])
        if key not in self._forms:
            self._read = set()
            with self._undone_unless_it_stores(None):
                walker.send("post", path, fields)
            # A move's id comes last, as the move is then made.
            names = sorted((name for name in self._read if not name.startswith(("csrf", "initial-"))), reverse=True)
            shown = FormValues(walker.send("get", path).text).values if len(names) > LONG_FORM else {}
            self._forms[key] = names, {name: shown[name] for name in shown.keys() - {"name", "family", "", None}}
        return self._forms[key]

    @contextmanager
    def _undone_unless_it_stores(self, typed):
        stored = []

        def note(run, sql, parameters, *rest):
            if typed and ("INSERT" in sql or "UPDATE " in sql or "EXECUTE" in sql) and typed in f"{sql}{parameters}":
                stored.append(sql)
            return run(sql, parameters, *rest)

        with transaction.atomic(), connection.execute_wrapper(note):
            yield stored
            transaction.set_rollback(not stored)

    def read_everything(self, walker, *, whole_site=False):
        for route, path in self.addresses(walker, whole_site=whole_site):
            if (route, "get") in self._settled:
                continue
            for query in ({}, {"screen": 1}) if route.endswith("/live/") else ({},):
                response = walker.send("get", path, query)
                self.note(walker, route, f"{response.headers} {response.getvalue().decode(errors='replace')}")
                if response.status_code == 200:
                    self.shown.add(route)
                elif response.status_code == 405:
                    self._settled.add((route, "get"))

    def note(self, reader, place, text):
        authors = {letter.lower() for letter in MARKER.findall(text)}
        authors |= {other.letter for other in self.walkers if other.user.public_id in text}
        if place.startswith(("t/", "evenings/", "socket", "mail")):  # no way to the names in an ordinary match
            authors |= {"an ordinary match" for match in self._ordinary if match in text}
        for author in authors - {reader.letter}:
            self.leaks[place].add((reader.letter, author))
