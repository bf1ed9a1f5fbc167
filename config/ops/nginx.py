"""nginx with a self-signed certificate, on the same site configuration that a real deployment uses."""

import re
import socket
import subprocess
from pathlib import Path
from string import Template

from config.ops.network import free_port
from config.ops.processes import Process, program

_SITE = Template((Path(__file__).parents[1] / "deploy/nginx.conf.template").read_text())
_MAIN = Template("""
daemon off;
pid nginx.pid;
worker_rlimit_nofile 16384;
events { worker_connections 8192; }
http {
    access_log off;
    client_body_temp_path nginx-body;
    proxy_temp_path nginx-proxy;
    fastcgi_temp_path nginx-fastcgi;
    scgi_temp_path nginx-scgi;
    uwsgi_temp_path nginx-uwsgi;
    $site
}
""")


class Nginx(Process):
    def __init__(self, folder: Path, port: int, web_ports: list[int]) -> None:
        self.port = port
        self.plain_port = free_port()
        self.url = f"https://127.0.0.1:{port}"
        self.certificate = folder / "certificate.pem"
        self.access_log = folder / "access.log"
        self.web_root = folder / "www"
        key = folder / "certificate.key"
        if not self.certificate.exists():
            command = [program("openssl"), "req", "-x509", "-nodes", "-days", "365", "-subj", "/CN=Bear Games"]
            command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
            command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", str(key), "-out", str(self.certificate)]
            subprocess.run(command, check=True, capture_output=True)
        site = _SITE.safe_substitute(
            BEARGAMES_UPSTREAMS=" ".join(f"server 127.0.0.1:{port} fail_timeout=2s;" for port in web_ports),
            BEARGAMES_HTTP=self.plain_port,
            BEARGAMES_HTTPS=port,
            BEARGAMES_URL=self.url,
            BEARGAMES_CERTIFICATE=self.certificate,
            BEARGAMES_CERTIFICATE_KEY=key,
            BEARGAMES_ACCESS_LOG=self.access_log,
        )
        site = _on_loopback(site).replace("root /var/www/html;", f'root "{self.web_root}";')
        (folder / "nginx.conf").write_text(_MAIN.substitute(site=site))
        super().__init__("nginx", folder, [program("nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"])

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def has_ipv6() -> bool:
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def _on_loopback(site: str) -> str:
    site = re.sub(r"listen (?=\d)", "listen 127.0.0.1:", site)
    return site.replace("listen [::]:", "listen [::1]:" if has_ipv6() else "# ")
