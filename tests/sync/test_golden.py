import shlex

import pytest
from fluentgen import InputError, generate
from fluentgen.golden import assert_up_to_date

from tests.sync.helpers import fluentgen, spec


@pytest.fixture
def api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "my api.json"
    file.write_text(spec("name"))
    generate(file, "my sdk", package="pets")
    return file


def test_a_stale_sdk_fails_with_the_diff_and_a_command_that_mends_it(api):
    assert_up_to_date(api, "my sdk", package="pets", strict=True)
    api.write_text(spec("name", "colour"))
    with pytest.raises(AssertionError, match=r"\+    colour: ") as failure:
        assert_up_to_date(api, "my sdk", package="pets", strict=True)
    program, *arguments = shlex.split(str(failure.value).rpartition("run: ")[2])
    assert program == "fluentgen"
    assert fluentgen(*arguments).exit_code == 0
    assert_up_to_date([api], "my sdk")


def test_a_conflict_says_how_to_settle_it(api):
    (api.parent / "my sdk/pyproject.toml").write_text("Mine.")
    with pytest.raises(AssertionError, match=r"(?s)pyproject.toml.*--on-conflict keep"):
        assert_up_to_date(api, "my sdk")


def test_a_missing_sdk_fails_briefly_and_nothing_is_written(api):
    with pytest.raises(AssertionError, match="more; `fluentgen check`") as failure:
        assert_up_to_date(api, "elsewhere")
    assert str(failure.value).count("\n") < 410
    assert not (api.parent / "elsewhere").exists()


def test_a_missing_spec_is_bad_input(api):
    with pytest.raises(InputError, match="no such file"):
        assert_up_to_date("gone.json", "my sdk")
