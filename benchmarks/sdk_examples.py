"""Generates SDKs from real specs, and runs the tests of their examples.

    python benchmarks/sdk_examples.py [SPEC ...] [--slice N] [--spread COUNT] [--lint]

The specs are chosen by directory.py.

Each SDK is tested as its user would: by `pytest` in its folder, without installing it.
Its README's quick start is run too, and its pages are searched for every operation.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import directory
import fluentgen
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import Report
from fluentgen.pipeline import analyse

SETTINGS = Path(__file__).resolve().parent.parent / "pyproject.toml"
LINTERS = (
    ("black", "--check", "tests", "sdk/testing"),
    ("ruff", "check", "--quiet", f"--config={SETTINGS}", "tests", "sdk/testing"),
    ("mypy", "--strict", "--follow-imports=silent", "--no-error-summary", "tests"),
)


def python(folder: Path, *arguments: str) -> tuple[bool, str]:
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, capture_output=True, text=True
    )
    return done.returncode == 0, done.stdout + done.stderr


def undocumented(spec: Path, folder: Path) -> list[str]:
    pages = "".join(page.read_text("utf-8") for page in folder.glob("docs/*.md"))
    shown = set(re.findall(r"^  - `(.*?)`", pages, re.MULTILINE))
    operations = analyse(Config(spec=(str(spec),)), Report()).api.operations.values()
    return sorted({f"{each.method} {each.path}" for each in operations} - shown)


def measure(spec: Path, folder: Path, lint: bool) -> tuple[Counter[str], list[str]]:
    """The counts of pages and of tests, and what went wrong."""
    fluentgen.generate(spec, folder, package="sdk")
    counts = Counter(pages=len(list(folder.glob("docs/*.md"))))
    faults = [f"no page has {each}" for each in undocumented(spec, folder)]
    if not (folder / "tests").is_dir():
        return counts, faults
    passed, output = python(folder, "-m", "pytest", "--tb=no", "-rfE", "-vv")
    for number, outcome in re.findall(r"(\d+) (passed|failed|error)", output[-200:]):
        counts["passed" if outcome == "passed" else "failed"] += int(number)
    if not passed:
        faults += re.findall(r"^(?:FAILED|ERROR) .*", output, re.MULTILINE) or [output]
    readme = (folder / "README.md").read_text("utf-8")
    quick_start = re.findall(r"```python\n(.*?)^```", readme, re.DOTALL | re.MULTILINE)
    commands = [("-c", quick_start[-1]), *(("-m", *each) for each in LINTERS if lint)]
    for command in commands:
        passed, output = python(folder, *command)
        if not passed:
            faults.append(f"{command[1].split()[0]}: {output[-600:]}")
    return counts, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    directory.add_arguments(parser)
    parser.add_argument("--lint", action="store_true", help="black, ruff and mypy too")
    parser.add_argument("--keep", type=Path, help="a folder to leave the SDKs in")
    options = parser.parse_intermixed_args()
    specs = directory.chosen(parser, options)
    totals: Counter[str] = Counter()
    for name, spec in specs.items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = (options.keep or Path(scratch)) / re.sub(r"\W+", "_", name)
            counts, faults = measure(spec, folder, options.lint)
        totals.update(counts, clean=not faults)
        print(f"{name}: {summary(counts)}", flush=True)
        for fault in faults:
            print(f"    {fault[:1600]}")
    print(f"{totals['clean']} of {len(specs)} SDKs without a fault: {summary(totals)}")
    return int(totals["clean"] < len(specs))


def summary(counts: Counter[str]) -> str:
    tests = counts["passed"] + counts["failed"]
    return f"{counts['pages']} pages, {counts['passed']} of {tests} tests pass"


if __name__ == "__main__":
    sys.exit(main())
