"""nginx on loopback, running `nginx.conf` with only its addresses, certificate and log changed."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from deploy.service import HOST, Service
from holecard.errors import HolecardError

SITE = Path(__file__).with_name("nginx.conf")

_MAIN = """\
daemon off;
pid nginx.pid;
worker_processes 2;
worker_rlimit_nofile 16384;
events {{ worker_connections 16384; }}
http {{
    access_log off;
    {temporary}
    include site.conf;
}}
"""


def local_site(port: int, nodes: Sequence[int], tls: tuple[Path, Path] | None) -> str:
    upstreams = "".join(rf"\g<1>{HOST}:{node}\g<2>" for node in nodes)
    changes = {
        r"^( +server )127\.0\.0\.1:8001(.*\n)": upstreams,
        r"^server \{\n +listen 80;[^}]*\}\n": "",
        r"listen 443 ssl;": f"listen {HOST}:{port}{' ssl' if tls else ''};",
        r"ssl_certificate .*": f'ssl_certificate "{tls[0]}";' if tls else "",
        r"ssl_certificate_key .*": f'ssl_certificate_key "{tls[1]}";' if tls else "",
        r"/var/log/nginx/holecard\.log": "access.log",
    }
    site = SITE.read_text()
    for pattern, replacement in changes.items():
        site, count = re.subn(pattern, replacement, site, flags=re.MULTILINE)
        if count != 1:
            raise HolecardError("cannot_start", f"{SITE} should have one match for {pattern!r}, and has {count}.")
    return site


class Nginx(Service):
    # SIGKILL would leave its workers serving.
    kill_signal = Service.stop_signal

    def __init__(self, folder: Path, port: int, nodes: Sequence[int], tls: tuple[Path, Path] | None = None) -> None:
        """`tls` is a certificate and its key; without one it serves plain http."""
        program = shutil.which("nginx", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
        if program is None:
            raise HolecardError("missing_program", "nginx is not installed: apt-get install nginx.")
        home = folder / "nginx"
        home.mkdir()
        self._pid_file = home / "nginx.pid"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (home / "main.conf").write_text(_MAIN.format(temporary=" ".join(f"{k}_temp_path {k};" for k in kinds)))
        (home / "site.conf").write_text(local_site(port, nodes, tls))
        super().__init__("nginx", folder, port, [program, "-p", home, "-c", "main.conf", "-e", "stderr"])

    def ready(self) -> bool:
        # It is written once the port is bound. An answer on the port could be another program's.
        return self._pid_file.exists()
