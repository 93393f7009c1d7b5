"""Whether a database holds anything at all."""

from tutor.records.database import Database


def is_empty(database: Database) -> bool:
    return not any(
        database.execute(f'SELECT 1 FROM "{each}" LIMIT 1') for each in database.tables()
    )
