"""What all the classes of one server share."""

from holecard.rooms.classroom.queue import Queue
from holecard.rooms.kind import Services
from holecard.rooms.log import log_event
from holecard.rooms.poker_services import PokerServices, poker_services
from holecard.sandbox.runner.isolation import sandbox_problem

# With two, one agent that uses all its time does not hold up everyone's checks.
_CHECK_WORKERS = 2
_CHECK_SECONDS = 180
_SILENT_RUN_SECONDS = 300


class ClassServices:
    """Checks do not wait for runs, because a run can take an hour."""

    def __init__(self, poker: PokerServices) -> None:
        self.poker = poker
        self.checks = Queue(poker.runtime, workers=_CHECK_WORKERS, timeout=_CHECK_SECONDS)
        self.runs = Queue(poker.runtime, workers=1, timeout=_SILENT_RUN_SECONDS)

    @property
    def sandbox_problem(self) -> str | None:
        """Why no hand-in is run here."""
        return sandbox_problem()

    def start_waiting_jobs(self) -> None:
        if not self.sandbox_problem:
            self.checks.start_waiting_jobs()
            self.runs.start_waiting_jobs()


def class_services(server: Services) -> ClassServices:
    services = ClassServices(server.get(poker_services))
    if services.sandbox_problem:
        log_event("no_sandbox", reason=services.sandbox_problem, effect="Classes collect files, and run none.")
    return services
