import pytest

from tlsproof._native import kernels as native


@pytest.fixture
def kernels():
    if not native.available():
        pytest.skip("the kernels do not run on this CPU or system")
    return native
