import pytest

from tests.clubs.helpers import Club


@pytest.fixture
def club(api):
    return Club(api)
