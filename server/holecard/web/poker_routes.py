"""The routes of tournaments. They read the store, so any node can serve them."""

from collections.abc import Iterable, Iterator
from typing import TypeVar, cast

import msgspec
from flask import Blueprint, Response, current_app

from holecard.poker.reports.html import report_html
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.rooms.poker.services import PokerServices
from holecard.rooms.tournament.results import Results
from holecard.web.context import archive, json_reply, member_of, query_int, registry, require_owner

T = TypeVar("T")

blueprint = Blueprint("poker", __name__, url_prefix="/api")

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'"


@blueprint.get("/agents")
def agents() -> Response:
    return json_reply(_services().agent_list.listing())


@blueprint.get("/rooms/<code>/overview")
def overview(code: str) -> Response:
    room = archive(code, "poker")
    results = Results(room)
    downloads = results.downloads(for_host=member_of(room) == room.owner)
    return json_reply({"downloads": downloads, "opponents": results.opponents()})


@blueprint.get("/rooms/<code>/report")
@blueprint.get("/rooms/<code>/report.json")
def report(code: str) -> Response:
    results = _results(code)
    report = results.report()
    seed_text = None if report.seed is None else str(report.seed)
    ending = {"ended_early": True, "planned_games": results.plan.options.games} if results.ended_early else {}
    return json_reply({**report.to_dict(), "seed_text": seed_text, **ending})


@blueprint.get("/rooms/<code>/report.html")
def report_page(code: str) -> Response:
    results = _results(code)
    report = results.report()
    with _services().download_lock:
        page = report_html(report, finished=results.complete, isolation=results.isolation(report))
        registry().runtime.sleep(0)
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": _REPORT_POLICY})


@blueprint.get("/rooms/<code>/standings.csv")
def standings(code: str) -> Response:
    results = _results(code)
    return _download(results, "standings.csv", "text/csv", standings_csv(results.report()).encode())


@blueprint.get("/rooms/<code>/games")
def games(code: str) -> Response:
    results = _results(code)
    after, limit = query_int("after", 0, 0, 10**9), query_int("limit", 50, 1, 200)
    runs = _in_turns(results.games(after, limit), _services())
    lines = [msgspec.Raw(line) for run in runs for line in run]
    last = after + len(lines)
    return json_reply({"games": lines, "next": last if last < results.played else None})


@blueprint.get("/rooms/<code>/games/<int(max=1000000000):number>")
def game(code: str, number: int) -> Response:
    line, frames = _results(code).replay(number, _services().replays)
    return json_reply({"game": msgspec.Raw(line), "frames": frames})


@blueprint.get("/rooms/<code>/hands.jsonl")
def hands(code: str) -> Response:
    results = _results(code)
    pieces = (b"\n".join(run) + b"\n" for run in results.games())
    return _download(results, "hands.jsonl", "application/jsonl", _in_turns(pieces, _services()))


@blueprint.get("/rooms/<code>/hands.phhs")
def hand_histories(code: str) -> Response:
    results = _results(code)
    return _download(results, "hands.phhs", "text/plain", _in_turns(results.hand_histories(), _services()))


@blueprint.get("/rooms/<code>/agent-logs.zip")
def agent_logs(code: str) -> Response:
    room = archive(code, "poker")
    require_owner(room)
    results = Results(room)
    return _download(results, "agent-logs.zip", "application/zip", results.agent_logs())


def _results(code: str) -> Results:
    return Results(archive(code, "poker"))


def _download(results: Results, name: str, mimetype: str, body: bytes | Iterator[bytes]) -> Response:
    disposition = f'attachment; filename="{results.code}-{name}"'
    return Response(body, mimetype=mimetype, headers={"Content-Disposition": disposition})


def _services() -> PokerServices:
    return cast(PokerServices, current_app.extensions["poker"])


def _in_turns(pieces: Iterable[T], shared: PokerServices) -> Iterator[T]:
    source = iter(pieces)
    while True:
        with shared.download_lock:
            piece = next(source, None)
            shared.runtime.sleep(0)
        if piece is None:
            return
        yield piece
