"""A run is cut short at each of its steps in turn."""

import builtins
import errno
import io
import itertools
import os
import shutil

import pytest
from fluentgen.core.diagnostics import InputError
from fluentgen.write import apply_changes

from tests.write.helpers import RUNTIME, Sdk

NEXT = {
    "cancel": ('return "cancelled"', "Cancel."),
    "field": "float",
    "files": {RUNTIME: None, "sdk/new/a.py": "a = 1\n", "README.md": "New\n"},
}


class Killed(BaseException):
    pass


def cut_short(sdk, step, is_killed):
    """Run until the disk's `step`-th change. Gives whether the run got that far."""
    changes = sdk.plan(**NEXT)
    steps = itertools.count()
    failed = []

    def fail():
        # Nothing works after a kill, not even the code that tidies up.
        if next(steps) == step or (failed and is_killed):
            failed.append(True)
            raise Killed if is_killed else OSError(errno.ENOSPC, "No space left")

    def changing(real):
        return lambda *args, **options: fail() or real(*args, **options)

    def opening(path, mode="r", *args, real=io.open, **options):
        if "w" in mode:
            fail()
            real(path, "wb").close()
            fail()
        return real(path, mode, *args, **options)

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "replace", "unlink", "rmdir"):
            patch.setattr(os, name, changing(getattr(os, name)))
        patch.setattr(builtins, "open", opening)
        patch.setattr(io, "open", opening)
        try:
            apply_changes(changes, sdk.folder)
        except (Killed, InputError):
            assert failed
    return bool(failed)


def interrupted_copies(sdk, is_killed):
    for step in itertools.count():
        copy = Sdk(sdk.folder.with_name(f"copy{step}"))
        if sdk.folder.exists():
            shutil.copytree(sdk.folder, copy.folder)
        if not cut_short(copy, step, is_killed):
            assert step > 15
            return
        yield copy


@pytest.mark.parametrize("is_killed", [True, False], ids=["killed", "disk full"])
@pytest.mark.parametrize("is_first", [True, False], ids=["first run", "update"])
def test_the_next_run_completes_the_change(tmp_path, is_killed, is_first):
    sdk, whole = Sdk(tmp_path / "old"), Sdk(tmp_path / "whole")
    for each in () if is_first else (sdk, whole):
        each.generate()
        each.edit('return "listed"', 'return "mine"')
    whole.generate(**NEXT)
    for copy in interrupted_copies(sdk, is_killed):
        if not is_killed and not (copy.folder / ".fluentgen-pending").exists():
            assert copy.snapshot() == sdk.snapshot()
            assert copy.folder.exists() != is_first
        assert not copy.plan(**NEXT).conflicts
        copy.generate(**NEXT)
        assert copy.snapshot() == whole.snapshot()


def test_the_next_run_may_have_another_spec(sdk):
    for copy in interrupted_copies(sdk, is_killed=True):
        copy.generate()
        assert copy.snapshot() == sdk.snapshot()


def test_an_edit_made_after_the_interruption_stays(sdk):
    for copy in interrupted_copies(sdk, is_killed=True):
        copy.edit('return "listed"', 'return "mine"')
        assert not copy.is_as_generated()
        copy.generate(**NEXT)
        assert (copy.jobs().list(), copy.jobs().cancel()) == ("mine", "cancelled")


def test_a_journal_cannot_lead_outside(sdk, tmp_path):
    (tmp_path / "theirs").write_text("")
    sdk.write("{}", ".fluentgen-pending/journal.json")
    sdk.write('{"../theirs": "e3b0c44298fc1c14"}', ".fluentgen-pending/removals.json")
    with pytest.raises(InputError, match="not as fluentgen left it"):
        sdk.run()
    assert (tmp_path / "theirs").exists()
