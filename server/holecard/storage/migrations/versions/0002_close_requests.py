"""The rooms that the operator has asked a running server to close."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table("close_requests", Column("room", Text, primary_key=True))
