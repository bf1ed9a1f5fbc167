"""Every route, found from the URL patterns, is sent junk by every kind of visitor. None may answer 500.

A plausible request goes first and shows which fields the view reads. Those are then spoiled one at a time, so that junk
gets past the checks on the others. BAD_INPUT_DEPTH=24 tries every value in every field.
"""

import os
import re
import traceback
from collections import Counter
from itertools import cycle, product
from random import Random
from socket import create_connection
from urllib.parse import quote, urlencode

import pytest
from django.conf import settings as site_settings
from django.core.cache import cache
from django.db import transaction
from django.http import QueryDict
from django.test import Client
from django.urls import get_resolver
from django.utils.datastructures import MultiValueDict

from games.admin.host.controls import CONTROLS
from games.models import ChatMessage, LedgerEntry, Report, SavedPreset
from games.services.match import chat
from games.urls.actions import ACTIONS
from tests.support.client import FormValues
from tests.support.routes import routes
from tests.support.tables import person
from tests.views import junk

DEPTH = int(os.environ.get("BAD_INPUT_DEPTH", "1"))
# Junk in an address, a header or a cookie meets the same code whatever the action.
ACTION_ROUTES = {f"t/%(code)s/{action}/" for action in ACTIONS}
MOST_ODD_VISITS = 12
FORM = "application/x-www-form-urlencoded"
CSRF_TOKEN = "t" * 32
PASSWORD = "honey and berries"

# For the fields that no form on the route's own page fills in.
PLAUSIBLE = {
    **dict.fromkeys(["password", "password1", "password2", "oldpassword"], PASSWORD),
    **dict.fromkeys(["name", "display_name", "username", "login", "text", "key", "q"], "Zed"),
    **dict.fromkeys(["count", "on", "page", "target", "value"], "1"),
    "member": "2",
    "kind": "roll",
    "channel": "table",
    "game": "bear-rush",
    "level": "easy",
    "preset": "fair",
    "language": "es",
    "email": "zed@example.org",
}
# Views read these all at once rather than by name.
READ_IN_BULK = {
    "move": ["kind", "step", "target", "value", "option", "seats", "for_seat", "id", "match"],
    "admin": ["q", "o", "p"],
}


class Site:
    """A lobby, both games running and a finished match, all with the same host and player."""

    def __init__(self, party):
        host, player = person("Ann", username="ann"), person("Ben", is_guest=True)
        host.set_password(PASSWORD)
        host.save()
        staff = person("Root", username="root", is_staff=True, is_superuser=True)
        self.users = {"stranger": None, "player": player, "host": host, "staff": staff}
        self.finished = party("bear-game", [host, player], bots=2).start().finish().match
        race = party("bear-rush", [host, player]).start()
        race.wake_until(lambda: race.state.turn == 0)
        self.tables = [party("bear-rush", [host, player]), race, party("bear-game", [host, player], bots=3).start()]
        self.tables[2].reach("vote")
        race.say(player, "Hello")
        self.message = ChatMessage.objects.get().token
        chat.report(race.code, host.pk, self.message)
        self.rows = {
            "user": player.pk,
            "match": self.finished.pk,
            "report": Report.objects.get().pk,
            "ledgerentry": LedgerEntry.objects.earliest("pk").pk,
            "savedpreset": SavedPreset.objects.create(owner=host, game="bear-rush", name="Mine", settings={}).pk,
        }
        self._fields = {table: self._fields_at(table) for table in self.tables}

    def arguments(self, route):
        """The values to try for each parameter. One that is neither here nor a table's gets a 1."""
        row = next((pk for model, pk in self.rows.items() if f"/{model}/" in route), 1)
        return {
            "action": list(CONTROLS if route.startswith("host/") else ACTIONS),
            "game": ["bear-rush", "bear-game"],
            "public_id": [self.users["host"].public_id if route.startswith("players/") else self.finished.public_id],
            "object_id": [row],
            "id": [row],
            "app_label": ["games"],
        }

    def fields(self, table):
        return dict(self._fields[table])

    def _fields_at(self, table):
        fields = PLAUSIBLE | {"message": self.message, "saved": self.rows["savedpreset"]}
        if table.lobby.match_id:
            fields |= {"step": table.step.number, "kind": "vote" if table.lobby.game == "bear-game" else "roll"}
        return fields


