import os
from pathlib import Path

import pytest

from standin import GitHub
from tests.support.bot import Bot
from tests.support.databases import KINDS, fresh_database

os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".pytest_cache")  # not the home folder


@pytest.fixture
def github():
    with GitHub() as github:
        yield github


@pytest.fixture
def repo(github):
    return github.create_repo("acme/widget")


@pytest.fixture
def bot(github, tmp_path):
    bot = Bot(github, tmp_path)
    yield bot
    bot.engine.dispose()


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    with fresh_database(request.param, tmp_path) as url:
        yield url
