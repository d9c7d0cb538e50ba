import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, inspect

from holecard.errors import HolecardError
from holecard.rooms.store import Change
from holecard.storage import migrations, schema
from support.stored_sample import RELEASES

OPEN = """
import sys, pathlib, holecard.storage
holecard.storage.open_store(pathlib.Path(sys.argv[1]), sys.argv[2], lambda call: call()).check()
print(sorted({"alembic", "sqlalchemy"} & set(sys.modules)))
"""


@pytest.fixture
def engine(tmp_path, database):
    url = database.replace("://", "+psycopg://") if database else f"sqlite:///{tmp_path}/data/holecard.db"
    return create_engine(url, poolclass=NullPool)


def in_a_process(tmp_path, database):
    return subprocess.check_output([sys.executable, "-c", OPEN, tmp_path / "data", database or ""], text=True).strip()


def test_the_revisions_that_start_up_knows_are_those_on_disk():
    on_disk = [script.revision for script in ScriptDirectory(str(migrations.FOLDER)).walk_revisions()]
    assert on_disk[::-1] == list(migrations.REVISIONS)


def test_the_migrations_arrive_at_the_schema(store, engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_start_with_nothing_to_migrate_does_not_load_the_tools(store, tmp_path, database):
    store.close()
    assert in_a_process(tmp_path, database) == "[]"


def test_an_interrupted_migration_leaves_nothing_half_made(start, database, engine, monkeypatch):
    def interrupt(*_, **__):
        raise InterruptedError

    with monkeypatch.context() as patch, pytest.raises((InterruptedError, HolecardError)):
        patch.setattr(op, "create_index", interrupt)
        start(database)
    assert inspect(engine).get_table_names() == []
    start(database).check()


def test_data_from_a_newer_version_is_refused_and_left_alone(start, store, database, engine):
    store.create(Change("A", 1, 0, b"first"))
    store.close()
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(HolecardError, match=r"newer version.*9999") as refusal:
        start(database)
    assert refusal.value.code == "newer_data"
    with engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{migrations.REVISIONS[-1]}'")
    assert start(database).peek("A").snapshot == b"first"


def test_nodes_can_make_their_first_start_together(tmp_path, postgres_url):
    with ThreadPoolExecutor() as threads:
        loaded = list(threads.map(in_a_process, [tmp_path] * 3, [postgres_url] * 3))
    assert "['alembic', 'sqlalchemy']" in loaded


def test_another_programs_tables_are_not_taken_over(start, database, engine, tmp_path):
    (tmp_path / "data").mkdir()
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE members (name TEXT)")
    with pytest.raises(HolecardError, match=r"not Holecard's|already exists"):
        start(database)
    assert inspect(engine).get_table_names() == ["members"]


def test_the_rows_of_a_release_are_carried_over(start, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "holecard.db")) as db:
        db.executescript((RELEASES / "format-2.sql").read_text(encoding="utf-8"))
        with db:
            db.execute("INSERT INTO close_requests VALUES ('A')")
            db.execute("UPDATE rooms SET entry = ?", (b'{"people":1,"players":3}',))
            bodies = enumerate([b'{"kind":"agent_failed"}', b'{"kind":"locked"}'], 1)
            db.executemany("INSERT INTO records VALUES ('A', 'announcement', ?, ?)", bodies)
    store = start()
    assert store.requests() == [("A", "close")]
    assert json.loads(store.listings(1)[0]) == {"people": 1, "players": 1}
    assert [item.number for item in store.history("A", "announcement", 0, 9)] == [2]


def test_the_file_says_which_version_it_is(start, tmp_path):
    start().close()
    with closing(sqlite3.connect(tmp_path / "data" / "holecard.db")) as db:
        assert db.execute("SELECT * FROM alembic_version").fetchall() == [(migrations.REVISIONS[-1],)]
