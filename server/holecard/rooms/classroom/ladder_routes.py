"""The routes for an assignment's ladder: its runs, its results and its live finals."""

from typing import Any, cast

import msgspec

from holecard.errors import HolecardError, quoted
from holecard.poker.frames.frame import SeatShown
from holecard.poker.variants import read_variant, variant_in
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.hand_ins import hand_in_address, require_sandbox
from holecard.rooms.classroom import records
from holecard.rooms.classroom.gradebook import gradebook_csv
from holecard.rooms.classroom.messages import ON_THE_LADDER
from holecard.rooms.classroom.request import ClassRequest, anyone, member, staff
from holecard.rooms.classroom.saved import ClassAssignment
from holecard.rooms.classroom.statuses import on_the_ladder
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.errors import closed
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.poker_rules import described
from holecard.rooms.route import Routes
from holecard.rooms.settings import TITLE_LENGTH
from holecard.rooms.table import Table
from holecard.rooms.tournament.table import TournamentTable

routes = Routes(staff)


class _Final(msgspec.Struct):
    game: str = "poker"


@routes.get("ladder", anyone)
def ladder(request: ClassRequest) -> object:
    def read() -> object:
        if (run := request.assignment.records.runs.get(request.room, number)) is None:
            return {"run": None, "standings": []}
        run.standings = [_named({key: standing[key] for key in keys}, shown) for standing in run.standings]
        return msgspec.json.encode(run)

    number, keys, shown = request.assignment.ladder, ON_THE_LADDER.split(), request.shown_names
    return request.once("ladder", (number, shown), read)


@routes.get("results", member)
def results(request: ClassRequest) -> object:
    assignment, author = request.assignment, request.author
    placings = assignment.records_of(author).placings.all(request.room, request.runtime)
    if (feedback := assignment.records.feedback.get(request.room, author.number)) is None:
        return {"places": placings, "latest": None, "standing": None}
    latest = msgspec.structs.asdict(feedback)
    latest["losses"] = [{"number": loss.number, "lost": loss.lost} for loss in feedback.losses]
    if (own := latest.pop("standing")) is None and (run := assignment.records.runs.get(request.room, feedback.run)):
        own = next((one for one in run.standings if one["agent"] == author.alias), None)
    if own:
        against = {request.shown_name(name): met for name, met in own["against"].items()}
        own = _named(own, request.shown_names) | {"against": against}
    return {"places": placings, "latest": latest, "standing": own}


@routes.get("results/<int(max=1000000000):number>", member)
def lost_game(request: ClassRequest, number: int) -> object:
    """One of the student's worst games, with their own cards and those that reached a showdown."""
    feedback = request.assignment.records.feedback.get(request.room, request.author.number)
    loss = next((loss for loss in feedback.losses if loss.number == number), None) if feedback else None
    if loss is None:
        raise HolecardError("unknown_game", f"Game {number:,} is not one of this agent's biggest losses.")
    game = msgspec.json.decode(loss.line) | {"number": number}
    own = next(seat["seat"] for seat in game["seats"] if seat["agent"] == request.author.alias)
    for seat in game["seats"]:
        seat["agent"] = request.shown_name(seat["agent"])
    seats = [SeatShown(seat["seat"], seat["agent"], seat["chips"]) for seat in game["seats"]]
    frames = request.services.poker.replays.frames(msgspec.json.encode(game), seats, hidden=True, own=own)
    variant = variant_in(game)
    return {"frames": frames, "variant": described(variant, variant.stakes)}


@routes.post("runs")
def queue_run(request: ClassRequest) -> object:
    return {"run": request.change_assignment(lambda table, assignment: table.runs.add(assignment))}


@routes.get("gradebook.csv")
def gradebook(request: ClassRequest) -> object:
    return request.download("gradebook.csv", "text/csv", gradebook_csv(request).encode())


@routes.post("finals")
def open_final(request: ClassRequest) -> object:
    """A tournament of as many of the ladder's best as fit at a table, or a hold'em table with its winner."""

    def offer_agents(table: Table) -> None:
        cast(TournamentTable | HoldemTable, table).hand_ins = best

    def announce(table: ClassTable, assignment: ClassAssignment) -> None:
        assignment.finals[game] = final
        what = "a live final" if game == "poker" else "a table with the winner"
        table.room.announce("final", f"The teacher has opened {what}. Its code is {final}.")

    game = request.json(_Final).game if request.body() else _Final().game
    if game not in ("poker", "holdem"):
        raise HolecardError("bad_game", f"'game' must be poker or holdem, not {quoted(game)}.")
    if request.room.closed:
        raise closed()
    require_sandbox()
    if (run := request.assignment.records.runs.get(request.room, request.assignment.ladder)) is None:
        raise HolecardError("no_ladder", "The ladder has no results yet. Run it first.")
    variant = read_variant(run.variant)
    best = _best(request, run, variant.most_seats if game == "poker" else 1)
    title = f"{request.room.title[: TITLE_LENGTH - 20] or 'Class'}: {'final' if game == 'poker' else 'play the winner'}"
    options: dict[str, object] = {"title": title, "variant": variant.to_json(), "lineup": [one.name for one in best]}
    if game == "poker":
        options |= {"agents": max(len(best), 2), "chips": max(200, variant.usual_chips)}
    registry = request.registry
    final, token = registry.create(game, options, request.address, offer_agents, key=registry.settings.teacher_key)
    request.change_assignment(announce)
    return {"code": final, "url": request.room_url(final), "token": token}


def _best(request: ClassRequest, run: records.Run, count: int) -> list[FoundAgent]:
    """The authors at the top of the ladder, each with the version that got there."""
    assignment, code = request.assignment, request.room.code
    by_alias = {author.alias: author for author in request.saved.authors(assignment.terms).values()}
    best = [by_alias[one["agent"]] for one in run.standings if one["agent"] in by_alias and not one["retired"]][:count]
    if not best:
        raise HolecardError("no_ladder", "No student's agent is on the ladder.")
    files = [hand_in_address(code, assignment.records_of(one).key, on_the_ladder(request, one)) for one in best]
    return [FoundAgent(request.shown_name(one.alias), file) for one, file in zip(best, files, strict=True)]


def _named(standing: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    name = names.get(standing["agent"], standing["agent"])
    return {**standing, "agent": name, "file": standing["file"] and name}
