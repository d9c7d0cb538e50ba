"""A long run pauses for another class's, and ends as if it had not."""

import sys
from contextlib import ExitStack

import psutil

from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom import messages, worker
from holecard.rooms.classroom.options import Options
from support.classroom import CALLER, PAIRS, WITH_KEY, Class, require_sandbox
from support.server import Server

ONE_PLACE = """
from holecard.cli.main import main
from holecard.rooms.classroom import queue, services
queue._TURN_SECONDS = 3
services.Queue = lambda runtime, **given: queue.Queue(runtime, **given | {"places": given["at_once"]})
main()
"""


def test_a_long_run_gives_its_place_to_another_class_and_then_goes_on(tmp_path):
    require_sandbox()
    with Server(tmp_path, *WITH_KEY, command=[sys.executable, "-c", ONE_PLACE]) as server:
        long, short = Class(server, "Ann", games=100_000), Class(server, "Bo", games=4)
        for course in (long, short):
            course.hand_in(course.students[0], CALLER)
        teacher = long.join()
        long.ok("POST", "runs")
        teacher.wait(lambda state: (state["table"]["progress"] or {}).get("total", 0) >= 100_000)
        assert short.run()["standings"]
        assert f"job_paused room={long.code}" in server.log()
        done = teacher.table["progress"]["done"]
        teacher.wait(lambda state: state["table"]["progress"]["done"] > done)
        teacher.ok("cancel_runs")


class Pausing:
    """A server that pauses the run at these of its questions, until it is idle."""

    def __init__(self, *pauses):
        self.pauses, self.answered, self.processes = pauses, 0, []

    def send(self, message):
        self.last = message

    def receive(self):
        if self.last.idle:
            self.processes.append(set(psutil.Process().children(recursive=True)))
        elif self.answered in self.pauses:
            return messages.GoOn(False)
        self.answered += 1
        return messages.GoOn(True)


def test_a_paused_run_has_no_sandbox_and_ends_with_the_same_standings(tmp_path, monkeypatch):
    def standings(server):
        with ExitStack() as cleanup:
            playing = worker.ClassWorker(server, cleanup)
            playing.begin(str(tmp_path / "scratch"), ())
            playing.enter("Ann", HandIn("bot.py", PAIRS))
            return playing.play(Options(games=48, marks=("Rock",)), "5").standings

    require_sandbox()
    monkeypatch.setattr(worker, "_PROGRESS_SECONDS", 0)
    others, pausing = set(psutil.Process().children(recursive=True)), Pausing(4)
    assert standings(pausing) == standings(Pausing())
    assert [found - others for found in pausing.processes] == [set()]
