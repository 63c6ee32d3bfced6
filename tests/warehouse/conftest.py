import pytest
from landing_samples import Landing


@pytest.fixture
def landing(tmp_path):
    return Landing(tmp_path)
