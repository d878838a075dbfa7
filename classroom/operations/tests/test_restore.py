import hashlib
import json
import zipfile

import pytest
from django.core.management import CommandError

from classroom.operations.backups.archive import open_backup
from classroom.operations.backups.writing import save_backup

# Every row as Django reads it, which does not depend on how a backup is written.
DESCRIBE = """
import hashlib, json
from django.apps import apps
from django.conf import settings
tables = {"keys": [settings.SECRET_KEY, settings.CARD_KEY]}
for model in apps.get_models(include_auto_created=True):
    # The built-in words are loaded afresh, with new ids.
    fields = [f.attname for f in model._meta.fields if not (model is Word and f.primary_key)]
    rows = model._base_manager.values_list(*fields)
    if model is Word:
        tables["words"] = rows.count()
        rows = rows.exclude(dictionary__builtin=True, level=None)
    rows = sorted(json.dumps(row, default=repr, sort_keys=True) for row in rows)
    tables[model._meta.label] = [len(rows), hashlib.sha256(repr(rows).encode()).hexdigest()]
print(json.dumps(tables))
"""
ODDITIES = r"""
odd = "Nguy\u1ec5n \\N \t \"tab\" \U0001f412 \r\n %s"
player = User.objects.create_teacher("odd", None, name=odd)
game = Game.objects.create(player=player, score=2**40, state={"a": [odd, None, 1.5]}, puzzle=7)
game.moves.create(number=1, move_id="0123", detail={odd: {}})
Activity.objects.create(kind="memory", material=None)
Dictionary.objects.create(name="Latin", language="la").words.create(text="via", letters="aiv")
"""


def describe(installation):
    return json.loads(installation.python(DESCRIBE))


def altered(path, change):
    """A copy of a backup, after `change` has had its members and its manifest."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(members, manifest)
    copy = path.with_name("altered.zip")
    with zipfile.ZipFile(copy, "w") as archive:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    return copy


@pytest.fixture
def backup(db, student, tmp_path):
    save_backup(tmp_path / "school.zip")
    return tmp_path / "school.zip"


def test_a_school_goes_to_postgresql_and_back_unchanged(
    installation, make_installation, make_database, tmp_path
):
    installation.run("adoptkeys")
    installation.python(ODDITIES)
    installation.run("backup", tmp_path / "from-sqlite.zip")
    original = describe(installation)
    assert original["games.Move"][0] > 0

    # Both targets have been started before, and so hold the built-in data.
    moved = make_installation(make_database())
    moved.run("restore", tmp_path / "from-sqlite.zip")
    assert describe(moved) == original
    moved.run("backup", tmp_path / "from-postgresql.zip")
    moved.run("addteacher", "next", "--password-stdin", stdin="a new id is free")

    back = make_installation()
    back.run("restore", tmp_path / "from-postgresql.zip")
    assert describe(back) == original


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (lambda members, _: members.pop("tables/games_move.jsonl"), "is damaged"),
        (lambda members, _: members.update({"tables/accounts_user.jsonl": b""}), "is damaged"),
        (lambda members, _: members.update({"keys.json": b"{}"}), "is damaged"),
        (lambda _, manifest: manifest["tables"]["games_move"]["columns"].pop(), "is damaged"),
        (lambda _, manifest: manifest.update(migrations=[]), "is damaged"),
        (lambda _, manifest: manifest.update(format=2), "newer version"),
        (lambda _, manifest: manifest["migrations"].append(["games", "9999_x"]), "newer version"),
    ],
)
def test_a_damaged_or_newer_backup_is_refused(backup, change, sentence):
    with pytest.raises(CommandError, match=sentence), open_backup(altered(backup, change)):
        pass


def test_a_file_that_is_cut_short_or_corrupt_is_refused(backup):
    whole = backup.read_bytes()
    middle = len(whole) // 2
    for content in (
        b"",
        b"text",
        whole[:middle],
        whole[:middle] + bytes(99) + whole[middle + 99 :],
    ):
        backup.write_bytes(content)
        with pytest.raises(CommandError, match="is damaged"), open_backup(backup):
            pass


@pytest.mark.parametrize("on_postgresql", [False, True])
def test_a_failure_halfway_changes_nothing(backup, make_installation, request, on_postgresql):
    def lose_the_users(members, manifest):
        members["tables/accounts_user.jsonl"] = b""
        manifest["sha256"]["tables/accounts_user.jsonl"] = hashlib.sha256().hexdigest()

    target = make_installation(on_postgresql and request.getfixturevalue("make_database")())
    before = describe(target)
    assert "does not fit" in target.refusal("restore", altered(backup, lose_the_users))
    assert describe(target) == before


def test_a_target_in_use_or_with_other_keys_is_refused(backup, installation):
    installation.variables["WORDROOM_CARD_KEY"] = "another"
    assert "unset WORDROOM_CARD_KEY" in installation.refusal("restore", backup)
    del installation.variables["WORDROOM_CARD_KEY"]
    installation.python("User.objects.create_teacher('chen', None)")
    before = describe(installation)
    assert "not empty" in installation.refusal("restore", backup)
    assert describe(installation) == before
