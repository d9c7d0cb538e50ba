"""A class: students hand in agents, each upload is checked, and a ladder ranks them."""
