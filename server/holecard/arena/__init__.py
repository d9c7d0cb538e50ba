"""Other people's agents: finding them, isolating them, and ranking them in leagues."""
