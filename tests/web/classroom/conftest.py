from support.classroom import server  # noqa: F401
