"""Finished games of agents: how they are stored, and the process that builds their frames."""
