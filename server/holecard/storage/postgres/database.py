"""The database that `--database` names: its address, which may hold a password, and its schema."""

import re
from contextlib import closing
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from holecard.errors import HolecardError
from holecard.storage import migrations

_DEFAULTS = {"connect_timeout": 3, "application_name": "holecard"}
# Nodes that start together take turns, and the later ones find the work done.
_BEGIN_MIGRATION = f"BEGIN; SELECT pg_advisory_xact_lock({int.from_bytes(b'holecard')})"


class Database:
    def __init__(self, url: str) -> None:
        self._parameters: dict[str, Any] = _DEFAULTS | _parse(url)

    def connect(self) -> psycopg.Connection[Any]:
        return psycopg.connect(autocommit=True, **self._parameters)

    def explain(self, error: Exception) -> str:
        """The first line of the driver's message, which is the one without advice or the statement's values."""
        text = " ".join(str(error).partition("\n")[0].split()).removeprefix("connection failed: ")
        password = self._parameters.get("password")
        return re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "…", text) if password else text

    def refusal(self, reason: str) -> HolecardError:
        return HolecardError("bad_database", f"Cannot use the PostgreSQL database: {reason.rstrip('.')}.")

    def prepare(self) -> None:
        """Create or upgrade the tables."""
        try:
            with closing(self.connect()) as connection:
                if not migrations.is_current(read_revision(connection), "The PostgreSQL database"):
                    migrations.upgrade("postgresql+psycopg", connection, _BEGIN_MIGRATION)
        except (psycopg.Error, UnicodeError) as error:
            raise self.refusal(self.explain(error)) from None


def _parse(url: str) -> dict[str, Any]:
    # Where a password has a bare @ or /, libpq takes part of it for a host or a port, and would name it in its errors.
    credentials = url.partition("://")[2].rpartition("@")[0]
    try:
        parameters = conninfo_to_dict(url)
        if not re.search("[@/]", credentials) and re.fullmatch(r"[\d,]*", str(parameters.get("port", ""))):
            return parameters
    except (psycopg.Error, UnicodeError):
        pass
    raise HolecardError(
        "bad_database",
        "--database is not a valid URL. Write postgresql://user:password@host:port/name, with any @, / or % in "
        "the password as %40, %2F or %25.",
    )


def read_revision(connection: psycopg.Connection[Any]) -> str | None:
    if connection.execute("SELECT to_regclass('alembic_version')").fetchall() == [(None,)]:
        return None
    revision: str | None = connection.execute("SELECT max(version_num) FROM alembic_version").fetchall()[0][0]
    return revision
