"""`holecard`, with a disk that finishes no commit while the file given as the first argument exists.

A commit that is waiting writes "waiting" into that file.
"""

import sqlite3
import sys
import time
from functools import partial
from pathlib import Path

from holecard.cli.main import main


class SlowConnection(sqlite3.Connection):
    def commit(self):
        if brake.exists():
            brake.write_text("waiting")
        while brake.exists():
            time.sleep(0.01)
        super().commit()


if __name__ == "__main__":
    brake = Path(sys.argv.pop(1))
    sqlite3.connect = partial(sqlite3.connect, factory=SlowConnection)
    main()
