"""A class: students hand in agents, each version is checked, and a ladder ranks them."""
