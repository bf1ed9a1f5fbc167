"""A player without a browser, over real HTTP and a real socket."""

import asyncio
import json
import re
import ssl
from functools import cache
from html.parser import HTMLParser

import httpx
from websockets.asyncio.client import connect

from tests.support.cookies import csrf_token

_PARTIAL = re.compile(r'<hx-partial hx-target="#([\w-]+)" hx-swap="(\w+)">')
_MY_TURN = re.compile(r'data-my-turn="(\d+)"')
_STEP = re.compile(r'name="step" value="(\d+)"')
_REFUSAL = re.compile(r'data-refusal="([^"]+)"')

_system_trust = cache(ssl.create_default_context)  # slow to load, so clients share it


class Refused(Exception):
    """The site answered with an error. `code` is the refusal's name, if it gave one."""

    def __init__(self, response):
        self.status = response.status_code
        self.code = response.headers.get("X-Refusal", "")
        text = " ".join(re.sub(r"<[^>]*>", " ", response.text).split())
        super().__init__(f"{response.request.url.path} answered {self.status} {self.code}: {text[:500]}")


def patched(html, delta):
    """As static/js/table/deltas.js does it."""
    pieces, result, at = html.split('"'), [], 0
    for step in json.loads(delta):
        if isinstance(step, str):
            result.append(step)
        else:
            result += pieces[at : at + max(step, 0)]
            at += abs(step)
    return '"'.join(result)


class Frame:
    """One push: `replaced`, `deltas` and `appended` go by a region's id. Or the `answer` to a move with an id."""

    def __init__(self, text):
        self.text = text
        self.answer = json.loads(text) if text.startswith("{") else None
        self.replaced, self.deltas, self.appended = {}, {}, {}
        by_swap = {"beforeend": self.appended, "delta": self.deltas}
        _, *pieces = _PARTIAL.split(text)
        for region, swap, html in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            by_swap.get(swap, self.replaced)[region] = html.rpartition("</hx-partial>")[0]

    @property
    def refusal(self):
        if self.answer:
            return self.answer["refusal"]
        found = _REFUSAL.search(self.replaced.get("notice", ""))
        return found and found[1]


class FormValues(HTMLParser):
    """What a browser would send for a form left as it is."""

    def __init__(self, html):
        super().__init__()
        self.values = {}
        self._select = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "select":
            self._select = attrs.get("name")
        elif tag == "option" and ("selected" in attrs or self._select not in self.values):
            self.values[self._select] = attrs.get("value", "")
        elif tag == "input" and "name" in attrs:
            if attrs.get("type") not in ("checkbox", "radio"):
                self.values[attrs["name"]] = attrs.get("value", "")
            elif "checked" in attrs:
                self.values[attrs["name"]] = attrs.get("value", "on")


class Client:
    """One person at one table. Hosting or joining makes them a guest, unless `session` names an existing session.

    Frames wait until `receive` or `until` reads them. Network errors are left to the caller: httpx.TransportError,
    OSError and websockets.WebSocketException.
    """

    followed = None  # the only regions whose deltas it applies; None for all

    def __init__(self, url, *, ssl_context=None, session=None, code=None, timeout=30):
        self.url = url
        self.ssl_context = ssl_context
        self.code = code
        self.timeout = timeout
        self.session = session
        self.cookies = {"sessionid": session} if session else {}  # the one name that every site reads
        self.regions = {}  # the HTML that each region was last replaced with; feeds grow only in their frames
        self.answers = {}  # by move id: None if it counted, or the refusal's code
        self.socket = None

    async def request(self, method, path, data=None):
        """Raises Refused for a status of 400 or more. No connection is kept, so a restarted server is no surprise."""
        headers = {"Origin": self.url, "Cookie": self._cookie_header, "X-CSRFToken": csrf_token(self.cookies)}
        verify = self.ssl_context or _system_trust()
        async with httpx.AsyncClient(verify=verify, timeout=self.timeout, trust_env=False) as http:
            response = await http.request(method, self.url + path, data=data, headers=headers)
        self.cookies.update(response.cookies)
        if response.is_error:
            raise Refused(response)
        return response

    async def get(self, path):
        return await self.request("GET", path)

    async def post(self, path, **fields):
        if not csrf_token(self.cookies):
            await self.get("/")
        return await self.request("POST", path, fields)

    async def host(self, game, **options):
        """Open a table and return its code."""
        response = await self.post("/tables/new/", game=game, **options)
        self.code = response.headers["Location"].split("/")[2]
        return self.code

    async def join(self, code, name, place="player"):
        await self.post(f"/t/{code}/", name=name, place=place)
        self.code = code

    async def configure(self, **changes):
        """Submit the settings form with these changes. False clears a checkbox, and None empties a field."""
        path = f"/t/{self.code}/settings/"
        values = FormValues((await self.get(path)).text).values | changes
        await self.post(path, **{name: value for name, value in values.items() if value is not False})

    async def act(self, action, **fields):
        """Post any of games.urls.actions.ACTIONS."""
        return await self.post(f"/t/{self.code}/{action}/", **fields)

    async def start(self):
        await self.act("start")

    async def connect(self):
        """Open the socket, dropping any earlier one, and return the first frame: the whole table."""
        self.drop()
        tls = {"ssl": self.ssl_context or _system_trust()} if self.url.startswith("https") else {}
        self.socket = await connect(
            f"ws{self.url.removeprefix('http')}/t/{self.code}/socket/?deltas=1",
            origin=self.url,
            additional_headers={"Cookie": self._cookie_header},
            open_timeout=self.timeout,
            ping_interval=None,
            max_queue=None,
            max_size=None,
            proxy=None,
            **tls,
        )
        self.regions = {}
        async with asyncio.timeout(self.timeout):
            return await self.receive()

    def drop(self):
        """Lose the connection without a goodbye."""
        if self.socket:
            self.socket.transport.abort()
            self.socket = None

    async def close(self):
        if self.socket:
            await self.socket.close()
            self.socket = None

    async def receive(self):
        frame = Frame(await self.socket.recv())
        for region in frame.deltas.keys() & (self.followed or frame.deltas):
            frame.replaced[region] = patched(self.regions[region], frame.deltas[region])
        self.regions.update(frame.replaced)
        if frame.answer:
            self.answers[frame.answer["id"]] = frame.refusal
        return frame

    async def until(self, condition):
        """Read frames until `condition()` gives something true, and return that."""
        async with asyncio.timeout(self.timeout):
            while not (result := condition()):
                await self.receive()
        return result

    async def send_move(self, kind, step, **fields):
        """Over the socket. A refusal comes back as a frame, and with an `id` any answer shows in `answers`."""
        await self.socket.send(json.dumps({"kind": kind, "step": step, **fields}))

    async def post_move(self, kind, step, **fields):
        """Returns once the move is committed, or raises Refused."""
        await self.act("move", kind=kind, step=step, **fields)

    @property
    def my_turn(self):
        """The step that waits for this player, or None."""
        return self._number_in_panel(_MY_TURN)

    @property
    def step(self):
        """The step that the panel's forms would send, or None."""
        return self._number_in_panel(_STEP)

    def _number_in_panel(self, pattern):
        found = pattern.search(self.regions.get("panel", ""))
        return found and int(found[1])

    @property
    def _cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())