class Visitor:
    """Undoes each request, so that every one meets the same site."""

    def __init__(self, user, monkeypatch):
        self.client = Client(enforce_csrf_checks=True)
        self.cookies = {site_settings.CSRF_COOKIE_NAME: CSRF_TOKEN}
        if user:
            self.client.force_login(user)
            self.cookies[site_settings.SESSION_COOKIE_NAME] = self.client.session.session_key
        self.random = Random(0)
        self.crashes = {}
        self.successes = 0
        self.read = set()
        for method in ("__getitem__", "getlist"):
            monkeypatch.setattr(MultiValueDict, method, self._noting(getattr(MultiValueDict, method)))

    def _noting(self, lookup):
        def noted(fields, name, *args, **kwargs):
            if isinstance(fields, QueryDict):
                self.read.add(name)
            return lookup(fields, name, *args, **kwargs)

        return noted

    def send(self, method, path, fields, *, headers=None, cookies=None, content_type=FORM):
        """Gives the page, if it was one."""
        cookie = "; ".join(f"{name}={value}" for name, value in (self.cookies | (cookies or {})).items())
        headers = {"X-CSRFToken": CSRF_TOKEN, "Cookie": cookie} | (headers or {})
        encoded = urlencode(fields)
        spoiled = {name: value for name, value in fields.items() if isinstance(value, bytes)} or (content_type, headers)
        body, query = ("", encoded) if method in ("GET", "HEAD") else (encoded, "")
        cache.clear()
        with transaction.atomic():
            try:
                response = self.client.generic(
                    method, f"/{path}", body, headers=headers, QUERY_STRING=query, CONTENT_TYPE=content_type
                )
                page = response.getvalue().decode(errors="replace")
                assert response.status_code != 500
                self.successes += response.status_code < 300
            except Exception as error:
                frames = traceback.extract_tb(error.__traceback__)
                places = [f"{frame.filename}:{frame.lineno}" for frame in frames if ".venv" not in frame.filename]
                cause = f"{type(error).__name__} at {places[-1]}, {frames[-1].name}"
                self.crashes.setdefault(cause, f"{method} /{path:.80} {error!r:.200} {spoiled!r:.200}")
                page = ""
            transaction.set_rollback(True)
        return page

    def some(self, choices):
        return self.random.sample(choices, min(DEPTH, len(choices)))

    def spoil_fields(self, method, path, fields):
        self.read = set()
        page = self.send(method, path, fields if method == "POST" else {})
        names = self.read - {"csrfmiddlewaretoken"} | set(re.findall(r'href="\?(\w+)=', page))
        if page or self.read:
            names.update(name for word, more in READ_IN_BULK.items() if word in path and names for name in more)
        for name in sorted(names):
            for value in self.some(junk.VALUES):
                self.send(method, path, (fields if method == "POST" else {}) | {name: value})
        return page

    def spoil_the_rest(self, route, arguments, fields):
        path, choose = route % arguments, self.random.choice
        for value in self.some(junk.VALUES):
            method, text = choose(["GET", "POST"]), value.decode("latin-1")
            for name in arguments:
                self.send(method, route % (arguments | {name: quote(value, safe="")}), fields)
            oddity = choose(
                [
                    {"method": choose(junk.METHODS)},
                    {"headers": {"HX-Request": "true"} | dict.fromkeys(self.random.sample(junk.HEADERS, 3), text)},
                    {"cookies": {choose(junk.COOKIES): text}},
                    {"content_type": choose(junk.CONTENT_TYPES)},
                ]
            )
            self.send(**{"method": method, "path": path, "fields": fields} | oddity)


def addresses(site, role):
    """The host tries a table's routes at every table, and the others at one table after another."""
    tables = cycle(site.tables)
    for route, parameters in routes(get_resolver().url_patterns):
        if role != "stranger" and route.startswith("admin/") != (role == "staff"):
            continue
        joins = route == "t/%(code)s/"  # only the open table admits anyone, and its turn shifts with each new route
        for table in site.tables if joins or ("code" in parameters and role == "host") else [None]:
            known = site.arguments(route)
            for values in product(*(known.get(name, [1]) for name in parameters)):
                at = table or next(tables)
                own = {"code": at.code} | ({"object_id": at.lobby.pk} if "/lobby/" in route else {})
                yield route, {name: own.get(name, value) for name, value in zip(parameters, values, strict=True)}, at


