import pytest

from tests.llm.fake import FakeOllama


@pytest.fixture
def fake():
    with FakeOllama() as fake:
        yield fake
