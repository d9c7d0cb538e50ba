"""An agent file that runs in a process of its own."""

import contextlib
import signal
import time
from typing import Any

import msgspec

from holecard.agent_files.agent_files import AgentFiles
from holecard.poker.faults import LONGEST_MESSAGE, Fault
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.mixed import TIMES, checked_chances
from holecard.poker.moves import FOLD, STAY, Answers, Move, raise_to
from holecard.sandbox import limits
from holecard.sandbox.child.messages import LOAD, SETTLE, Equities, Packer
from holecard.sandbox.runner.file_agent import Failure, FileAgent
from holecard.sandbox.runner.pipes import Gone, Lost, Pipes
from holecard.sandbox.runner.time_bank import QUICK_WAIT_SECONDS, Stopwatch, TimeBank

_WHERE_SECONDS = 0.2
_SLOW_START_SECONDS = 15
"""A start that fails after so long has run into a time limit, before any of the agent's code ran."""
_NONSENSE = "sent nonsense in place of an answer"


class _Answer(msgspec.Struct):
    """All that is believed of a line from the other side."""

    move: str | None = None
    to: Any = None
    chances: tuple[tuple[Move, float], ...] = ()
    steady: bool = False
    stated: bool = False
    fault: str | None = None
    trace: str = ""
    after: int | None = None
    remembers: bool = False
    compiled: bytes = b""
    library: bool = False
    memory: bool = False
    stuck: str | None = None


_read_answer = msgspec.json.Decoder(_Answer).decode
_SETTLE = SETTLE + b"\n"
_USUAL = {b'{"move":"stay"}\n': STAY, b'{"move":"fold"}\n': FOLD}


