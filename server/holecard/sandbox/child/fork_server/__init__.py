"""The process that forks agents' processes, ends them and watches over them. Unix only."""
