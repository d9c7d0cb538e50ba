"""What to add to an agent's error when the cause is a limit, or something that WebAssembly lacks."""

import re

from holecard.sandbox import limits

_WAYS_ON = "For more, run it on Linux with bubblewrap or, if the code is your own, with --trusted."
_ON_FILES = {
    "No space left on device|File too large": f"An agent may have {limits.FOLDER_MB} MB in {limits.FILES:,} files.",
    "Too many open files|No file descriptors": f"An agent may have {limits.OPEN_FILES} files open.",
}
IN_A_FORK = _ON_FILES | {
    "failed to map segment|[Cc]an(no|')t allocate memory": f"An agent may use {limits.MEMORY_MB} MB of memory.",
    "BlockingIOError|can't start new thread": f"An agent may start {limits.NEW_PROCESSES} processes and threads.",
}
IN_WASM = _ON_FILES | {
    "^ModuleNotFoundError": f"The WebAssembly sandbox has only NumPy and most of the standard library. {_WAYS_ON}",
    "can't start new thread|does not support processes|Function not implemented": (
        f"The WebAssembly sandbox has no threads, processes or network. {_WAYS_ON}"
    ),
}


def matching(message: str, advice_by_pattern: dict[str, str]) -> str:
    return next((f". {advice}" for pattern, advice in advice_by_pattern.items() if re.search(pattern, message)), "")
