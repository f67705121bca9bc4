import logging

import pytest

from tests.support.histories import History


@pytest.fixture
def history():
    return History()


@pytest.fixture(autouse=True)
def no_hidden_bugs(caplog):
    """A source answers "nothing" even after a bug, which must not pass for the right answer."""
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
