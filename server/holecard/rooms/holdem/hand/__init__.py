"""One hand: its deck, its betting, its showdown and how it looks. Nothing here knows of sockets or clocks."""
