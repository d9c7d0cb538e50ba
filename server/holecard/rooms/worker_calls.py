"""Calls a function in a worker process, so that the event loop does not do its work.

The function must be at the top of its module. Its arguments and its result travel as JSON, by its annotations.
"""

from collections.abc import Callable
from importlib import import_module
from inspect import signature
from typing import ParamSpec, TypeVar, cast

from msgspec import Raw, json

from holecard.errors import HolecardError
from holecard.rooms.log import log_event
from holecard.rooms.runtime import Runtime
from holecard.rooms.worker_client import SharedWorker, WorkerBusy, WorkerLost
from holecard.rooms.worker_process import Handler, Message, serve

P = ParamSpec("P")
T = TypeVar("T")


class Call(Message):
    module: str
    function: str
    arguments: dict[str, Raw]


class Returned(Message):
    value: Raw


class FunctionWorker:
    """One process. `failed` is what a user is told if it gives no answer, and `busy` if too many are waiting."""

    def __init__(
        self,
        runtime: Runtime,
        *,
        failed: str,
        busy: tuple[str, str] | None = None,
        idle_seconds: float,
        most_waiting: int = 100,
    ) -> None:
        self._failed, self._busy = failed, busy or ("unavailable", failed)
        self._worker = SharedWorker(
            runtime, __name__, Returned, timeout=60, idle_seconds=idle_seconds, most_waiting=most_waiting
        )

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        declared = signature(function)
        arguments = {name: Raw(json.encode(value)) for name, value in declared.bind(*args, **kwargs).arguments.items()}
        try:
            reply = self._worker.request(Call(function.__module__, function.__name__, arguments), Returned)
        except WorkerBusy:
            raise HolecardError(*self._busy) from None
        except WorkerLost as error:
            log_event("call_failed", function=function.__name__, reason=str(error))
            raise HolecardError("unavailable", self._failed) from None
        return cast(T, json.decode(reply.value, type=declared.return_annotation))


def make_handler(*_: object) -> Handler:
    def answer(call: Call) -> Returned:
        function = getattr(import_module(call.module), call.function)
        declared = signature(function).parameters
        arguments = {name: json.decode(value, type=declared[name].annotation) for name, value in call.arguments.items()}
        return Returned(Raw(json.encode(function(**arguments))))

    return answer


if __name__ == "__main__":
    serve(Call, make_handler)
