"""/healthz and /metrics."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from holecard.errors import HolecardError
from holecard.rooms.registry import Registry
from holecard.web.context import bearer_token, json_reply, visitor
from holecard.web.sockets import Network


@dataclass(eq=False)
class _Metrics(Collector):
    """Read when asked for, so that a move pays for no more than one addition."""

    registry: Registry
    network: Network

    def collect(self) -> Iterator[Metric]:
        rooms, guards = list(self.registry.rooms.values()), self.network.guards
        by_kind = GaugeMetricFamily("holecard_rooms", "Rooms in memory.", labels=["game"])
        for kind in self.registry.kinds:
            by_kind.add_metric([kind], sum(room.data.kind == kind for room in rooms))
        yield by_kind
        yield GaugeMetricFamily("holecard_connections", "Open sockets.", guards.connections)
        running = sum(room.table.is_running() for room in rooms)
        yield GaugeMetricFamily("holecard_tournaments", "Tournaments running.", running)
        commands = CounterMetricFamily("holecard_commands", "Commands answered.", labels=["outcome"])
        for outcome in ("ok", "refused", "failed"):
            commands.add_metric([outcome], self.network.commands[outcome])
        yield commands
        yield CounterMetricFamily("holecard_failed_writes", "Changes not stored.", self.registry.failed_writes)
        yield CounterMetricFamily("holecard_dropped_clients", "Clients that stopped reading.", guards.dropped)


def health_routes(registry: Registry, network: Network) -> Blueprint:
    blueprint = Blueprint("health", __name__)
    metrics_registry = CollectorRegistry()
    metrics_registry.register(_Metrics(registry, network))
    ProcessCollector(registry=metrics_registry)
    # Anyone can ask for a check, which is a write. However many do, a move waits for one at most.
    one_check = registry.runtime.lock()

    @blueprint.get("/healthz")
    def healthz() -> Response:
        with one_check:
            registry.store.check()
        return json_reply({"ok": True})

    @blueprint.get("/metrics")
    def metrics() -> Response:
        if registry.settings.metrics_token is None:
            raise HolecardError("unknown_route", "Start the server with HOLECARD_METRICS_TOKEN set to have metrics.")
        if (given := bearer_token()) is None:
            raise HolecardError("token_required", "Send the value of HOLECARD_METRICS_TOKEN as a Bearer token.")
        if not registry.passwords.is_key(given, registry.settings.metrics_token, visitor()):
            raise HolecardError("wrong_token", "That is not the value of HOLECARD_METRICS_TOKEN.")
        return Response(generate_latest(metrics_registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return blueprint
