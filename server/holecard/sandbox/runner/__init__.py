"""Starts the agent in a file, asks it for moves, and enforces its limits."""
