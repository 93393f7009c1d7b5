import os

import pytest

from tutor.engine import load_engine


def _engine(name):
    if name == "classic":
        return load_engine("classic")
    if not os.environ.get("TUTOR_TEST_MODELS"):
        pytest.skip("TUTOR_TEST_MODELS names no data folder with the downloaded models")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUTOR_HOME", os.environ["TUTOR_TEST_MODELS"])
        return load_engine("neural")


@pytest.fixture(scope="session")
def classic():
    return _engine("classic")


@pytest.fixture(scope="session")
def neural():
    return _engine("neural")


@pytest.fixture(params=["classic", "neural"])
def engine(request):
    return request.getfixturevalue(request.param)
