"""Which files a run writes, removes and leaves alone."""

import os
import threading

import pytest
from fluentgen.core.diagnostics import InputError
from fluentgen.targets.python.editor import PythonEditor
from fluentgen.write import apply_changes, locked, plan_changes, read_lock

from tests.write.helpers import JOBS, RUNTIME, Sdk, output

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need privileges")


def test_planning_creates_nothing(tmp_path):
    changes = Sdk(tmp_path / "a" / "b").plan()
    assert changes.written == ["README.md", "fluentgen.lock", RUNTIME, JOBS]
    assert "--- /dev/null\n+++ b/README.md\n@@ -0,0 +1,5 @@\n+# SDK\n" in changes.diff()
    with locked(tmp_path / "a" / "b"):
        assert list(tmp_path.iterdir()) == []


def test_unchanged_files_are_not_rewritten(sdk):
    for path in sdk.snapshot():
        os.utime(sdk.folder / path, (1, 1))
    sdk.generate(field="float")
    files = [path for path, data in sdk.snapshot().items() if data]
    touched = [path for path in files if (sdk.folder / path).stat().st_mtime != 1]
    assert sorted(touched) == ["fluentgen.lock", JOBS]


def test_a_deleted_file_is_written_again(sdk):
    before = sdk.snapshot()
    (sdk.folder / JOBS).unlink()
    assert not sdk.is_as_generated()
    assert sdk.generate().written == [JOBS]
    assert sdk.snapshot() == before


def test_a_stale_file_goes_with_its_folder_and_cache(sdk):
    sdk.write("", "sdk/_runtime/__pycache__/clock.pyc")
    assert sdk.generate(files={RUNTIME: None}).removed == [RUNTIME]
    assert sorted(sdk.snapshot()) == ["README.md", "fluentgen.lock", "sdk", JOBS]


def test_a_folder_with_someone_elses_file_stays(sdk):
    sdk.write("mine", "sdk/_runtime/notes.txt")
    sdk.generate(files={RUNTIME: None})
    assert sdk.text("sdk/_runtime/notes.txt") == "mine"


@pytest.mark.parametrize("side", ["keep", "overwrite"])
def test_an_edited_stale_file_conflicts(sdk, side):
    sdk.edit("Whole", "Half", RUNTIME)
    assert sdk.conflicts(files={RUNTIME: None}) == [RUNTIME]
    sdk.generate(side, files={RUNTIME: None})
    assert (sdk.folder / RUNTIME).exists() == (side == "keep")
    assert RUNTIME not in read_lock(sdk.folder).files


@pytest.mark.parametrize("mine", ["x = 2\n", "import os\nx = 1\n"])
def test_a_newcomer_conflicts_with_an_added_file(sdk, mine):
    sdk.write(mine, "sdk/new.py")
    files = {"sdk/new.py": "x = 1\n"}
    assert sdk.conflicts(files=files) == ["sdk/new.py"]
    sdk.generate("keep", files=files)
    assert sdk.text("sdk/new.py") == mine


def test_an_identical_newcomer_is_adopted(sdk):
    sdk.write("x = 1\n", "sdk/new.py")
    assert sdk.generate(files={"sdk/new.py": "x = 1\n"}).written == ["fluentgen.lock"]


def test_a_rename_in_case_only_carries_the_edits(sdk):
    sdk.edit('return "listed"', 'return "mine"')
    made = output()
    made.files["sdk/Jobs.py"] = made.files.pop(JOBS)
    assert sdk.generate(made=made).removed == [JOBS]
    assert sorted(os.listdir(sdk.folder / "sdk")) == ["Jobs.py", "_runtime"]
    assert "mine" in sdk.text("sdk/Jobs.py")


@pytest.mark.parametrize("path", ["notes.txt", "README.md", "sdk/x.py", "src/a/b.py"])
@pytest.mark.parametrize("side", [None, "overwrite"])
def test_someone_elses_folder_is_refused(tmp_path, path, side):
    sdk = Sdk(tmp_path)
    sdk.write("mine", path)
    before = sdk.snapshot()
    with pytest.raises(InputError, match=rf"other files \({path.split('/')[0]}\)"):
        sdk.run(side)
    assert sdk.snapshot() == before


def test_a_fresh_repository_is_accepted(tmp_path):
    sdk = Sdk(tmp_path)
    inputs = [tmp_path / "api" / "spec.yaml", tmp_path / "settings.yaml"]
    for path in [".git/HEAD", ".gitignore", "LICENSE.txt", "fluentgen.yaml", *inputs]:
        sdk.write("mine", path)
    changes = plan_changes(output(), tmp_path, None, PythonEditor(), inputs=inputs)
    apply_changes(changes, tmp_path)
    assert not sdk.plan()


def test_a_file_where_a_folder_belongs_is_explained(tmp_path, sdk):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(InputError, match="output-failed"):
        Sdk(tmp_path / "file").run()
    (sdk.folder / "sdk/new.py").mkdir()
    with pytest.raises(InputError, match=r"new\.py"):
        sdk.run(files={"sdk/new.py": "x = 1\n"})


@needs_links
@pytest.mark.parametrize("path", ["sdk/_runtime", RUNTIME])
def test_nothing_is_changed_through_a_link(sdk, tmp_path, path):
    outside = Sdk(tmp_path / "outside")
    outside.folder.mkdir()
    (sdk.folder / path).rename(outside.folder / "moved")
    (sdk.folder / path).symlink_to(outside.folder / "moved")
    before = outside.snapshot()
    with pytest.raises(InputError, match="symbolic link"):
        sdk.run(files={RUNTIME: "x = 1\n"})
    sdk.generate(files={RUNTIME: None})
    assert outside.snapshot() == before


@needs_links
def test_the_output_folder_itself_may_be_a_link(sdk, tmp_path):
    (tmp_path / "link").symlink_to(sdk.folder)
    Sdk(tmp_path / "link").generate(field="float")
    assert "size: float" in sdk.text()


def test_a_second_run_waits_for_the_first(sdk):
    second = threading.Thread(target=sdk.run, kwargs={"field": "float"})
    with locked(sdk.folder):
        second.start()
        second.join(0.2)
        assert "size: float" not in sdk.text()
        apply_changes(sdk.plan(field="bool"), sdk.folder)
    second.join()
    assert not sdk.plan(field="float")


def test_a_file_saved_during_a_run_is_not_overwritten(sdk):
    changes = sdk.plan(field="float")
    sdk.edit('return "listed"', 'return "mine"')
    with pytest.raises(InputError, match="changed while fluentgen was running"):
        apply_changes(changes, sdk.folder)
    sdk.generate(field="float")
    assert "size: float" in sdk.text()
    assert sdk.jobs().list() == "mine"
