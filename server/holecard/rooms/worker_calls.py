"""Calls a function or a method in a worker process, so that the event loop does not do its work.

Arguments and results travel as JSON, by their annotations. A function must be at the top of its module.
"""

from collections.abc import Callable
from importlib import import_module
from inspect import signature
from types import MethodType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from msgspec import DecodeError, Raw, json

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
        self._places -= 1
        try:
            with self._lock:
                try:
                    return self._client.run(lambda: _request(self._client, function, args, kwargs))
                finally:
                    self._client.stop_when_idle()
        except WorkerLost as error:
            log_event("call_failed", function=function.__name__, reason=str(error))
            raise CallFailed("unavailable", self._failed.format(reason=error)) from None
        finally:
            self._places += 1


def in_worker(
    client: WorkerClient, method: Callable[Concatenate[Any, P], T], on_other: Callable[[Any], None] | None = None
) -> Callable[P, T]:
    """The method of the object that this worker keeps, if its handler is from `methods_of`. See `client.request`."""
    return lambda *args, **kwargs: _request(client, MethodType(method, client), args, kwargs, on_other)


def _request(
    client: WorkerClient,
    function: Callable[..., T],
    args: tuple[object, ...],
    kwargs: dict[str, object],
    on_other: Callable[[Any], None] | None = None,
) -> T:
    declared = signature(function)
    arguments = {name: Raw(json.encode(value)) for name, value in declared.bind(*args, **kwargs).arguments.items()}
    reply = client.request(Call(function.__module__, function.__name__, arguments), Returned, on_other)
    try:
        return cast(T, json.decode(reply.value, type=declared.return_annotation))
    except DecodeError:
        raise WorkerLost("its result could not be read") from None


# In the worker.


def methods_of(target: object) -> Handler:
    return lambda call: _answer(getattr(target, call.function), call)


def make_handler(*_: object) -> Handler:
    return lambda call: _answer(getattr(import_module(call.module), call.function), call)


def _answer(function: Callable[..., object], call: Call) -> Returned:
    declared = signature(function).parameters
    arguments = {name: json.decode(value, type=declared[name].annotation) for name, value in call.arguments.items()}
    return Returned(Raw(json.encode(function(**arguments))))


if __name__ == "__main__":
    serve(Call, make_handler)
