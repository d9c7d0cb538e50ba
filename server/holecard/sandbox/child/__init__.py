"""What runs in an agent's own process. Nothing here is trusted by the process that deals."""
