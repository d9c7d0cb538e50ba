"""The log: one line for each event, as `event key=value …`."""

import json
import logging

log = logging.getLogger("holecard")


def log_event(event: str, **facts: object) -> None:
    """Text is quoted and escaped unless it is one plain word, so nobody's name can forge a line."""
    if log.isEnabledFor(logging.INFO):
        text = " ".join([f"{key}={_value(value)}" for key, value in facts.items()])
        # `log.info` would also search the stack for its caller, which is always this line.
        log.handle(log.makeRecord(log.name, logging.INFO, "", 0, "%s %s", (event, text), None))


def _value(value: object) -> str:
    if isinstance(value, str) and value.isascii() and value.replace("_", "").isalnum():
        return value
    if type(value) is int:
        return str(value)
    return json.dumps(value, ensure_ascii=not str(value).isprintable())
