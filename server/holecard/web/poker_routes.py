"""The routes of tournaments. They read the store, so any node can serve them.

Hold'em tables have the same addresses for `games`, `game` and `hand_histories`, so holdem_routes.py calls those.
"""

from typing import cast

import msgspec
from flask import Blueprint, Response, current_app

from holecard.poker.reports.html import report_html
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.rooms.poker.services import PokerServices
from holecard.rooms.tournament.results import Results
from holecard.web.context import archive, json_reply, member_of, query_int, registry, require_owner
from holecard.web.downloads import download, in_turns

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
    planned = results.plan.options.games if results.ended_early else None
    with _services().download_lock:
        page = report_html(
            report, finished=results.complete, isolation=results.isolation(report), planned_games=planned
        )
        registry().runtime.sleep(0)
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": _REPORT_POLICY})


@blueprint.get("/rooms/<code>/standings.csv")
def standings(code: str) -> Response:
    results = _results(code)
    return download(results.code, "standings.csv", "text/csv", standings_csv(results.report()).encode())


def games(code: str) -> Response:
    results = _results(code)
    after, limit = query_int("after", 0, 0, 10**9), query_int("limit", 50, 1, 200)
    runs = in_turns(results.games(after, limit), _services())
    lines = [msgspec.Raw(line) for run in runs for line in run]
    last = after + len(lines)
    return json_reply({"games": lines, "next": last if last < results.played else None})


def game(code: str, number: int) -> Response:
    line, frames = _results(code).replay(number, _services().replays)
    return json_reply({"game": msgspec.Raw(line), "frames": frames})


@blueprint.get("/rooms/<code>/hands.jsonl")
def hands(code: str) -> Response:
    results = _results(code)
    pieces = (b"\n".join(run) + b"\n" for run in results.games())
    return download(results.code, "hands.jsonl", "application/jsonl", in_turns(pieces, _services()))


def hand_histories(code: str) -> Response:
    results = _results(code)
    return download(results.code, "hands.phhs", "text/plain", in_turns(results.hand_histories(), _services()))


@blueprint.get("/rooms/<code>/agent-logs.zip")
def agent_logs(code: str) -> Response:
    room = archive(code, "poker")
    require_owner(room)
    results = Results(room)
    return download(results.code, "agent-logs.zip", "application/zip", results.agent_logs())


def _results(code: str) -> Results:
    return Results(archive(code, "poker"))


def _services() -> PokerServices:
    return cast(PokerServices, current_app.extensions["poker"])
