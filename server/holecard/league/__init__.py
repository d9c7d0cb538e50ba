"""A league: many agents, balanced tables, rotated deals and a ranking with intervals."""
