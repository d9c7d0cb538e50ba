"""The server's own values, requests other than closing, and rooms that are known to have been played in."""

import json

from alembic import op
from sqlalchemy import Boolean, Column, Text, false, text

revision = "0004"
down_revision = "0003"

_ANNOUNCEMENTS = "records WHERE kind = 'announcement'"


def upgrade() -> None:
    op.create_table("server", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
    op.create_table("requests", Column("room", Text, primary_key=True), Column("action", Text, primary_key=True))
    op.execute("INSERT INTO requests (room, action) SELECT room, 'close' FROM close_requests")
    op.drop_table("close_requests")
    op.add_column("rooms", Column("played", Boolean, nullable=False, server_default=false()))
    unplayed = text("NOT played AND NOT kept")
    op.create_index("rooms_unplayed", "rooms", ["noted"], sqlite_where=unplayed, postgresql_where=unplayed)
    # Entries in the lobby without `away` counted absent players as present.
    connection = op.get_bind()
    for code, stored in connection.execute(text("SELECT code, entry FROM rooms WHERE entry IS NOT NULL")).fetchall():
        if b'"players":' in stored and b'"away":' not in stored:
            entry = json.loads(stored)
            entry["players"] = min(entry["players"], entry["people"])
            new = {"code": code, "entry": json.dumps(entry).encode()}
            connection.execute(text("UPDATE rooms SET entry = :entry WHERE code = :code"), new)
    # These announcements could quote an agent's file.
    for code, number, body in connection.execute(text(f"SELECT room, number, body FROM {_ANNOUNCEMENTS}")).fetchall():
        if b'"kind":"agent_failed"' in body:
            gone = {"code": code, "number": number}
            connection.execute(text(f"DELETE FROM {_ANNOUNCEMENTS} AND room = :code AND number = :number"), gone)
