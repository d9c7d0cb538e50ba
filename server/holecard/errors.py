"""The one kind of error that users see."""


class HolecardError(ValueError):
    """A refusal: `code` is stable and for programs, `message` names the cause for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}


def quoted(value: object, limit: int = 40) -> str:
    """Show a piece of bad input inside a message: on one line, and never at length."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
