"""What a tournament room sends, stores and runs, and remote agents that do as they are told."""

import json

import psutil

from holecard.poker import PokerMaster


def reach(client, **fields):
    """Wait until the table has these values, and return it."""
    return client.wait(lambda state: all(state["table"][name] == value for name, value in fields.items()))["table"]


def tables(client):
    """Every table that the client was sent, in order."""
    return [state["table"] for state in client.heard("state")]


def route(server, room, path, **options):
    return server.get(f"/api/rooms/{room['code']}/{path}", **options)


def downloaded_games(server, room):
    return [json.loads(line) for line in route(server, room, "hands.jsonl").text.splitlines()]


def undisturbed(*arguments, **options):
    """The games and the report of the same tournament, played here in one go."""
    master = PokerMaster(*arguments, **options)
    games = [record.to_dict() for record in master.play()]
    return games, {**master.report().to_dict(), "seed_text": str(master.seed)}


def living(processes):
    def lives(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if lives(process)]


def workers(server):
    """Oldest first."""
    return living(sorted(psutil.Process(server.pid).children(), key=psutil.Process.create_time))


def invite(server, room, host, seat):
    """The URL for `--join`."""
    return f"{server.url}/r/{room['code']}{host.ok('invite', seat=seat)['fragment']}"


def remote_agent(server, room, invitation, answer=None, **auth):
    """A member in a remote seat. `answer` turns a view into the fields of a move; without it, it says nothing."""
    agent = server.join(room, invitation=invitation, **auth)

    def decide(question):
        agent.events.append(("decide", question))
        agent.socket.emit("command", {"type": "move", "turn": question["turn"], **answer(question["view"])})

    if answer:
        agent.socket.on("decide", decide)
    agent.ok("attach", invitation=invitation)
    return agent
