import pytest
from interop.peers import PROGRAMS, peer_named


@pytest.fixture(params=PROGRAMS)
def peer(request, tmp_path):
    with peer_named(request.param, tmp_path) as started:
        yield started


@pytest.fixture
def openssl(tmp_path):
    with peer_named("openssl", tmp_path) as started:
        yield started
