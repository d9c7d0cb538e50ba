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


def stage_tournament(server):
    """A room whose tournament is well under way, running slowly at a contested turn. Returns it as `server.create` does."""
    room, host = hosted(server, title="Class final", agents=8, chips=200, games=100, variant="no-limit", seed=11)
    play_games(host, 30)

    def contested(table):
        chances = [seat["chance"] for seat in table["seats"] if seat["chance"]]
        bets = [seat for seat in table["seats"] if seat["bet"]]
        return table["round"] in ("flop", "turn") and len(chances) >= 3 and len(bets) >= 2 and table["active"] is not None

    step_until(host, contested)
    host.ok("speed", factor=0.1)
    host.ok("resume")
    return room
