import pytest

from tests.write.helpers import Sdk


@pytest.fixture
def sdk(tmp_path):
    """A freshly generated SDK."""
    made = Sdk(tmp_path / "out")
    made.generate()
    return made
