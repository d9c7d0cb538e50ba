"""Members, hosts and timers, with one table adapter for each game."""
