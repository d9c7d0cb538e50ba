"""The event loop. Only this package imports eventlet, and nothing is monkey patched."""

import os
import warnings

# The server resolves no names, and eventlet's resolver is slow to import.
os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    import eventlet  # noqa: F401
