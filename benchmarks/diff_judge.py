"""Holds `fluentgen diff` to mypy and to the wire, over many random spec changes.

    python -m benchmarks.diff_judge [--seeds 20] [--first 0] [--cases 10] [--edits 8]

Each seed starts from another variation of the tests' spec. Exit 1: `diff` called a
change harmless, and it broke a program.
"""

from __future__ import annotations

import argparse
import random
import tempfile
from importlib import import_module
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in ("seeds", 20), ("first", 0), ("cases", 10), ("edits", 8):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    # The tests have no annotations, which a plain import would have mypy ask for.
    helpers, judge = map(import_module, ("tests.diff.helpers", "tests.diff.judge"))
    missed = requests = 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(options.first, options.first + options.seeds):
            folder, rng = Path(scratch, f"seed{seed}"), random.Random(seed)
            folder.mkdir()
            spec, old = judge.varied(folder, helpers.shop(), rng, seed % 5 * 3)
            cases = [
                judge.harmless_case(folder, spec, old, rng, options.edits)
                for _ in range(options.cases)
            ]
            refused, sent = judge.judge(folder, old, cases)
            requests += sent * len(cases)
            print(
                f"seed {seed}: {sent} requests; the old SDK refuses {refused} lines",
                flush=True,
            )
            for case in cases:
                if case.faults:
                    missed += 1
                    print(
                        f"  after {', '.join(case.edits)}:",
                        *case.faults[:3],
                        sep="\n    ",
                    )
    total = options.seeds * options.cases
    print(
        f"{total} SDKs, {total * options.edits} edits called harmless, "
        f"{requests} requests compared: {missed} broke a program"
    )
    raise SystemExit(int(missed > 0))


if __name__ == "__main__":
    main()
