"""Times `fluentgen diff OLD NEW` beside `fluentgen generate NEW`, in turns.

python benchmarks/diff_speed.py OLD NEW [--rounds 5]
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from statistics import median


def timed(*arguments: str) -> tuple[float, float]:
    """Seconds on the clock, and on the processor."""
    started, used = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "fluentgen", *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started, sum(os.times()[2:4]) - used


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old")
    parser.add_argument("new")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    times: dict[str, list[tuple[float, float]]] = {"diff": [], "generate": []}
    for _ in range(options.rounds):
        times["diff"].append(timed("diff", options.old, options.new))
        with tempfile.TemporaryDirectory() as folder:
            times["generate"].append(timed("generate", options.new, "-o", folder))
    for name, runs in times.items():
        clock, processor = (median(each) for each in zip(*runs, strict=True))
        print(f"{name}: {clock:.2f} s, {processor:.2f} s of processor time")


if __name__ == "__main__":
    main()
