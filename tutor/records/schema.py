"""The database's tables, as the steps that build them. docs/data.md describes each column.

A step is the files resources/schema/VERSION-ORDER-TOPIC.sql of one version. Add a version for
each change, and never edit one that has been released.
"""

from tutor.core.paths import RESOURCES

Migration = tuple[str, ...]
"""The statements that raise the schema by one version."""

APPLICATION_ID = int.from_bytes(b"Tutr")


def _migrations() -> tuple[Migration, ...]:
    steps: list[Migration] = []
    while files := sorted((RESOURCES / "schema").glob(f"{len(steps) + 1}-*.sql")):
        script = "".join(path.read_text(encoding="utf-8") for path in files)
        steps.append(tuple(filter(str.strip, script.split(";\n"))))
    return tuple(steps)


MIGRATIONS = _migrations()
