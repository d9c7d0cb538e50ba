"""The kinds of item that a tournament keeps in its room's history, beside its games."""

REPORT = "report"
"""One item, number 1: the report over the games shown."""

AGENT_LOG = "agent_log"
"""What an agent file printed and did wrong, compressed. Its number is its seat plus 1."""

LOAD_FAILURE = "load_failure"
"""The same for a file that did not load. It is kept apart, so that it does not replace the log of earlier games."""
