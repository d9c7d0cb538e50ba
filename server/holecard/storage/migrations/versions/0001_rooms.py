"""Rooms, their members and history, and the nodes that serve them."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, LargeBinary, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("changed", Double, nullable=False),
        Column("noted", Double, nullable=False),
        Column("busy", Boolean, nullable=False),
        Column("closed", Boolean, nullable=False),
        Column("expired", Boolean, nullable=False),
        Column("owner", Text),
        Column("claims", BigInteger, nullable=False),
        Column("entry", LargeBinary),
        Column("snapshot", LargeBinary, nullable=False),
    )
    listed, busy = text("entry IS NOT NULL"), text("busy")
    op.create_index("rooms_by_age", "rooms", ["noted"])
    op.create_index("rooms_listed", "rooms", ["noted"], sqlite_where=listed, postgresql_where=listed)
    op.create_index("rooms_busy", "rooms", ["code"], sqlite_where=busy, postgresql_where=busy)
    op.create_table(
        "members",
        Column("room", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "records",
        Column("room", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table("nodes", Column("id", Text, primary_key=True), Column("seen", Double, nullable=False))
