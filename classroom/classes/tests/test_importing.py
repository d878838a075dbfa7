import json
import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from classroom.accounts.models import User
from classroom.classes import rosters
from classroom.classes.models import SchoolClass

SAMPLES = Path(rosters.__file__).parent / "tests" / "samples"
CASES = [
    pytest.param(SAMPLES / name, case["students"], id=name)
    for case in json.loads((SAMPLES / "expected.json").read_text("utf-8"))
    for name in case["files"]
]
CLASS = {"name": "5A", "level": "2", "time_zone": "Asia/Tokyo"}
NEW = "/teach/classes/new/"
HTMX = {"HX-Request": "true"}
SECRETS = "First name,Last name,Student ID,Password,Birth date\nAda,Okafor,77,hunter2,2016-03-04\n"


def previewed(response):
    return re.findall(r'name="student" value="([^"]+)"', response.text)


def names():
    return list(User.objects.filter(role="student").order_by("id").values_list("name", flat=True))


def importroster(*arguments, output=None):
    output = output or StringIO()
    call_command("importroster", *map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.fixture
def hers(db, teacher, client_for):
    return client_for(teacher)


@pytest.mark.parametrize(("path", "expected"), CASES)
def test_each_sample_through_the_page(hers, path, expected):
    def upload():
        return {"file": SimpleUploadedFile(path.name, path.read_bytes())}

    preview = hers.post(NEW, CLASS | upload())
    assert not SchoolClass.objects.exists()
    for _ in range(2):  # a double click
        cards = hers.post(f"{NEW}save/", CLASS | {"student": previewed(preview)}).url
    school_class = SchoolClass.objects.get(level=2, time_zone="Asia/Tokyo")
    assert cards == f"/teach/classes/{school_class.pk}/cards/"
    assert names() == expected
    again = hers.post(f"/teach/classes/{school_class.pk}/add/", upload())
    assert "No new students" in again.text
    hers.post(f"/teach/classes/{school_class.pk}/add/save/", {"student": previewed(again)})
    assert names() == expected


@pytest.mark.parametrize(("path", "expected"), CASES)
def test_each_sample_through_the_command(committed_db, teacher, path, expected):
    report = json.loads(importroster(path, "--dry-run", "--json"))
    assert (report["ok"], report["error"], report["students"]) == (True, None, expected)
    where = ("--teacher", "rivera", "--class", "5A")
    assert importroster(path, *where, "--dry-run").endswith("would add 6.\n")
    assert not SchoolClass.objects.exists()
    assert [json.loads(importroster(path, *where, "--json"))["added"] for _ in "12"] == [6, 0]
    assert names() == expected
    assert teacher.classes_taught.get().owner == teacher


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([SAMPLES / "missing.csv", "--dry-run"], "Cannot read"),
        ([SAMPLES / "names.txt"], "Give --teacher and --class"),
        ([SAMPLES / "names.txt", "--teacher", "nobody", "--class", "5A"], "no teacher called"),
    ],
)
def test_the_command_reports_a_failure_in_its_json_too(committed_db, arguments, cause):
    output = StringIO()
    with pytest.raises(CommandError, match=cause):
        importroster(*arguments, "--json", output=output)
    report = json.loads(output.getvalue())
    assert not report["ok"]
    assert cause in report["error"]


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_only_names_and_ids_go_on_from_the_preview(hers, headers):
    preview = hers.post(NEW, CLASS | {"paste": SECRETS}, headers=headers)
    hers.post(f"{NEW}save/", CLASS | {"student": previewed(preview)})
    stored = str([*User.objects.values(), dict(hers.session)])
    assert not re.search("hunter2|2016-03", preview.text + stored)
    assert User.objects.get(school_id="77").name == "Ada Okafor"


def test_columns_can_be_picked(hers):
    paste = {"paste": "Aa,Bb,Cc\nOkafor,Ada,12\nCole,Ben,13\nWong,Kai,14\n"}
    asked = hers.post(NEW, CLASS | paste).text
    assert "Choose the columns" in asked
    assert "Okafor,Ada,12" in asked  # the paste is not lost
    picked = {"pick-given": "1", "pick-family": "0", "pick-school_id": "2"}
    preview = hers.post(NEW, CLASS | paste | picked)
    hers.post(f"{NEW}save/", CLASS | {"student": previewed(preview)[:2]})
    assert names() == ["Ada Okafor", "Ben Cole"]


@pytest.mark.parametrize("headers", [{}, HTMX])
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "4B"}, "You have a class with this name"),
        ({"time_zone": "Mars/Olympus"}, "Select a valid choice"),
        ({"paste": "Sam Lee\n" * 501}, "limit of 500"),
        ({"paste": "a" * (5 * 2**20 + 1)}, "5 MB"),
    ],
    ids=["name", "zone", "students", "size"],
)
def test_a_refusal_names_its_cause(hers, school_class, fields, message, headers):
    assert message in hers.post(NEW, CLASS | fields, headers=headers).text
    assert SchoolClass.objects.count() == 1


def test_a_class_needs_no_names_yet(hers):
    hers.post(NEW, CLASS)
    assert SchoolClass.objects.get().name == "5A"


def test_an_altered_preview_saves_nothing(hers):
    assert "no longer valid" in hers.post(f"{NEW}save/", CLASS | {"student": "é:x"}).text
    assert not SchoolClass.objects.exists()


def test_adding_leads_to_the_newcomers_cards_only(hers, school_class, student):
    add = f"/teach/classes/{school_class.pk}/add/"
    preview = hers.post(add, {"paste": "Ada Okafor\nLi Wei"})
    cards = hers.post(f"{add}save/", {"student": previewed(preview)}, follow=True).text
    assert "Li Wei" in cards
    assert "Okafor" not in cards


def test_the_command_announces_a_changed_short_name(committed_db, student, tmp_path):
    (tmp_path / "new.txt").write_text("Ada Smith\n")
    said = importroster(tmp_path / "new.txt", "--teacher", "rivera", "--class", "4B")
    assert "Ada Okafor is now “Ada O" in said


def test_the_command_warns_of_an_old_alphabet_and_takes_its_name(db, teacher, tmp_path):
    (file := tmp_path / "class.csv").write_bytes("Name\nIşıl Yılmaz\n".encode("cp1254"))
    command = (file, "--teacher", teacher.username, "--class", "5A")
    assert "--encoding" in importroster(*command, "--dry-run")
    assert "--encoding" not in importroster(*command, "--encoding", "cp1254")
    assert names() == ["Işıl Yılmaz"]
