"""What it costs `holecard league` to refuse a file past its limit, and an empty one. The target is 1 s and 200 MB."""

import io
import os
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks.command import run
from holecard.text import table


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return data.getvalue()


FILES: dict[str, Callable[[], bytes]] = {
    "empty.py": bytes,
    "5 MB.py": lambda: b"1," * 2_500_000,
    "99 MB of Python.zip": lambda: zipped((f"ann/{number}.py", b"1," * 250_000) for number in range(198)),
    "101 MB.zip": lambda: zipped([("zeros", bytes(101_000_000))]),
    "59,000 files.zip": lambda: zipped((f"{number}", b"") for number in range(59_000)),
    "200,000 files.zip": lambda: zipped((f"{number}", b"") for number in range(200_000)),
    "300,000 rows.csv": lambda: b"".join(b"Zo\xeb Lee,%d\n" % number for number in range(300_000)),
    "100 MB sheet.xlsx": lambda: zipped([("xl/worksheets/sheet1.xml", b"<row/>" * 17_000_000)]),
    "800,000 rows.xlsx": lambda: zipped([("xl/worksheets/sheet1.xml", b"<row/>" * 800_000)]),
}


def main() -> None:
    rows = [("File", "CPU seconds", "MB", "Message")]
    for name, content in FILES.items():
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, name)
            # In a process of its own, because Linux counts a parent's memory in its child's peak.
            if not os.fork():
                file.write_bytes(content())
                os._exit(0)
            os.wait()
            roster = ["--roster", name] if file.suffix in (".csv", ".xlsx") else []
            refused = run("league", ".", *roster, status=2, cwd=folder)
            cause = refused.errors.rpartition(f"{name}: ")[2][:70].strip()
            rows.append((name, f"{refused.cpu_seconds:.2f}", f"{refused.megabytes:.0f}", cause))
    print(table(rows, left=(0, 3)))


if __name__ == "__main__":
    main()
