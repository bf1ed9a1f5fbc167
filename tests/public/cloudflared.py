"""Stands in for `cloudflared tunnel --url`, on loopback: its documented output, and the headers that Cloudflare adds.

It listens on the port EDGE_PORT, without TLS. A visitor's address is that of their connection, any of 127.0.0.0/8.
EDGE_BLOCKS names the protocols that the network stops. As in a quick tunnel, the protocol is quic unless one is given.
With EDGE_NO_FALLBACK, `auto` keeps to quic, as it does after some errors.
"""

import asyncio
import os
import re
import sys
from urllib.parse import urlsplit

NAME = "quiet-otter-maple-song.trycloudflare.com"
FAILURES = {
    "quic": 'Failed to dial a quic connection error="timeout: no recent network activity" connIndex=0',
    "http2": 'Unable to establish connection with Cloudflare edge error="i/o timeout" connIndex=0',
}


def log(level, text):
    print(f"2026-01-01T20:00:00Z {level} {text}", file=sys.stderr, flush=True)


def with_edge_headers(head, client):
    first, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {name.lower(): value.strip() for name, value in (line.split(":", 1) for line in lines)}
    headers |= {
        "host": NAME,
        "cf-connecting-ip": client,
        "cf-ray": "8f0c1d2e3a4b5c6d-LHR",
        "cf-visitor": '{"scheme":"https"}',
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), client])),
        "x-forwarded-proto": "https",
        "connection": "Upgrade" if "upgrade" in headers else "close",
    }
    return "\r\n".join([first, *(f"{name}: {value}" for name, value in headers.items()), "", ""]).encode("latin-1")


async def pipe(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


async def get_through(asked):
    protocol = "http2" if asked == "http2" else "quic"
    while protocol in os.environ.get("EDGE_BLOCKS", ""):
        log("ERR", FAILURES[protocol])
        log("INF", "Retrying connection in up to 2s connIndex=0")
        await asyncio.sleep(0.1)
        if (asked, protocol) == ("auto", "quic") and not os.environ.get("EDGE_NO_FALLBACK"):
            protocol = "http2"
            log("INF", "Switching to fallback protocol http2 connIndex=0")
    return protocol


async def main(site, protocol):
    async def relay(from_visitor, to_visitor):
        head = await from_visitor.readuntil(b"\r\n\r\n")
        from_site, to_site = await asyncio.open_connection(site.hostname, site.port)
        to_site.write(with_edge_headers(head, to_visitor.get_extra_info("peername")[0]))
        await asyncio.gather(pipe(from_visitor, to_site), pipe(from_site, to_visitor), return_exceptions=True)

    log("INF", "Thank you for trying Cloudflare Tunnel. See the terms: https://www.cloudflare.com/website-terms/")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if os.environ.get("EDGE_OFFLINE"):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    box = [
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):",
        f"https://{NAME}",
    ]
    for line in ("+" + "-" * 92 + "+", *(f"|  {text:88}  |" for text in box), "+" + "-" * 92 + "+"):
        log("INF", line)
    protocol = await get_through(protocol)
    server = await asyncio.start_server(relay, "127.0.0.1", int(os.environ["EDGE_PORT"]))
    log("INF", f"Registered tunnel connection connIndex=0 location=lhr01 protocol={protocol}")
    await server.serve_forever()


if __name__ == "__main__":
    command = re.fullmatch(r"tunnel --config \S+(?: --protocol (auto|http2|quic))? --url (\S+)", " ".join(sys.argv[1:]))
    asyncio.run(main(urlsplit(command[2]), command[1] or "quic"))
