"""Builds and runs C# for the tests, with no package source and no server left behind."""

import os
import shutil
import subprocess

import pytest

needs_dotnet = pytest.mark.skipif(
    not shutil.which("dotnet"), reason="needs dotnet, the .NET SDK"
)
_QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_NOLOGO": "1",
    # The compiler runs once, so measuring it to run it faster later is wasted.
    "DOTNET_TieredPGO": "0",
}
_NO_SOURCES = (
    "<configuration><packageSources><clear /></packageSources></configuration>"
)


def dotnet(folder, *arguments, stdin=None):
    return subprocess.run(
        ["dotnet", *arguments],
        cwd=folder,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | _QUIET,
        timeout=600,
    )


def build(folder, *options):
    """Builds the project in `folder` into `bin`, with warnings as errors."""
    (folder / "nuget.config").write_text(_NO_SOURCES)
    quick = ["-p:RunAnalyzers=false", "-p:UseAppHost=false", "-p:DebugType=none"]
    strict = ["-warnaserror", "--disable-build-servers", "-verbosity:quiet"]
    done = dotnet(folder, "build", "-o", "bin", *strict, *quick, *options)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr


def run(folder, assembly, stdin=None):
    """What a program prints, once it is built with `-p:OutputType=Exe`."""
    done = dotnet(folder, f"bin/{assembly}.dll", stdin=stdin)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout
