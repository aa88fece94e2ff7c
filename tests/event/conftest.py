import pytest
from organizer import Organizer


@pytest.fixture
def event(tmp_path):
    return Organizer(tmp_path / "Spring Duél")


@pytest.fixture(scope="module")
def shared_event(tmp_path_factory):
    return Organizer(tmp_path_factory.mktemp("event") / "Spring Duél")
