import pytest

from tests.lock.helpers import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
