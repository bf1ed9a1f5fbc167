"""A network that fails without telling the browser, as Wi-Fi does when its internet goes."""

import socket
import socketserver
import threading
from contextlib import suppress


class WiFi(socketserver.ThreadingTCPServer):
    """A TCP proxy on loopback in front of one server: `visit(wifi, ...)` goes through it."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.site_port = site.port
        self.browser_ends, self.site_ends = [], []
        self.passes, self.answers = _anything, True
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def cut(self):
        """Swallow everything. The site gives its connections up, and the browser's stay open."""
        self.passes, self.answers = _nothing, False
        _end(self.site_ends)

    def lose_answers(self):
        self.answers = False

    def mend(self, *, posts_only=False):
        """What was open is reset. `posts_only` has a move win its race with the page's polls and socket."""
        self.passes, self.answers = (lambda data: not data.startswith(b"GET ")) if posts_only else _anything, True
        _end(self.browser_ends)

    def server_close(self):
        self.shutdown()
        _end(self.browser_ends)
        super().server_close()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        wifi = self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", wifi.site_port)) as site:
            wifi.browser_ends.append(self.request)
            wifi.site_ends.append(site)
            threading.Thread(target=self._relay_answers, args=(site,), daemon=True).start()
            try:
                self._relay_requests(site)
            finally:
                _end([site])

    def _relay_requests(self, site):
        whole = True  # a stream with a gap is of no more use
        while data := self.request.recv(65536):
            if whole := whole and self.server.passes(data):
                site.sendall(data)

    def _relay_answers(self, site):
        with suppress(OSError):
            while data := site.recv(65536):
                if self.server.answers:
                    self.request.sendall(data)
        if self.server.answers:
            _end([self.request])


def _anything(data):
    return True


def _nothing(data):
    return False


def _end(connections):
    for connection in connections.copy():
        connections.remove(connection)
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
