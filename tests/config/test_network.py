import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest

from config.ops.network import free_port, lan_addresses

ADAPTERS = {
    "Ethernet 2": "192.168.56.1",  # VirtualBox's, on Windows
    "VMware Network Adapter VMnet8": "192.168.40.1",
    "Tailscale": "100.101.102.103",
    "Wi-Fi": "10.0.0.23",
}


def test_ports_that_are_chosen_before_their_servers_start_all_differ():
    assert len({free_port() for _ in range(500)}) == 500


@pytest.mark.parametrize(
    ("route", "adapters"),
    [
        (("10.0.0.23", 50000), ADAPTERS),
        (("100.101.102.103", 50000), dict(list(ADAPTERS.items())[1:])),
        (OSError("Network is unreachable"), dict(list(ADAPTERS.items())[1:])),
    ],
    ids=["the default route's", "a VPN has the route", "no route"],
)
def test_the_wifis_address_comes_first_and_no_other_is_left_out(monkeypatch, route, adapters):
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True)))
    monkeypatch.setattr(socket, "socket", MagicMock())
    probe = socket.socket.return_value.__enter__.return_value
    probe.getsockname.side_effect = [route]
    found = lan_addresses()
    assert (found[0], set(found)) == ("10.0.0.23", set(adapters.values()))
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"], "nothing is sent"
