"""Tournaments stopped at a chosen moment, for the browser tests and the README's picture."""


def step(host, **fields):
    """Show one more frame, or with `game=True` the game's last, and return the table."""
    shown = host.table["number"], host.table["frame"]
    host.ok("step", **fields)
    return host.wait(lambda state: (state["table"]["number"], state["table"]["frame"]) != shown)["table"]


def step_until(host, condition):
    while not condition(host.table):
        assert host.table["phase"] != "done", "the tournament ended before that moment came"
        step(host)
    return host.table


def play_games(host, games):
    while host.table["played"] < games:
        step(host, game=True)
    return host.table


def hosted(server, **options):
    """A new tournament, and its host's client."""
    room = server.create("poker", **options)
    return room, server.join(room, "Host", token=room["token"])


def _interest(frame):
    contenders = sum(seat["chance"] is not None for seat in frame["seats"])
    bets = sum(seat["bet"] > 0 for seat in frame["seats"])
    live = frame["round"] in ("flop", "turn") and frame["active"] is not None
    return live, contenders + min(bets, 2), frame["round"] == "turn", frame["pot"]


def stage_tournament(server):
    """A room, as `server.create` gives it, whose tournament is running slowly at a contested moment."""
    options = {"title": "Class final", "agents": 8, "chips": 500, "games": 80, "variant": "no-limit", "seed": 27}
    # A first run with the same seed finds the moment, however the built-in agents play.
    first_run, host = hosted(server, **options)
    host.ok("finish")
    played = host.wait(lambda state: state["table"]["phase"] == "done")["table"]["played"]
    games = [
        server.get(f"/api/rooms/{first_run['code']}/games/{n}").json() for n in range(played // 3, played * 3 // 4)
    ]
    best = max((frame for game in games for frame in game["frames"]), key=_interest)

    room, host = hosted(server, **options)
    play_games(host, best["number"] - 1)
    step_until(host, lambda table: (table["number"], table["frame"]) == (best["number"], best["frame"]))
    host.ok("speed", factor=0.1)
    host.ok("resume")
    return room
