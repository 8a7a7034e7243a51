"""Generates a Python SDK from each of some public specs, and reports which hold up.

With no spec chosen, it takes the sample. Exits with 1 if any check fails.
"""

from __future__ import annotations

import argparse
import importlib
import os
import pkgutil
import re
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import directory
import fluentgen
from corpus_calls import Caller
from corpus_spec import declared_operations
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import Report
from fluentgen.pipeline import analyse

PACKAGE = "sdk"
LAYERS = ("inner", "fluent")
CHECKS = ("generated", "imports", *LAYERS)
LINTERS = {
    "mypy": ("--strict", "--no-error-summary", PACKAGE),
    "black": ("--check", "--workers=1", "."),
}


@dataclass
class Outcome:
    """Of one spec."""

    operations: int = 0
    called: Counter[str] = field(default_factory=Counter)
    """How many operations were sent rightly, by layer."""
    faults: dict[str, list[str]] = field(default_factory=dict)
    """For each check that was reached."""

    def holds(self, check: str) -> bool:
        return self.faults.get(check) == []


def described(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:500]}"


def import_every_module(folder: Path) -> Any:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder))
    sdk = importlib.import_module(PACKAGE)
    for module in pkgutil.walk_packages(sdk.__path__, f"{PACKAGE}."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    return sdk


def call_every_operation(spec: Path, sdk: Any, outcome: Outcome) -> None:
    analysis = analyse(Config(spec=(str(spec),)), Report())
    caller = Caller(sdk, analysis)
    known = defaultdict(list)
    for each in analysis.api.operations.values():
        # A path item that refers to another has that one's place.
        written = each.origin.pointer.split("/")[2].replace("~1", "/")
        for path in {written.replace("~0", "~"), each.path}:
            known[each.method, path].append((path != each.path, each))
    outcome.faults |= {layer: [] for layer in LAYERS}
    for declared in declared_operations(spec):
        found = known[declared.method, declared.path]
        exact = [each for _, each in found if declared.path in each.id]
        operation = next(iter(exact or [each for _, each in found]), None)
        for layer in LAYERS:
            try:
                if operation is None:
                    raise LookupError("the SDK does not have it")
                getattr(caller, f"call_{layer}")(operation, declared)
                outcome.called[layer] += 1
            except Exception as error:
                outcome.faults[layer].append(f"{declared}: {described(error)}")


def lint(linter: str, folder: Path, cache: Path) -> list[str]:
    command = [sys.executable, "-m", linter, *LINTERS[linter]]
    env = os.environ | {f"{linter.upper()}_CACHE_DIR": str(cache / linter)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    output = (done.stdout + done.stderr).splitlines() or [f"exit {done.returncode}"]
    return output if done.returncode else []


def try_spec(spec: Path, folder: Path) -> Outcome:
    warnings.simplefilter("ignore", DeprecationWarning)
    outcome, check = Outcome(len(declared_operations(spec))), "generated"
    try:
        fluentgen.generate(spec, folder, package=PACKAGE)
        outcome.faults[check], check = [], "imports"
        sdk = import_every_module(folder)
        outcome.faults[check], check = [], "inner"
        call_every_operation(spec, sdk, outcome)
    except Exception as error:
        outcome.faults[check] = [described(error)]
    return outcome


def report(name: str, outcome: Outcome, shown: int) -> None:
    failed = {check: faults for check, faults in outcome.faults.items() if faults}
    verdict = f"fails {', '.join(failed)}" if failed else "holds"
    print(f"{name}: {outcome.operations} operations, {verdict}", flush=True)
    for check, faults in failed.items():
        for fault in faults[:shown]:
            print(f"    {check}: {fault}")
        if len(faults) > shown:
            print(f"    {check}: and {len(faults) - shown} more")


def summarise(outcomes: list[Outcome], checks: list[str]) -> bool:
    operations = sum(each.operations for each in outcomes)
    print(f"\n{len(outcomes)} specs, {operations} operations")
    for check in checks:
        line = f"{check:<10}{sum(each.holds(check) for each in outcomes):>5} specs"
        called = sum(each.called[check] for each in outcomes)
        print(f"{line}, {called} operations" if check in LAYERS else line)
    whole = sum(all(map(each.holds, checks)) for each in outcomes)
    print(f"{'all':<10}{whole:>5} specs")
    return whole == len(outcomes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    directory.add_arguments(parser)
    parser.add_argument("--quick", action="store_true", help="skip mypy and black")
    parser.add_argument("--keep", type=Path, help="a folder to leave the SDKs in")
    parser.add_argument("--show", type=int, default=5, help="faults to list per check")
    options = parser.parse_intermixed_args()
    linters = [] if options.quick else list(LINTERS)
    outcomes = []
    with tempfile.TemporaryDirectory() as scratch:
        # One folder for all, so that the linters' caches spare them the runtime.
        folder, cache = Path(scratch, "out"), Path(scratch, "cache")
        for name, spec in directory.chosen(parser, options).items():
            # A process each, since a process never gives back what it has imported.
            with ProcessPoolExecutor(1) as pool:
                outcome = pool.submit(try_spec, spec, folder).result()
            for linter in linters if outcome.holds("generated") else ():
                outcome.faults[linter] = lint(linter, folder, cache)
            if options.keep and folder.exists():
                kept = options.keep / re.sub(r"\W+", "_", name)
                shutil.copytree(folder, kept, dirs_exist_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            report(name, outcome, options.show)
            outcomes.append(outcome)
    return 0 if summarise(outcomes, [*CHECKS, *linters]) else 1


if __name__ == "__main__":
    sys.exit(main())
