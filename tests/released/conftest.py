import pytest

from tests.released.program import serving
from tests.released.record import Place


@pytest.fixture(scope="session")
def place(tmp_path_factory, pytestconfig):
    games = tmp_path_factory.mktemp("games")
    with serving(games) as client:
        yield Place(client, games, pytestconfig.rootpath / "tests" / "data")
