"""The workbench's five default models on a small and a large table, each in a process of its own."""

import resource
import subprocess
import sys
import time

from benchmarks.common import large_table
from tests.support.harness import run, upload
from ui.workbench.workbench import workbench

CASES = {"small": (1000, 12, {"method": "k-fold"}), "large": (100_000, 20, {})}


def measure(case: str) -> None:
    rows, columns, settings = CASES[case]
    own = upload("\n".join(line.split(",", 20 - columns)[-1] for line in large_table(rows).splitlines()))
    run(workbench)  # Imports are no part of it.
    began = time.perf_counter()
    assert run(workbench, settings, own).problem is None
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(
        f"{rows:,} × {columns}, {settings.get('method', 'hold-out')}: {time.perf_counter() - began:.1f} s, peak {peak} MB"
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    for case in [] if sys.argv[1:] else CASES:
        subprocess.run([sys.executable, "-m", "benchmarks.workbench", case], check=True)
