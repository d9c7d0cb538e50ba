"""Rooms in PostgreSQL, shared by several nodes."""
