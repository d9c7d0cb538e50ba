"""The pipes to an agent in WebAssembly."""

import json
from collections.abc import Container

from holecard.agent_files.agent_files import AgentFiles
from holecard.sandbox import limits
from holecard.sandbox.child.loop import BECOME_TEMPLATE
from holecard.sandbox.runner import advice
from holecard.sandbox.runner.pipes import Lost, Pipes, Usage
from holecard.sandbox.wasm import frames
from holecard.sandbox.wasm.process import DenoProcess

_END_SECONDS = 2
_WHERE = b'{"stuck":'


class WasmPipes(Pipes):
    """What is a fresh process at the other levels is here a fresh memory, in a process of Deno that goes on."""

    slowness = limits.WASM_SLOWNESS
    can_keep_template = True

    def __init__(self, entry: AgentFiles) -> None:
        super().__init__(entry)
        self._deno: DenoProcess | None = None
        self._playing = self._stuck = self._large = False
        self._where = b""

    def prepare(self) -> None:
        self._deno = self._deno or DenoProcess()

    def take_over_from(self, other: Pipes) -> None:
        assert isinstance(other, WasmPipes)
        other.end()
        if other._large:
            other.close()
        self._deno, other._deno = other._deno, None

    def keep_as_template(self) -> bool:
        self._send(BECOME_TEMPLATE)
        self._end(frames.KEEP)
        return self.has_template

    def _start(self) -> None:
        # An idle process may have been killed, through no fault of its agent's.
        for last_try in (False, True):
            try:
                self.prepare()
                assert self._deno
                self._deno.start_pass(self._entry)
                self._playing = True
                return
            except OSError as error:
                self.close()
                if last_try:
                    raise Lost(f"could not be started: {error}") from None

    def _send(self, lines: bytes) -> None:
        assert self._deno
        self._where = b""
        self._deno.write(frames.frame(frames.REQUEST, lines))

    def exchange(self, lines: bytes, usual: Container[bytes], seconds: float) -> bytes | None:
        if self._answer or not self._deno:
            return super().exchange(lines, usual, seconds)
        self._printed, self._where = 0, b""
        return self._deno.exchange(lines, usual, seconds)

    def _listen(self, seconds: float) -> None:
        assert self._deno
        for kind, body in self._deno.read(seconds):
            if kind == frames.OUTPUT:
                self._output(body)
            elif kind == frames.EXITED:
                raise Lost(body.decode(errors="replace"))
            elif body.startswith(_WHERE):
                self._where = body
            else:
                self._answer += body
                return

    def advice_on(self, message: str, trace: str) -> str:
        return advice.matching(message, advice.IN_WASM)

    def usage(self) -> Usage | None:
        return self._deno.usage() if self._deno else None

    def ask_where(self) -> bool:
        """A busy Python cannot be asked, so it says where it is unasked."""
        self._stuck = True
        self._answer = self._where
        return bool(self._where)

    def end(self) -> int | None:
        self._end(frames.END)
        return None

    def _end(self, order: bytes) -> None:
        if not (self._deno and self._playing):
            return
        self._playing = False
        self._deno.write(frames.frame(order))
        self._stuck |= self._printed > limits.OUTPUT_BYTES
        reply = None if self._stuck else self._deno.await_frame(frames.END, _END_SECONDS, self._keep)
        state = json.loads(reply) if reply else {}
        if state.get("fresh"):
            self.has_template, self._large = state["template"], state["large"]
        else:
            self.close()

    def close(self) -> None:
        deno, self._deno = self._deno, None
        self.has_template = self._playing = self._stuck = self._large = False
        if deno:
            deno.close()
