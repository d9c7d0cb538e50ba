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
from holecard.rooms.worker_client import IdleWorkers, WorkerClient, WorkerLost
from holecard.rooms.worker_process import Handler, Message, serve

P = ParamSpec("P")
T = TypeVar("T")


class Call(Message):
    module: str
    function: str
    arguments: dict[str, Raw]


class Returned(Message):
    value: Raw


class CallFailed(HolecardError):
    """The worker gave no answer."""


class SharedWorker:
    """One process for any number of tasks. They take turns, and it starts whenever it is needed.

    `failed` is what a user is told if it gives no answer, and may name the `{reason}`. `busy` is the code and the
    message if more than `most_waiting` would wait.
    """

    def __init__(
        self,
        runtime: Runtime,
        *,
        failed: str,
        idle_seconds: float,
        busy: tuple[str, str] | None = None,
        timeout: float = 60,
        most_waiting: int = 100,
    ) -> None:
        idle = IdleWorkers(runtime, seconds=idle_seconds)
        self._client = WorkerClient(runtime, __name__, Returned, timeout=timeout, idle=idle)
        self._lock = runtime.lock()
        self._failed, self._busy = failed, busy or ("unavailable", failed)
        self._places = most_waiting

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `CallFailed`, or the `HolecardError` that the function raised."""
        if not self._places:
            raise CallFailed(*self._busy)
        declared = signature(function)
        arguments = {name: Raw(json.encode(value)) for name, value in declared.bind(*args, **kwargs).arguments.items()}
        self._places -= 1
        try:
            with self._lock:
                reply = self._request(Call(function.__module__, function.__name__, arguments))
        finally:
            self._places += 1
        return cast(T, json.decode(reply.value, type=declared.return_annotation))

    def _request(self, call: Call) -> Returned:
        try:
            return self._client.run(lambda: self._client.request(call, Returned))
        except WorkerLost as error:
            log_event("call_failed", function=call.function, reason=str(error))
            raise CallFailed("unavailable", self._failed.format(reason=error)) from None
        finally:
            self._client.stop_when_idle()


def make_handler(*_: object) -> Handler:
    def answer(call: Call) -> Returned:
        function = getattr(import_module(call.module), call.function)
        declared = signature(function).parameters
        arguments = {name: json.decode(value, type=declared[name].annotation) for name, value in call.arguments.items()}
        return Returned(Raw(json.encode(function(**arguments))))

    return answer


if __name__ == "__main__":
    serve(Call, make_handler)
