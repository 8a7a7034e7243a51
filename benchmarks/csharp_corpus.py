"""Generates C# SDKs from real specs, and builds each with warnings as errors, and calls it.

    python benchmarks/csharp_corpus.py [SPEC ...] [--slice N] [--spread COUNT] [--keep DIR]

With no SPEC, slice or spread it takes the sample (see directory.py), Gitea, and from
../shared Batch AI's three versions and the storage specs. It needs `dotnet`.

csharp_calls/ calls every method of both layers with made-up arguments, against a mock.
"""

from __future__ import annotations

import argparse
import atexit
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import directory
import fluentgen

HERE = Path(__file__).resolve().parent
DATA = HERE.parents[1] / "shared" / "data"
SERVER = f"csharp-corpus-{os.getpid()}"
"""One compiler process serves all the builds, which saves most of their time."""


def named_specs(api_folder: Path) -> dict[str, list[Path]]:
    found = {
        f"Batch AI {spec.parent.name}": [spec]
        for spec in sorted(DATA.glob("batchai/20*/BatchAI.json"))
    }
    if storage := sorted(DATA.glob("storage/storage/*/*/*/*/*.json")):
        found["storage"] = storage
    return found | {"gitea.io.json": [api_folder / "gitea.io.json"]}


def dotnet(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["dotnet", *arguments], cwd=folder, capture_output=True, text=True
    )


def build_errors(folder: Path) -> list[str]:
    options = ["-warnaserror", "-nodeReuse:false", f"-p:SharedCompilationId={SERVER}"]
    build = dotnet(folder, "build", "-o", "bin", "-v:q", *options)
    errors = re.findall(r"([^/\s]*: error .*?)(?: \[.*\])?$", build.stdout, re.M)
    return list(dict.fromkeys(errors)) or [build.stdout] * bool(build.returncode)


def measure(
    specs: list[Path], folder: Path, caller: Path
) -> tuple[Counter[str], list[str]]:
    """The counts, and what went wrong."""
    try:
        package = fluentgen.generate(specs, folder, language="csharp").package
    except fluentgen.InputError as error:
        return Counter(), [str(error)]
    if errors := build_errors(folder):
        return Counter(), errors
    called = dotnet(caller, "bin/Calls.dll", str(folder / "bin" / f"{package}.dll"))
    if called.returncode:
        return Counter(built=1), [called.stderr]
    *faults, sent = called.stdout.splitlines()
    return Counter(built=1, sent=int(sent), faults=len(faults)), faults


def stop_server() -> None:
    listed = dotnet(Path(), "--list-sdks").stdout.splitlines()[-1]
    version, _, folder = listed.removesuffix("]").partition(" [")
    server = Path(folder, version, "Roslyn", "bincore", "VBCSCompiler.dll")
    dotnet(Path(), str(server), f"-pipename:{SERVER}", "-shutdown")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    directory.add_arguments(parser)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the SDKs here")
    options = parser.parse_intermixed_args()
    specs = {name: [path] for name, path in directory.chosen(parser, options).items()}
    if not (options.specs or options.slice or options.spread):
        specs = named_specs(options.directory) | specs
    atexit.register(stop_server)
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        caller = Path(shutil.copytree(HERE / "csharp_calls", Path(scratch, "caller")))
        if errors := build_errors(caller):
            parser.exit(2, "\n".join(errors))
        for name, paths in specs.items():
            folder = (options.keep or Path(scratch)) / re.sub(r"\W+", "_", name)
            counts, found = measure(paths, folder.resolve(), caller)
            total += counts + Counter(failed=bool(found))
            print(
                f"{'FAIL' if found else 'ok'} {name}",
                *found[:5],
                sep="\n  ",
                flush=True,
            )
    print(f"{total['built']} of {len(specs)} build with warnings as errors")
    print(f"{total['sent']} methods send their request, and {total['faults']} fail")
    return int(bool(total["failed"]))


if __name__ == "__main__":
    sys.exit(main())