@pytest.mark.parametrize("role", ["stranger", "player", "host", "staff"])
def test_no_route_answers_junk_with_a_500(party, monkeypatch, settings, role):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"move": (100_000, 1)}
    site = Site(party)
    visitor = Visitor(site.users[role], monkeypatch)
    visits = Counter()
    for route, arguments, table in addresses(site, role):
        path, fields = route % arguments, site.fields(table)
        if role == "staff" or not route.startswith("admin/") or route == "admin/login/":
            page = visitor.spoil_fields("GET", path, fields)
            fields |= {name: value for name, value in FormValues(page).values.items() if name and value}
            fields.pop("csrfmiddlewaretoken", None)
            visitor.spoil_fields("POST", path, fields)
        kind = "action" if route in ACTION_ROUTES else route
        visits[kind] += 1
        if visits[kind] <= MOST_ODD_VISITS:
            visitor.spoil_the_rest(route, arguments, fields)
    if visitor.crashes:
        pytest.fail("\n".join(f"{cause}\n  {example}" for cause, example in visitor.crashes.items()), pytrace=False)
    assert visitor.successes > 30, "the requests were turned away before they reached the views"


@pytest.mark.parametrize("address", ["auth/group/1/change/?_to_field=", "games/storeterms/a%00/history/"])
def test_the_admin_refuses_what_it_would_trip_on(admin_client, address):
    assert admin_client.get(f"/admin/{address}").status_code == 400


def test_junk_on_the_wire_is_never_a_500(server):
    """Daphne and Django's ASGI handler read a request in their own way, which the test client skips."""

    def status(target, headers, body=b""):
        headers = {b"Host": b"127.0.0.1", b"Content-Length": b"%d" % len(body)} | headers
        start = b"%s %s HTTP/1.1" % (b"POST" if body else b"GET", target)
        with create_connection(("127.0.0.1", server.port), timeout=20) as wire, wire.makefile("rb") as answer:
            wire.sendall(b"\r\n".join([start, *(b"%s: %s" % pair for pair in headers.items()), b"", body]))
            return answer.readline()[9:12]

    socket = {
        b"Connection": b"Upgrade",
        b"Upgrade": b"websocket",
        b"Origin": b"http://127.0.0.1",
        b"Sec-WebSocket-Version": b"13",
        b"Sec-WebSocket-Key": b"A" * 22 + b"==",
    }
    assert status(b"/t/ABCDEF/socket/", socket) == b"101"
    requests = []
    for parameter in junk.ENCODINGS:
        headers = {b"Cookie": b"csrftoken=" + CSRF_TOKEN.encode(), b"X-CSRFToken": CSRF_TOKEN.encode()}
        requests.append((b"/store/", headers | {b"Content-Type": b"%s; %s" % (FORM.encode(), parameter)}, b"count=x"))
        headers[b"Content-Type"] = b"multipart/form-data; boundary=B; " + parameter
        requests.append((b"/join/?code=%2B2AA-", headers))
        for extra in (b"", b"; " + parameter):
            part = b"--B\r\nContent-Disposition: form-data; name=count%s\r\n\r\n+2AA-\r\n--B--\r\n" % extra
            requests.append((b"/store/", headers, part))
    for value in [value for value in junk.VALUES if not value.isascii() or b"\x00" in value or len(value) > 1000]:
        for text in (value, quote(value).encode()):
            requests += [(target % text, {}) for target in (b"/t/%s/", b"/static/%s", b"/join/?code=%s")]
            requests += [(target % text, socket) for target in (b"/t/%s/socket/", b"/t/ABCDEF/socket/?language=%s")]
        for headers in ({b"Cookie": b"sessionid=" + value * 8}, {b"Origin": value}, {b"Accept-Language": value}):
            requests += [(b"/rules/", headers), (b"/t/ABCDEF/socket/", socket | headers)]
    assert [f"{request!r:.300}" for request in requests if status(*request) == b"500"] == []
