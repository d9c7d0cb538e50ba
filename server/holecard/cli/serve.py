"""`holecard serve`"""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import segno
import typer

from holecard.errors import HolecardError
from holecard.rooms.settings import Limits, Settings
from holecard.web.address import Address, read_public_url


def _flag(name: str, description: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"HOLECARD_{name.upper().replace('-', '_')}", help=description, **more)


DataFlag = Annotated[Path | None, _flag("data", "Where rooms are kept. By default, your data folder.")]
DatabaseFlag = Annotated[str | None, _flag("database", "A postgresql:// URL, if rooms are kept there instead.")]
_KEEP_DAYS_HELP = "Delete rooms unused for this long, even if they were played in; 0 never."
_MAX_ROOMS_HELP = f"How many rooms can be in use at once. By default, {Limits().rooms:,}."


def data_folder(given: Path | None) -> Path:
    return (given or platformdirs.user_data_path("holecard", appauthor=False)).expanduser().resolve()


def command(
    host: Annotated[str, _flag("host", "Where to listen. 0.0.0.0 lets in others on your network.")] = "127.0.0.1",
    port: Annotated[int, _flag("port", "0 picks a free one.", min=0, max=65535)] = 8000,
    data: DataFlag = None,
    database: DatabaseFlag = None,
    agents: Annotated[Path | None, _flag("agents", "A folder of agents that hosts can seat.")] = None,
    public_url: Annotated[str | None, _flag("public-url", "The address of your proxy or tunnel.")] = None,
    share: Annotated[bool, _flag("share", "Get a public https address, through cloudflared.")] = False,
    keep_days: Annotated[float | None, _flag("keep-days", _KEEP_DAYS_HELP, min=0)] = None,
    max_rooms: Annotated[int | None, _flag("max-rooms", _MAX_ROOMS_HELP, min=1)] = None,
    teacher_key: Annotated[str | None, _flag("teacher-key", "For making classes. By default, the server's.")] = None,
    trust_proxy: Annotated[bool, _flag("trust-proxy", "Take visitors' addresses from X-Forwarded-For.")] = False,
    no_rate_limits: Annotated[bool, _flag("no-rate-limits", "Lift the caps on rates and counts.")] = False,
) -> None:
    """Host the card room."""
    from holecard.web.server import serve

    if share and public_url:
        raise HolecardError("bad_option", "Give --share or --public-url, not both: --share gets its own address.")
    address = Address(host, port, read_public_url(public_url) if public_url else None, by_tunnel=share)
    if agents is not None and not (agents := agents.expanduser().resolve()).is_dir():
        raise HolecardError("bad_option", f"--agents must be a folder, and {agents} is not one.")
    if (teacher_key := (teacher_key or "").strip()) and not (teacher_key.isascii() and teacher_key.isprintable()):
        raise HolecardError("bad_option", "--teacher-key can have letters without accents, digits and punctuation.")
    folder = data_folder(data)
    limits = Limits().lifted() if no_rate_limits else Limits()
    limits = replace(limits, rooms=max_rooms or limits.rooms)
    metrics_token = os.environ.get("HOLECARD_METRICS_TOKEN", "").strip()
    settings = Settings(folder, agents, keep_days, limits, teacher_key or None, metrics_token or None, share)
    serve(address, folder, database, settings, trust_proxy=trust_proxy, ready=announce)


def announce(address: Address, key_link: str) -> None:
    print(f"Holecard is open at {address.own}")
    if shared := address.shared:
        print(f"Others can join at {shared}")
        segno.make_qr(shared).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    else:
        print(address.why_not_shared)
        if "MAKELEVEL" in os.environ:
            print('With make, that is: make run ARGS="--host 0.0.0.0"')
    what = "rooms" if address.by_tunnel else "a class"
    if key_link and sys.stdout.isatty():
        print(f"To make {what}, open this link. Keep it to yourself: {key_link}")
    elif key_link:
        print(f"To make {what}, open the link that `holecard rooms key` prints.")
    elif address.by_tunnel:
        print(f"To make rooms, open {address.own}/#key= with your teacher key on the end.")
    print("Ctrl-C stops it.", flush=True)
