"""Any JSON survives the models generated from our own specs."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.runtime_models.helpers import exact

SPECS = Path(__file__).parents[2] / "specs"
LOOKALIKES = ["2024-05-06T07:08:09.1234567Z", "2024-02-29", "PT60S", "YQ", "1", ""]
LEAVES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(allow_nan=False),
    st.sampled_from(LOOKALIKES),
    st.text(max_size=3),
)


@pytest.fixture(scope="module", params=["batchai", "library"])
def classes(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    package = f"round_trip_{request.param}"
    command = [Path(sys.executable).with_name("fluentgen"), "generate"]
    command += [SPECS / f"{request.param}.yaml", "-o", "out", "--package", package]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder / "out")
        models = importlib.import_module(f"{package}.models")
    members = [getattr(models, name) for name in sorted(models.__all__)]
    return [member for member in members if hasattr(member, "from_dict")]


def test_any_json_comes_back_whole(classes):
    wires = {cls: list(cls.__layout__.by_wire) for cls in classes}
    keys = st.sampled_from(sorted({wire for own in wires.values() for wire in own}))
    values = st.recursive(
        LEAVES,
        lambda inner: st.lists(inner)
        | st.dictionaries(keys | st.text(max_size=2), inner),
        max_leaves=8,
    )

    @settings(derandomize=True, deadline=None, database=None, max_examples=60)
    @given(value=values)
    def check(value):
        for cls, own in wires.items():
            data = dict.fromkeys([*own, "addedLater"], value)
            assert exact(cls.from_dict(data).to_dict()) == exact(data)

    assert len(classes) > 3
    check()
