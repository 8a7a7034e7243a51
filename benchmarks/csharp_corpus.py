"""Generates C# SDKs from real specs, and builds each with warnings as errors.

    python benchmarks/csharp_corpus.py [SPEC ...] [--slice N] [--spread COUNT] [--keep DIR]

With no SPEC, slice or spread it takes the sample (see directory.py), Gitea, and from
../shared Batch AI's three versions and the storage specs. It needs `dotnet`.
"""

from __future__ import annotations

import argparse
import atexit
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import directory
import fluentgen

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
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


def problems(specs: list[Path], folder: Path) -> list[str]:
    try:
        fluentgen.generate(specs, folder, language="csharp")
    except fluentgen.InputError as error:
        return [str(error)]
    shared = f"-p:SharedCompilationId={SERVER}"
    build = dotnet(folder, "build", "-warnaserror", "-nodeReuse:false", "-v:q", shared)
    errors = re.findall(r"([^/\s]*: error .*?)(?: \[.*\])?$", build.stdout, re.M)
    return list(dict.fromkeys(errors)) or [build.stdout] * bool(build.returncode)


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
    built = 0
    for name, paths in specs.items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = (options.keep or Path(scratch)) / re.sub(r"\W+", "_", name)
            found = problems(paths, folder)
        built += not found
        print(
            "FAIL" if found else "ok  ", name, *found[:5], sep="\n  " if found else " "
        )
        sys.stdout.flush()
    print(f"{built} of {len(specs)} build with warnings as errors")
    return int(built < len(specs))


if __name__ == "__main__":
    sys.exit(main())
