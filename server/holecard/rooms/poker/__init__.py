"""What every poker room shares: the list of agents, agent files, remote seats, stored games and their frames."""
