"""How a kind of room declares its HTTP routes. `holecard.web` serves them, so they need nothing of Flask."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, Any, TypeVar

Handler = Callable[..., object]
"""Takes a `Request` and the path's variables. It returns `Content`, a value for JSON, or JSON that is encoded."""
Role = Callable[[Any], object]
"""Takes a `Request`, and raises `HolecardError` unless its sender has the role."""

H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Content:
    body: bytes | str | Iterator[bytes] | IO[bytes]
    mimetype: str
    name: str | None = None
    """A browser saves it under this name. Only with an open file as the body may that be a user's text."""
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    role: Role | None
    upload: bool
    """Its body may be as large as a file."""


class Routes(list[Route]):
    """Paths are Werkzeug's, under `/api/rooms/<code>/`. One that starts with a slash is under `/api`, for anyone.

    Every route of a room is for `role`, unless it names another. A POST answers 201.
    """

    def __init__(self, role: Role) -> None:
        self._role = role

    def get(self, path: str, role: Role | None = None) -> Callable[[H], H]:
        return self._adding("GET", path, role, upload=False)

    def post(self, path: str, role: Role | None = None, *, upload: bool = False) -> Callable[[H], H]:
        return self._adding("POST", path, role, upload)

    def _adding(self, method: str, path: str, role: Role | None, upload: bool) -> Callable[[H], H]:
        def add(handler: H) -> H:
            if path.startswith("/"):
                self.append(Route(method, f"/api{path}", handler, role, upload))
            else:
                self.append(Route(method, f"/api/rooms/<code>/{path}", handler, role or self._role, upload))
            return handler

        return add
