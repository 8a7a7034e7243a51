"""`generated/` is what `specs/` gives. `make golden` refreshes it."""

import subprocess
import sys

import fluentgen
import pytest
from fluentgen.golden import assert_up_to_date

from tests.sdk import ROOT

SDKS = {
    "batchai": "batchai",
    "batchai-csharp": "batchai",
    "batchai-typescript": "batchai",
    "library": "library",
}


@pytest.mark.parametrize("folder", SDKS)
def test_the_committed_sdk_is_what_its_spec_gives(folder):
    where = {
        "config": ROOT / f"specs/{SDKS[folder]}.fluentgen.yaml",
        "output": ROOT / "generated" / folder,
    }
    if folder.endswith("csharp"):
        where |= {"language": "csharp", "package": "BatchAI"}
    if folder.endswith("typescript"):
        where |= {"language": "typescript"}
    assert_up_to_date(**where)
    # A hand edit would be kept, and a stale lock obeyed; golden files may have neither.
    afresh = fluentgen.check(**where, fresh=True)
    assert afresh.up_to_date and not afresh.changes.kept


@pytest.mark.parametrize("folder", ["batchai", "library"])
def test_the_sdks_own_tests_pass(folder):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"],
        cwd=ROOT / "generated" / folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
