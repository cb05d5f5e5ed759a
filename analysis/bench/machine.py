"""Facts about the computer that a benchmark runs on."""

from __future__ import annotations

import platform
import sys
from pathlib import Path


def cpu_name() -> str:
    return (
        _proc_field("/proc/cpuinfo", "model name")
        or platform.processor()
        or platform.machine()
        or "unknown CPU"
    )


def peak_memory_mb() -> int | None:
    """The most memory that this process has held so far, where the system tells."""
    # On Linux, getrusage() would start from the peak of the process that launched this one.
    if peak := _proc_field("/proc/self/status", "VmHWM"):
        return int(peak.split()[0]) // 1024
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit // 2**20


def _proc_field(path: str, name: str) -> str | None:
    try:
        lines = Path(path).read_text(errors="replace").splitlines()
    except OSError:
        return None
    return next((line.partition(":")[2].strip() for line in lines if line.startswith(name)), None)
