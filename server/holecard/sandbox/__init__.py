"""Runs other people's agents in processes of their own, within limits."""
