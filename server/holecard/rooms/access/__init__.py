"""Who may enter a room, who they are, and who is its host."""
