"""What a fork server can be told. It answers each order but WHERE with one line of words."""

NEW_AGENT = b"N"
"""Delete the last agent's files. The next one's description follows, after four bytes of length.

The answer is 0, or an error's number.
"""
FILE = b"F"
"""Copy the open file that comes with this. Its name follows in the same way, and the answer is the same."""
SAMPLES = b"A"
"""Make the deals that `equity` samples, which takes a seventh of a server's start. The answer is 1."""
START = b"S"
"""Start a process on the three pipes that come with this. The answer is 1 if its agent is loaded already."""
KEEP = b"K"
"""Keep the process as a template for the next ones. The answer is 1 if that is safe."""
USAGE = b"U"
"""The answer is the numbers of the process's `Usage`, or nothing where the system does not tell."""
WHERE = b"W"
"""Have the process say which line it is on."""
END = b"E"
"""End the process. The answer is its exit status, 1 if it left nothing behind, and any limit that it was killed for."""
