"""The routes of tournaments."""

import msgspec

from holecard.errors import HolecardError
from holecard.poker.reports.html import report_html
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.poker.variants import PRESETS, Stakes, describe, variant_from_toml
from holecard.rooms.poker_rules import described, variant_in_query
from holecard.rooms.poker_services import poker_services
from holecard.rooms.request import Request, viewer
from holecard.rooms.route import Content, Routes
from holecard.rooms.tournament.results import Results

routes = Routes(viewer)

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'"


def _results(request: Request) -> Results:
    return Results(request.room, for_teacher=request.from_teacher)


def _teacher(request: Request) -> None:
    viewer(request)
    if not request.from_teacher:
        raise HolecardError(
            "not_host", "Only a host who made the room with the teacher key can fetch that, with their token as Bearer."
        )


@routes.get("/agents")
def agents(request: Request) -> object:
    return request.service(poker_services).agent_list.listing(for_teacher=request.has_teacher_key)


@routes.get("/variants")
def presets(request: Request) -> object:
    return {"variants": [describe(preset) for preset in PRESETS.values()]}


@routes.get("/variant")
def one_variant(request: Request) -> object:
    """`variant` is a room's option: a name, or keys as JSON. A limit's bets follow the stakes that are given."""
    variant = variant_in_query(request.query.get("variant", ""))
    stakes = (request.query_int(name, usual, 0, 2**53) for name, usual in variant.stakes._asdict().items())
    return describe(variant, Stakes(*stakes))


@routes.post("/variant")
def variant_file(request: Request) -> object:
    return describe(variant_from_toml(request.body(), request.query.get("name", "custom")))


@routes.get("overview")
def overview(request: Request) -> object:
    results = _results(request)
    return {"downloads": results.downloads(), "opponents": results.opponents()}


@routes.get("report")
@routes.get("report.json")
def report(request: Request) -> object:
    results = _results(request)
    report = results.report()
    seed_text = None if report.seed is None else str(report.seed)
    ending = {"ended_early": True, "planned_games": results.plan.options.games} if results.ended_early else {}
    return {**report.to_dict(), "seed_text": seed_text, **ending}


@routes.get("report.html")
def report_page(request: Request) -> Content:
    # It is made to be handed out, so even the teacher's quotes no file.
    results, services = Results(request.room), request.service(poker_services)
    report = results.report()
    planned = results.plan.options.games if results.ended_early else None
    with services.download_lock:
        page = report_html(
            report,
            finished=results.complete,
            isolation=results.isolation(report),
            planned_games=planned,
            hands_file=f"{request.room.code}-hands.jsonl",
        )
        services.runtime.sleep(0)
    return Content(page, "text/html", headers={"Content-Security-Policy": _REPORT_POLICY})


@routes.get("standings.csv")
def standings(request: Request) -> Content:
    return request.download("standings.csv", "text/csv", standings_csv(_results(request).report()).encode())


@routes.get("games")
def games(request: Request) -> object:
    results = _results(request)
    after, limit = request.query_int("after", 0, 0, 10**9), request.query_int("limit", 50, 1, 200)
    runs = request.service(poker_services).paced(results.games(after, limit))
    lines = [msgspec.Raw(line) for run in runs for line in run]
    last = after + len(lines)
    return {"games": lines, "next": last if last < results.played else None}


@routes.get("games/<int(max=1000000000):number>")
def game(request: Request, number: int) -> object:
    results = _results(request)
    line, frames = results.replay(number, request.service(poker_services).replays)
    options = results.plan.options
    return {"game": msgspec.Raw(line), "frames": frames, "variant": described(options.played, options.stakes)}


@routes.get("hands.jsonl")
def hands(request: Request) -> Content:
    pieces = (b"\n".join(run) + b"\n" for run in _results(request).games())
    return request.download("hands.jsonl", "application/jsonl", request.service(poker_services).paced(pieces))


@routes.get("hands.phhs")
def hand_histories(request: Request) -> Content:
    pieces = _results(request).hand_histories()
    return request.download("hands.phhs", "text/plain", request.service(poker_services).paced(pieces))


@routes.get("agent-logs.zip", _teacher)
def agent_logs(request: Request) -> Content:
    return request.download("agent-logs.zip", "application/zip", _results(request).agent_logs())
