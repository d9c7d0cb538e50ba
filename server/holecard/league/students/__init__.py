"""The people behind the agents: the roster, aliases and the gradebook."""
