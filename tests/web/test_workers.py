"""A worker's pipes, on the real event loop."""

import psutil

from holecard.rooms.runtime import Priority
from holecard.web.loop import eventlet
from holecard.web.loop.workers import WorkerProcess

# It says nothing until its input ends. A child of its own keeps both pipes open until then.
SILENT = """
import subprocess, sys
subprocess.Popen([sys.executable, "-c", "import select; p = select.poll(); p.register(0, 0); p.poll()"])
print("ready", flush=True)
import time; time.sleep(600)
"""


def test_stopping_a_worker_frees_whoever_waits_for_it_and_the_next_one_works(tmp_path, monkeypatch):
    (tmp_path / "silent.py").write_text(SILENT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    eventlet.sleep(0)
    files = psutil.Process().num_fds()
    for _ in range(2):
        worker = WorkerProcess("silent", Priority.HIGH)
        with eventlet.Timeout(60):
            assert worker.receive() == b"ready\n"
            tasks = [eventlet.spawn(worker.receive), *(eventlet.spawn(worker.send, b"x" * 2**20) for _ in range(2))]
            eventlet.sleep(0)
            worker.stop()
            assert [task.wait() for task in tasks] == [b"", None, None]
            while psutil.Process().num_fds() > files:
                eventlet.sleep(0.01)
