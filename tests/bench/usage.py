"""What a running process uses, as Linux accounts for it."""

import os
from pathlib import Path


def _threads(pid: int) -> list[Path]:
    return list(Path(f"/proc/{pid}/task").iterdir())


def _field(path: Path, name: str) -> int:
    lines = (line.partition(":") for line in path.read_text().splitlines())
    return next(int(value.split()[0]) for key, _, value in lines if key == name)


def _cpu_seconds(thread: Path) -> float:
    return int((thread / "schedstat").read_text().split()[0]) / 1e9


def cpu_seconds(pid: int) -> float:
    """The time that its present threads have run for."""
    return sum(map(_cpu_seconds, _threads(pid)))


def drawing_seconds(pid: int) -> float:
    """The time that its main thread has run for."""
    return _cpu_seconds(Path(f"/proc/{pid}/task/{pid}"))


def wake_ups(pid: int) -> dict[str, int]:
    """How often each thread has gone back to sleep."""
    return {
        thread.name: _field(thread / "status", "voluntary_ctxt_switches")
        for thread in _threads(pid)
    }


def resident_megabytes(pid: int) -> float:
    return _field(Path(f"/proc/{pid}/smaps_rollup"), "Rss") * 1024 / 1e6


def mapped_files(pid: int) -> set[Path]:
    """The program, its libraries and its fonts."""
    rows = (line.split(maxsplit=5) for line in Path(f"/proc/{pid}/maps").read_text().splitlines())
    return {path for row in rows if (path := Path(row[-1])).is_absolute() and path.is_file()}


def uncache(path: Path) -> None:
    """Has Linux read the file from the disk when it is next used."""
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def allocated_megabytes(pid: int) -> float:
    """Leaves out the pages of its files, which Linux may take back and so hide a leak."""
    return _field(Path(f"/proc/{pid}/smaps_rollup"), "Anonymous") * 1024 / 1e6


def bytes_read(pid: int) -> int:
    return _field(Path(f"/proc/{pid}/io"), "rchar")
