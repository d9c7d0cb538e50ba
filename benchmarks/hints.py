"""A hint, a replay and a strategy chart, beside tournaments that run flat out. Each is the first of its kind."""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

import socketio

from benchmarks import figures
from benchmarks.neighbours import ENDLESS
from benchmarks.processes import Server, clients, holecard

TARGET_SECONDS = {"a hint": 1, "a replay": 1, "a chart": 5}


def seconds_for(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def time_a_hint(server: Server) -> float:
    room = server.post("/api/rooms", {"game": "blackjack"})
    states: list[dict[str, Any]] = []
    player = socketio.Client()
    player.on("state", states.append)
    player.connect(f"{server.url}?room={room['code']}", auth={"name": "Ann", "token": room["token"]})

    def send(kind: str, **fields: object) -> None:
        ack = player.call("command", {"type": kind, **fields}, timeout=120)
        assert ack["ok"], ack
        while not states or states[-1]["seq"] < ack["seq"]:
            time.sleep(0.001)

    try:
        send("sit")
        while states[-1]["table"]["phase"] != "playing":
            send("deal")
        return seconds_for(lambda: send("advice", turn=states[-1]["table"]["turn"]))
    finally:
        player.disconnect()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=32)
    flags = parser.parse_args()
    print(f"Beside {flags.tournaments} tournaments, with the start of each worker")
    with holecard() as server, clients() as hosts:
        for _ in range(flags.tournaments):
            room = hosts.do("tournament", url=server.url, options=ENDLESS, watchers=0, command={"type": "finish"})
        while not all(table["number"] > 1 for table in hosts.do("progress")["tables"]):
            time.sleep(0.5)
        times = {
            "a hint": time_a_hint(server),
            "a replay": seconds_for(lambda: server.get(f"/api/rooms/{room['code']}/games/1")),
            "a chart": seconds_for(lambda: server.get("/api/strategy?rules=casino")),
        }
        assert all(table["phase"] == "running" for table in hosts.do("progress")["tables"])
    shown = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in times.items())
    print(f"  {shown}", flush=True)
    figures.target("under 1 s, 1 s and 5 s", all(times[name] < most for name, most in TARGET_SECONDS.items()))


if __name__ == "__main__":
    main()
