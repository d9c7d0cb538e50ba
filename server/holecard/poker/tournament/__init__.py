"""Many games among the same agents: the seats, the running count and the standings."""
