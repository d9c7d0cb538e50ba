"""Assignments, and the grades of agents on their goals."""
