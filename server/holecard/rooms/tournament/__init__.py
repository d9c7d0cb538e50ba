"""Tournaments in rooms. A worker process plays each game to its end; the table stores it and then shows it."""
