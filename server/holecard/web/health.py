"""/healthz and /metrics."""

from collections.abc import Iterator

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from holecard.rooms.registry import House
from holecard.web.context import json_reply
from holecard.web.socket_guards import Wire
from holecard.web.sockets import Handlers


class _Figures(Collector):
    """Read when asked for, so that a move pays for no more than one addition."""

    def __init__(self, house: House, handlers: Handlers, wire: Wire) -> None:
        self._house, self._handlers, self._wire = house, handlers, wire

    def collect(self) -> Iterator[Metric]:
        rooms = list(self._house.rooms.values())
        by_game = GaugeMetricFamily("holecard_rooms", "Rooms in memory.", labels=["game"])
        for game in self._house.games:
            by_game.add_metric([game], sum(room.charter.game == game for room in rooms))
        yield by_game
        yield GaugeMetricFamily("holecard_connections", "Open sockets.", self._wire.connections)
        yield GaugeMetricFamily("holecard_tournaments", "Tournaments running.", sum(r.table.busy() for r in rooms))
        commands = CounterMetricFamily("holecard_commands", "Commands answered.", labels=["outcome"])
        for outcome in ("ok", "refused", "failed"):
            commands.add_metric([outcome], self._handlers.commands[outcome])
        yield commands
        yield CounterMetricFamily("holecard_failed_writes", "Changes not stored.", self._house.failed_writes)
        yield CounterMetricFamily("holecard_dropped_clients", "Clients that stopped reading.", self._wire.dropped)


def health_routes(house: House, handlers: Handlers, wire: Wire) -> Blueprint:
    blueprint = Blueprint("health", __name__)
    registry = CollectorRegistry()
    registry.register(_Figures(house, handlers, wire))
    ProcessCollector(registry=registry)

    @blueprint.get("/healthz")
    def healthz() -> Response:
        house.store.check()
        return json_reply({"ok": True})

    @blueprint.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return blueprint
