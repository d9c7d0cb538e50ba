"""The tables as they are today, on both databases. A test holds that the migrations arrive at exactly this."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, LargeBinary, MetaData, Table, Text, false, text

metadata = MetaData()
_UNPLAYED = text("NOT played AND NOT kept")

# No index covers `seq`, `changed` or `snapshot`, which are all that a plain move writes.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("changed", Double, nullable=False),
    # The indexed copy of `changed`, at most `queries.LAG` behind it.
    Column("noted", Double, nullable=False),
    Column("busy", Boolean, nullable=False),
    Column("closed", Boolean, nullable=False),
    # Expired, and only waiting for the last of its history to be deleted.
    Column("expired", Boolean, nullable=False),
    # The node that made the latest claim, and how many claims there have been. SQLite needs neither.
    Column("owner", Text),
    Column("claims", BigInteger, nullable=False),
    Column("entry", LargeBinary),
    Column("snapshot", LargeBinary, nullable=False),
    # Never deleted for its age.
    Column("kept", Boolean, nullable=False, server_default=false()),
    # Set when the room is first old enough to delete, and is found to have been played in.
    Column("played", Boolean, nullable=False, server_default=false()),
    Index("rooms_by_age", "noted"),
    Index("rooms_unplayed", "noted", sqlite_where=_UNPLAYED, postgresql_where=_UNPLAYED),
    Index("rooms_listed", "noted", sqlite_where=text("entry IS NOT NULL"), postgresql_where=text("entry IS NOT NULL")),
    Index("rooms_busy", "code", sqlite_where=text("busy"), postgresql_where=text("busy")),
)

members = Table(
    "members",
    metadata,
    Column("room", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

records = Table(
    "records",
    metadata,
    Column("room", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# Written by `holecard rooms`. The server that has the room acts, and deletes the row.
requests = Table("requests", metadata, Column("room", Text, primary_key=True), Column("action", Text, primary_key=True))

# The teacher key, and what else the server and `holecard rooms` must both know.
server = Table("server", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False))

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    # By the database's clock, so that the nodes' clocks need not agree.
    Column("seen", Double, nullable=False),
)
