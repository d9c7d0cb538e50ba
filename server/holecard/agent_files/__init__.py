"""Finds agents and their helper files on disk, without running them."""
