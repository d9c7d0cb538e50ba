"""The `holecard` command: one module for each subcommand."""
