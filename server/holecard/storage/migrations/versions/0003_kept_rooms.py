"""Rooms that are kept however long they go unused, as a class is."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rooms", Column("kept", Boolean, nullable=False, server_default=false()))
