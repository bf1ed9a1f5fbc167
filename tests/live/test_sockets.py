"""The table's socket on the real server."""

import json
from contextlib import ExitStack

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.cookies import csrf_token


class Guest:
    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(base_url=server.url, timeout=20)
        self.http.get("/")

    def post(self, path, **data):
        return self.http.post(path, data=data, headers={"X-CSRFToken": csrf_token(self.http.cookies)})

    def host(self):
        self.table = self.post("/tables/new/", game="bear-rush").headers["location"]
        return self

    def join(self, table, name):
        self.table = table
        assert self.post(table, name=name).status_code == 302
        return self

    def connect(self, table=None, origin=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        url = self.server.url.replace("http", "ws") + (table or self.table) + "socket/"
        return connect(url, origin=origin or self.server.url, additional_headers={"Cookie": cookies}, proxy=None)


def wait_for(socket, text):
    while text not in (frame := socket.recv(20)):
        pass
    return frame


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        wait_for(socket, "\0")
    return closed.value.rcvd.code


@pytest.fixture
def host(server):
    return Guest(server).host()


def test_a_move_goes_in_and_celery_moves_the_bear(host):
    with host.connect() as socket:
        assert 'hx-target="#stage"' in socket.recv(20)
        host.post(host.table + "start/")
        socket.send(json.dumps({"kind": "roll", "step": "1"}))
        wait_for(socket, 'name="step" value="3"')
        socket.send(json.dumps({"kind": "roll", "step": 1}))
        assert "already passed" in wait_for(socket, 'hx-target="#notice"')


def test_another_sites_page_cannot_open_the_socket(host):
    with pytest.raises(InvalidStatus, match="403"):
        host.connect(origin="http://elsewhere.example")


def test_outsiders_get_no_frame(server, host):
    for outsider, table in [(Guest(server), host.table), (Guest(server).host(), host.table), (host, "/t/CCCCCC/")]:
        with outsider.connect(table) as socket, pytest.raises(ConnectionClosed, match="4403"):
            socket.recv(20)


@pytest.mark.parametrize(
    ("frame", "code"),
    [("{", 4400), ("[1]", 4400), (b"\xff", 4400), ("[" * 1999, 4400), (" " * 2001, 4413), (" " * 9000, 1009)],
)
def test_a_malformed_or_oversized_frame_gets_a_clean_close(host, frame, code):
    with host.connect() as socket:
        socket.send(frame)
        assert close_code(socket) == code


def test_any_json_object_gets_a_refusal_and_the_socket_stays_open(host):
    values = st.recursive(
        st.none()
        | st.booleans()
        | st.integers()
        | st.floats(allow_nan=False, allow_infinity=False)
        | st.text(max_size=8),
        lambda inner: st.lists(inner, max_size=3),
        max_leaves=4,
    )
    fields = st.sampled_from(["kind", "step", "target", "value", "option", "seats", "for_seat", "actor"])
    host.post(host.table + "start/")
    with host.connect() as socket:

        @settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
        @given(st.dictionaries(fields, values), st.sampled_from([{}, {"kind": "custom", "step": 1}]))
        def send(junk, base):
            socket.send(json.dumps(base | junk))
            assert "data-refusal" in wait_for(socket, 'hx-target="#notice"')

        send()


def test_a_flood_of_moves_is_cut_off(host):
    with host.connect() as socket, pytest.raises(ConnectionClosed, match="4429"):
        for _ in range(1000):
            socket.send(json.dumps({"kind": "roll", "step": 1}))
            wait_for(socket, 'hx-target="#notice"')


def test_one_person_has_only_so_many_sockets(host):
    with ExitStack() as sockets:
        for _ in range(12):
            sockets.enter_context(host.connect()).recv(20)
        assert close_code(sockets.enter_context(host.connect())) == 4429


def test_a_removed_player_stops_receiving(server, host):
    with Guest(server).join(host.table, "Ben").connect() as socket:
        socket.recv(20)
        host.post(host.table + "ban/", member=2)
        assert close_code(socket) == 4403


def test_a_signed_out_player_stops_receiving(host):
    with host.connect() as socket:
        socket.recv(20)
        host.post(host.server.run("from django.urls import reverse; reverse('account_logout')"))
        assert close_code(socket) in (4401, 4403)


def test_a_player_banned_from_another_process_stops_receiving(server, host):
    with host.connect() as socket:
        socket.recv(20)
        server.run("Lobby.objects.get(code=table).host.ban('Rude')", table=host.table.split("/")[2])
        assert close_code(socket) == 4403


def test_a_missed_push_is_repaired(server, host):
    with host.connect() as socket:
        socket.recv(20)
        # This process has no channel layer in common with the server's.
        say = """
            from games.services.match import chat
            chat.say(table, Lobby.objects.get(code=table).host_id, "Lost?", "table", "key")
        """
        server.run(say, table=host.table.split("/")[2])
        assert "Lost?" in wait_for(socket, "Lost?")
