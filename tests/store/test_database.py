from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.store.database import open_database
from bot.store.tables import FULL_TEXT_NAMES, metadata


def is_plain_table(name, *_):
    return not (name or "").startswith(FULL_TEXT_NAMES)


def test_the_migrations_build_the_tables_that_the_code_uses(database_url):
    engine = open_database(database_url)
    with engine.connect() as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": "dejacrash_version", "include_name": is_plain_table}
        )
        assert compare_metadata(context, metadata) == []
    engine.dispose()
