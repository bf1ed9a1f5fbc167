import signal
import sys
from contextlib import ExitStack
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from config.ops.network import free_port
from config.ops.processes import Process
from config.ops.stack import site_environment
from tests.support.servers import ROOT, eventually, watch


@pytest.fixture(scope="module")
def shared_echo(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("echo"), free_port()
    command = [sys.executable, "-m", "tests.patches.echo_server", str(port)]
    echo = Process("echo", folder, command, "listening", env=site_environment(folder), cwd=ROOT)
    echo.address = ("127.0.0.1", port)
    echo.url = f"ws://127.0.0.1:{port}"
    echo.start()
    yield echo
    echo.kill()


@pytest.fixture
def echo(request, shared_echo):
    watch(request, shared_echo)
    return shared_echo


@pytest.mark.parametrize("oversized", ["x" * 8193, ["x" * 5000] * 2], ids=["one frame", "fragments"])
def test_a_message_past_8_kb_closes_the_socket_cleanly(echo, oversized):
    with connect(echo.url) as socket:
        socket.send("x" * 8192)
        assert len(socket.recv(20)) == 8192
        with pytest.raises(ConnectionClosed) as closed:
            socket.send(oversized)
            socket.recv(20)
    assert closed.value.rcvd.code == 1009


def test_a_client_that_never_reads_is_dropped(echo):
    received = 0
    with connect(f"{echo.url}/flood", max_queue=1) as socket, pytest.raises(ConnectionClosed):
        socket.send("go")
        eventually(lambda: "flooded" in echo.log())
        while socket.recv(20):
            received += 1
    assert received < 1000


def test_a_client_that_outruns_the_application_is_dropped(echo):
    with connect(f"{echo.url}/deaf") as socket, pytest.raises(ConnectionClosed):
        for _ in range(300):
            socket.send("x")
        socket.recv(20)


def test_the_application_may_close_with_a_standard_code(echo):
    with connect(f"{echo.url}/later") as socket, pytest.raises(ConnectionClosed) as closed:
        socket.recv(20)
    assert closed.value.rcvd.code == 1013


def test_the_application_may_push_more_than_a_client_may_send(echo):
    with connect(f"{echo.url}/large") as socket:
        assert len(socket.recv(20)) == 50_000


@pytest.mark.parametrize(
    "rest",
    [b"Content-Length: 2097153\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n200001\r\n".ljust(2097183, b"x")],
    ids=["declared", "chunked"],
)
def test_a_body_is_counted_before_the_application_sees_it(echo, rest):
    with create_connection(echo.address, timeout=20) as client:
        client.sendall(b"PUT / HTTP/1.1\r\n" + rest)
        assert client.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_crowd_is_accepted_a_few_at_a_time_and_to_the_last(echo):
    with connect(f"{echo.url}/accepted") as socket, ExitStack() as crowd:
        echo.process.send_signal(signal.SIGSTOP)
        try:
            *_, last = (crowd.enter_context(create_connection(echo.address, timeout=20)) for _ in range(100))
            socket.send("how many in ten turns of the loop?")
        finally:
            echo.process.send_signal(signal.SIGCONT)
        assert int(socket.recv(20)) <= 24
        with connect(echo.url, sock=last) as latest:
            latest.send("in")
            assert latest.recv(20) == "in"


def test_it_carries_on_when_the_clock_is_set_back_during_a_timer(echo):
    with connect(f"{echo.url}/set-back") as socket:
        socket.send("still there?")
        assert socket.recv(20) == "still there?"


def test_it_stops_cleanly_beside_a_connection_that_has_asked_nothing(echo):
    with create_connection(echo.address), connect(echo.url):
        echo.stop()
    assert echo.process.returncode == 0
    echo.start()
