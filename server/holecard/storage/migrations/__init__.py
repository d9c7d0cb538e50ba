"""Brings a database up to this version's schema."""

from pathlib import Path
from typing import Any

from holecard.errors import HolecardError, quoted

FOLDER = Path(__file__).parent

# Named here so that an ordinary start imports neither Alembic nor SQLAlchemy. A test holds it to `versions/`.
REVISIONS = ("0001", "0002", "0003", "0004")


def is_current(revision: str | None, place: str) -> bool:
    """Whether a database at this revision needs no upgrade. One that this version does not know is refused."""
    if revision is not None and revision not in REVISIONS:
        raise HolecardError(
            "newer_data",
            f"{place} was written by a newer version of Holecard (schema {quoted(revision)}; this one reads up to "
            f"{REVISIONS[-1]!r}). Upgrade Holecard to use it. Nothing was changed.",
        )
    return revision == REVISIONS[-1]


def upgrade(dialect: str, connection: Any, begin: str) -> None:
    """Migrate over a driver's connection in autocommit mode, all in the one transaction that `begin` opens."""
    from alembic import command
    from alembic.config import Config
    from sqlalchemy import StaticPool, create_engine
    from sqlalchemy.exc import DBAPIError

    config = Config()
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    try:
        with create_engine(f"{dialect}://", creator=lambda: connection, poolclass=StaticPool).begin() as migrating:
            migrating.exec_driver_sql(begin)
            config.attributes["connection"] = migrating
            command.upgrade(config, "head")
    except DBAPIError as error:
        raise error.orig or error from None