class SubprocessAgent(FileAgent):
    """If `pipelined`, a finished game travels with the next view, and only the log hears of a fault in it."""

    isolated = True

    def __init__(self, entry: AgentFiles, pipes: Pipes, bank: TimeBank, *, pipelined: bool = False) -> None:
        super().__init__(entry)
        self.bank = bank
        self.turns = 0
        self.seconds = 0.0
        """Charged for all `turns`."""
        self.load_seconds = 0.0
        self.equities: Equities = {}
        """Its process is sent the one for each view, and need not work that out."""
        self._pipes = pipes
        self._stopwatch = Stopwatch(pipes)
        self._pipelined = pipelined
        self._running = False
        self._compiled = b""
        """From its first process, before that saw a card. For 200 lines it saves each later one about 4 ms."""
        self._packer = Packer(self)
        self._unsent_hands: list[bytes] = []
        self._last_game = 0
        self._lost_processes = bank.timeouts

    def remember(self, hand: Hand) -> None:
        if self.remembers and not self.retired:
            self._last_game = hand.number
            self._unsent_hands.append(self._packer.hand(hand))
            if not self._pipelined:
                self._flush()

    def flush(self) -> None:
        with contextlib.suppress(Fault):
            self._flush()

    def unload(self) -> None:
        self._stop()

    def _flush(self) -> None:
        try:
            if self._unsent_hands:
                if not self._running:
                    self._load()
                unsent, self._unsent_hands = self._unsent_hands, []
                if self._is_short_of_time():
                    self._stopwatch.start_before_request()
                self._pipes.send(b"".join([*unsent, _SETTLE]))
                self._earn(len(unsent))
                self._answer_after(len(unsent))
        except Failure as failure:
            raise self._note_fault(failure, f"after game {self.games_before + self._last_game}") from None

    def _load(self) -> None:
        self._pipes.needs_samples = not self.equities or self.entry.uses_other_equity
        started = time.monotonic()
        try:
            self._pipes.start(self.agent_log.keep)
        except Lost as lost:
            if time.monotonic() - started > _SLOW_START_SECONDS:
                self._give_up_on_the_machine()
            raise Failure(f"It {lost}.", process_lost=True) from None
        self._running = True
        self._packer, self._stopwatch = Packer(self), Stopwatch(self._pipes)
        self._pipes.send(b"%b%d %b %b" % (LOAD, self.games_before, self._compiled, self._pipes.description))
        answer, self.load_seconds = self._read_answer(limits.LOAD_SECONDS, loading=True)
        if answer.library:
            answer, more_seconds = self._read_answer(limits.LIBRARY_LOAD_SECONDS, loading=True)
            self.load_seconds += more_seconds
        if answer.fault is not None:
            self._stop()
            raise self._failure(answer.fault, answer.trace, process_lost=True)
        self.remembers = answer.remembers
        self._compiled = self._compiled or answer.compiled.hex().encode()

    def _decide(self, view: View) -> Move:
        if not self._running:
            self._load()
        request, told = self._packer.view(view, self.equities), len(self._unsent_hands)
        if told:
            request, self._unsent_hands = b"".join([*self._unsent_hands, request]), []
        self._earn(told + 1)
        if self._is_short_of_time():
            self._stopwatch.start_before_request()
            self._pipes.send(request)
        else:
            # Most answers are a prompt stay or fold, and every call on their way runs on caches that others emptied.
            started = time.perf_counter()
            reply = self._pipes.exchange(request, _USUAL, QUICK_WAIT_SECONDS)
            seconds = min(time.perf_counter() - started, QUICK_WAIT_SECONDS) / self._pipes.slowness
            self.seconds += seconds
            self.bank.seconds -= seconds
            if reply:
                return _USUAL[reply]
        answer = self._answer_after(told)
        if answer.move == "stay":
            return STAY
        if answer.move == "fold":
            return FOLD
        if answer.move == "raise":
            return raise_to(answer.to)
        raise self._end_process(_NONSENSE)

    def _ask_many_times(self, view: View, seed: str) -> Answers:
        if not self._running:
            self._load()
        self._stopwatch.start_before_request()
        self._pipes.send(self._packer.repeated_view(view, seed))
        self._earn(TIMES)
        answer = self._answer_after(0)
        return Answers(checked_chances(dict(answer.chances), view), answer.steady, answer.stated)

    def _is_short_of_time(self) -> bool:
        """While it has used under half of what it may, short waits are charged by the clock, which is much cheaper."""
        bank = self.bank
        # The next short wait alone must not be able to take it past what it has earned.
        used = max(2 * self.seconds, self.seconds + QUICK_WAIT_SECONDS)
        return 2 * bank.seconds < bank.ceiling or used > self.turns * bank.increment

    def _give_up_on_the_machine(self) -> None:
        if self.bank.patient:
            self.bank.starved = True
            self.retire("The machine was too busy to run it.")

    def _earn(self, turns: int) -> None:
        self.turns += turns
        self.bank.earn(turns)

    def _answer_after(self, games: int) -> _Answer:
        """The answer to the last request. Each of the finished `games` sent ahead of it may first report a fault."""
        forgot = []
        for _ in range(games + 1):
            answer, seconds = self._read_answer(self.bank.seconds)
            self.seconds += seconds
            self.bank.seconds = max(self.bank.seconds - seconds, 0)
            if answer.after is None or answer.fault is None:
                break
            forgot.append((answer.after, self._failure(answer.fault, answer.trace)))
        else:
            raise self._end_process(_NONSENSE)
        for game, failure in forgot:
            if not self._pipelined:
                raise failure
            self._note_fault(failure, f"after game {self.games_before + game}")
        if answer.fault is not None:
            raise self._failure(answer.fault, answer.trace)
        return answer

    def _read_answer(self, allowance: float, loading: bool = False) -> tuple[_Answer, float]:
        slowness = self._pipes.slowness
        patience = limits.PATIENT_SECONDS if self.bank.patient else limits.BUSY_MACHINE_SECONDS * slowness
        try:
            line, seconds = self._stopwatch.await_answer(allowance * slowness, patience)
            if line is None:
                place = self._where()
                if seconds < allowance * slowness:
                    self._give_up_on_the_machine()
                if loading:
                    raise self._end_process(f"took over {allowance:g} seconds to load{place}")
                self.bank.time_out()
                raise self._end_process(f"ran out of time{place}")
            answer = _read_answer(line)
        except Gone:
            raise Failure(_how_it_ended(self._stop(), self._pipes.limit_passed), process_lost=True) from None
        except Lost as lost:
            raise self._end_process(str(lost)) from None
        except (ValueError, RecursionError, msgspec.MsgspecError):
            raise self._end_process(_NONSENSE) from None
        if answer.memory:
            raise self._end_process(f"ran out of memory (MemoryError): the limit is {limits.MEMORY_MB} MB")
        return answer, seconds / slowness

    def _where(self) -> str:
        deadline = time.monotonic() + _WHERE_SECONDS
        with contextlib.suppress(Lost, ValueError, RecursionError, msgspec.MsgspecError):
            asked = self._pipes.ask_where()
            while asked and time.monotonic() < deadline:
                if line := self._pipes.receive(_WHERE_SECONDS):
                    return f" ({place[:100]})" if (place := _read_answer(line).stuck) else ""
        return ""

    def _failure(self, message: str, trace: str, *, process_lost: bool = False) -> Failure:
        advice = self._pipes.advice_on(message[:LONGEST_MESSAGE], trace[-1000:])
        return Failure(message, trace, process_lost=process_lost, advice=advice)

    def _end_process(self, cause: str) -> Failure:
        self._stop()
        return Failure(f"It {cause}.", process_lost=True)

    def _stop(self) -> int | None:
        was_running, self._running = self._running, False
        self._unsent_hands = []
        return self._pipes.end() if was_running else None


def _how_it_ended(status: int | None, limit_passed: str) -> str:
    if limit_passed:
        return f"Its process was killed for passing the limit of {limit_passed}."
    if status is None or status == -getattr(signal, "SIGKILL", 9):
        return "Its process was killed, or closed its pipes."
    if status < 0:
        return f"Its process crashed: {signal.strsignal(-status)}."
    return f"Its process exited with status {status}."
