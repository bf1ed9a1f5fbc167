"""This machine's addresses and ports. Nothing here sends a packet."""

import errno
import ipaddress
import socket
from collections import deque

import psutil
from django.core.management import CommandError

# By the start of their names. A VPN may take the default route, but friends in the room are not on it.
_VPNS = ("nordlynx", "openvpn", "ppp", "proton", "tailscale", "tun", "utun", "wg", "zerotier", "zt")
_VIRTUAL = ("br-", "bridge", "docker", "vboxnet", "veth", "virbr", "virtualbox", "vmnet", "vmware")
_given_ports: deque[int] = deque(maxlen=500)


def lan_addresses() -> list[str]:
    """IPv4 addresses that other devices might reach: the default route's, then the likeliest home network."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routed = _default_route_address()

    def rank(name: str, address: str) -> tuple[bool, ...]:
        return name.startswith(_VPNS), address != routed, name.startswith(_VIRTUAL), not address.startswith("192.168.")

    found = [
        (rank(name.lower(), entry.address), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return [address for _, address in sorted(found)]


def _default_route_address() -> str:
    """Connecting a UDP socket only looks up the route. The address is one that is reserved for examples."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("203.0.113.1", 9))
            return probe.getsockname()[0]
    except OSError:  # A network with no way out.
        return ""


def claim(host: str, port: int) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    """Check that the port is free, and return the address that the host stands for."""
    if not 0 <= port <= 65535:
        raise CommandError(f"The port must be between 0 and 65535, not {port}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return ipaddress.ip_address(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. If that is Bear Games, use it or stop it. "
                "If it is another program, give this one a port with --port N, or make run PORT=N."
            ) from None
        raise CommandError(f"Cannot listen on {host} port {port}: {str(error.strerror).split(' (')[0]}.") from None


def free_port() -> int:
    """Skips the ports that it gave lately, whose servers may not be listening yet."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port: int = probe.getsockname()[1]
        if port not in _given_ports:
            _given_ports.append(port)
            return port
