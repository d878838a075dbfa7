"""Taking a backup. Restoring needs databases of its own: see test_restore.py."""

import io
import json
import stat
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connections

from classroom.accounts.models import AuditEntry
from classroom.operations import schema
from classroom.operations.backups import writing
from classroom.operations.backups.archive import open_backup

PAGE = "/teach/school/backup/"


def test_it_holds_every_table_and_the_keys_but_no_builtin_word(db, student, tmp_path, settings):
    path = tmp_path / "school.zip"
    call_command("backup", path, stdout=io.StringIO())
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600
    with open_backup(path) as backup:
        assert backup.columns.keys() == schema.tables(apps).keys()
        assert backup.keys == {"secret_key": settings.SECRET_KEY, "card_key": settings.CARD_KEY}
        assert any("Ada Okafor" in row for row in backup.rows("accounts_user"))
        assert list(backup.rows("dictionary_word")) == []


def test_it_shows_one_moment_and_holds_up_no_writer(
    committed_db, school_class, make_student, tmp_path, monkeypatch
):
    read_rows = writing.read_rows

    def enrol():
        with closing(connections["default"]):
            make_student(school_class, "Late Arrival")

    def read_while_others_write(*arguments):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(enrol).result()
        return read_rows(*arguments)

    monkeypatch.setattr(writing, "read_rows", read_while_others_write)
    writing.save_backup(tmp_path / "school.zip")
    assert school_class.enrolments.count() > 10
    with open_backup(tmp_path / "school.zip") as backup:
        assert list(backup.rows("classes_enrolment")) == []
        assert len(list(backup.rows("accounts_user"))) == 1


def test_it_overwrites_nothing_but_another_backup(db, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", tmp_path / "notes.txt")
    with pytest.raises(CommandError, match="There is no folder"):
        call_command("backup", tmp_path / "missing" / "school.zip")
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_the_admin_is_warned_and_then_downloads_it(committed_db, admin, client_for):
    client = client_for(admin)
    assert "The file holds the keys." in client.get(PAGE).text
    response = client.post(PAGE)
    assert response["Content-Disposition"].startswith('attachment; filename="wordroom-backup-')
    with zipfile.ZipFile(io.BytesIO(response.getvalue())) as archive:
        assert json.loads(archive.read("manifest.json"))["tables"]["accounts_user"]["rows"] == 1
    assert AuditEntry.objects.get().action == "Downloaded a backup"


def test_no_one_else_can_download_it(db, teacher, student, guest, client_for):
    for user in (teacher, student, guest):
        assert client_for(user).get(PAGE).status_code == 404
        assert client_for(user).post(PAGE).status_code == 404
    assert client_for(None).post(PAGE).status_code == 302
