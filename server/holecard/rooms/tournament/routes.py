"""The routes of tournaments."""

import msgspec

from holecard.poker.reports.html import report_html
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.poker.variants import PRESETS, Stakes, describe, read_variant, variant_from_toml
from holecard.rooms.options import read_json
from holecard.rooms.poker.services import poker_services
from holecard.rooms.request import Request, owner, viewer
from holecard.rooms.route import Content, Routes
from holecard.rooms.tournament.results import Results

routes = Routes(viewer)

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'"


@routes.get("/agents")
def agents(request: Request) -> object:
    return request.service(poker_services).agent_list.listing()


@routes.get("/variants")
def presets(request: Request) -> object:
    return {"variants": [describe(preset) for preset in PRESETS.values()]}


@routes.get("/variant")
def one_variant(request: Request) -> object:
    """`variant` is a room's option: a name, or keys as JSON. A limit's bets follow the stakes that are given."""
    given = request.query.get("variant", "")
    variant = read_variant(read_json(given) if given.startswith("{") else given)
    stakes = (request.query_int(name, usual, 0, 2**53) for name, usual in variant.stakes._asdict().items())
    return describe(variant, Stakes(*stakes))


@routes.post("/variant")
def variant_file(request: Request) -> object:
    return describe(variant_from_toml(request.body(), request.query.get("name", "custom")))


@routes.get("overview")
def overview(request: Request) -> object:
    results = Results(request.room)
    downloads = results.downloads(for_host=request.member == request.room.owner)
    return {"downloads": downloads, "opponents": results.opponents()}


@routes.get("report")
@routes.get("report.json")
def report(request: Request) -> object:
    results = Results(request.room)
    report = results.report()
    seed_text = None if report.seed is None else str(report.seed)
    ending = {"ended_early": True, "planned_games": results.plan.options.games} if results.ended_early else {}
    return {**report.to_dict(), "seed_text": seed_text, **ending}


@routes.get("report.html")
def report_page(request: Request) -> Content:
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
    return request.download("standings.csv", "text/csv", standings_csv(Results(request.room).report()).encode())


@routes.get("games")
def games(request: Request) -> object:
    results = Results(request.room)
    after, limit = request.query_int("after", 0, 0, 10**9), request.query_int("limit", 50, 1, 200)
    runs = request.service(poker_services).paced(results.games(after, limit))
    lines = [msgspec.Raw(line) for run in runs for line in run]
    last = after + len(lines)
    return {"games": lines, "next": last if last < results.played else None}


@routes.get("games/<int(max=1000000000):number>")
def game(request: Request, number: int) -> object:
    line, frames = Results(request.room).replay(number, request.service(poker_services).replays)
    return {"game": msgspec.Raw(line), "frames": frames}


@routes.get("hands.jsonl")
def hands(request: Request) -> Content:
    pieces = (b"\n".join(run) + b"\n" for run in Results(request.room).games())
    return request.download("hands.jsonl", "application/jsonl", request.service(poker_services).paced(pieces))


@routes.get("hands.phhs")
def hand_histories(request: Request) -> Content:
    pieces = Results(request.room).hand_histories()
    return request.download("hands.phhs", "text/plain", request.service(poker_services).paced(pieces))


@routes.get("agent-logs.zip", owner)
def agent_logs(request: Request) -> Content:
    return request.download("agent-logs.zip", "application/zip", Results(request.room).agent_logs())
