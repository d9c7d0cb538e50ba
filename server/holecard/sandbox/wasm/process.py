"""One process of Deno. It holds one agent's files at a time, and starts every pass from a clean image of Python."""

import contextlib
import select
import time
from collections.abc import Callable, Container, Iterator

from holecard.agent_files.agent_files import AgentFiles
from holecard.sandbox.runner.pipes import Gone, Usage
from holecard.sandbox.runner.streams import PolledStreams, ThreadedStreams
from holecard.sandbox.wasm import frames, images, runtime

_HOME = "/tmp/agent"
_MAIN = "__import__('importlib').import_module('holecard.sandbox.child.wasm_main')"
_START_SECONDS = 120
_RECIPES: dict[str, tuple[str | None, str]] = {
    "plain": (None, f"{_MAIN}.prepare({_HOME!r})"),
    "numpy": ("plain", f"{_MAIN}.add_numpy()"),
}
"""The image that each one is made from, and the code that makes it."""


class DenoProcess:
    def __init__(self) -> None:
        first_frames = runtime.first_frames()
        self._process = runtime.start_deno()
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        self._streams = (PolledStreams if hasattr(select, "poll") else ThreadedStreams)(stdin, stdout)
        self.write = self._streams.write
        self._received = bytearray()
        self._gone = False
        self._has_images: set[str] = set()
        self._entry: AgentFiles | None = None
        for frame in first_frames:
            self.write(frame)

    def start_pass(self, entry: AgentFiles) -> None:
        """Returns when the agent's time can begin."""
        image = "numpy" if entry.uses_numpy else "plain"
        self._give_image(image)
        if entry is not self._entry:
            try:
                files = [(f"{_HOME}/{file}", (entry.root / file).read_bytes()) for file in entry.files]
            except OSError as error:
                raise OSError(f"its files cannot be copied: {error.strerror}") from None
            for frame in (frames.order(frames.FILES, count=len(files)), *frames.file_frames(files)):
                self.write(frame)
            self._entry = entry
        self.write(frames.order(frames.START, image=image, code=f"{_MAIN}.play()"))
        self._expect(frames.START)

    def read(self, seconds: float) -> Iterator[tuple[bytes, bytes]]:
        """The frames that come within `seconds`, or sooner. Those that the caller does not take are kept."""
        if not (self._gone or frames.has_frame(self._received)) and (heard := self._streams.read(seconds)):
            self._received += heard[1]
            self._gone = not heard[1]
        if self._gone:
            raise Gone
        return frames.take_frames(self._received)

    def exchange(self, request: bytes, usual: Container[bytes], seconds: float) -> bytes | None:
        """The answer, if it is a `usual` one and comes alone. Anything else is left for `read`."""
        self.write(frames.frame(frames.REQUEST, request))
        if not self._received and (heard := self._streams.read(seconds)):
            if (answer := heard[1][frames.HEAD_BYTES :]) in usual and heard[1] == frames.frame(frames.ANSWER, answer):
                return answer
            self._received += heard[1]
            self._gone = not heard[1]
        return None

    def await_frame(self, wanted: bytes, seconds: float, keep: Callable[[bytes], object]) -> bytes | None:
        """The body of the next frame of this kind. Prints that come before it go to `keep`."""
        deadline = time.monotonic() + seconds
        with contextlib.suppress(Gone):
            while (left := deadline - time.monotonic()) > 0:
                for kind, body in self.read(left):
                    if kind == wanted:
                        return body
                    if kind == frames.OUTPUT:
                        keep(body)
        return None

    def usage(self) -> Usage | None:
        """Python never really sleeps here, so in a turn all time without a processor is a wait for one."""
        import psutil

        try:
            running = sum(psutil.Process(self._process.pid).cpu_times()[:2])
        except psutil.Error:
            return None
        return Usage(running, time.monotonic() - running)

    def close(self) -> str:
        """Returns Deno's last words."""
        self._process.kill()
        self._process.wait()
        self._streams.close()
        assert self._process.stderr
        if self._process.stderr.closed:
            return ""
        with self._process.stderr as complaints:
            return " ".join(complaints.read().decode(errors="replace").split())[:200]

    def _give_image(self, name: str) -> None:
        if name in self._has_images:
            return
        if not (image := images.find(name)):
            # Later commands rely on the image, so it comes from a process in which no agent has ever run.
            with contextlib.closing(DenoProcess()) if self._entry else contextlib.nullcontext(self) as maker:
                images.keep(name, image := maker._make_image(name))
        if name not in self._has_images:
            self.write(frames.order(frames.IMAGE, name=name))
            self.write(frames.frame(frames.DATA, image))
            self._has_images.add(name)

    def _make_image(self, name: str) -> bytes:
        base, code = _RECIPES[name]
        if base:
            self._give_image(base)
        self.write(frames.order(frames.MAKE_IMAGE, name=name, base=base, code=code))
        self._has_images.add(name)
        return self._expect(frames.IMAGE)

    def _expect(self, kind: bytes) -> bytes:
        said = bytearray()
        if (body := self.await_frame(kind, _START_SECONDS, said.extend)) is None:
            raise OSError(said.decode(errors="replace").strip()[-200:] or self.close() or "Deno did not answer")
        return body
