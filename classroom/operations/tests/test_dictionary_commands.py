import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from dictionary.blocked import builtin_blocked
from dictionary.models import Dictionary
from dictionary.words.rules import set_meaning, set_ruling
from dictionary.words.tests.helpers import SAMPLES, SPANISH

pytestmark = pytest.mark.usefixtures("db")
[EXPECTED] = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def spanish_file(tmp_path):
    path = tmp_path / "palabras.txt"
    path.write_text("\n".join([*SPANISH, "r2d2"]), encoding="utf-8")
    return path


def run(*args):
    out = StringIO()
    call_command(*map(str, args), stdout=out)
    return out.getvalue()


def exported(*args):
    header, *rows = (line.split("\t") for line in run("exportwords", *args).splitlines())
    assert header == ["word", "level", "flag", "meaning"]
    return {word: (level, flag, meaning) for word, level, flag, meaning in rows}


@pytest.mark.parametrize("name", EXPECTED["files"])
def test_each_sample_imports_and_exports(name):
    result = json.loads(run("importdictionary", SAMPLES / name, "--name", "Tiny", "--json"))
    assert (result["ok"], result["count"], result["skipped"]) == (True, 9, [])
    assert "too small" in result["warnings"][0]
    assert exported("--name", "tiny") == dict.fromkeys(EXPECTED["words"], ("", "", ""))


def test_a_dry_run_reports_and_saves_nothing(spanish_file):
    result = json.loads(run("importdictionary", spanish_file, "--dry-run", "--json"))
    assert (result["count"], result["warnings"]) == (len(SPANISH), [])
    assert [(row["row"], row["text"]) for row in result["skipped"]] == [(19, "r2d2")]
    assert Dictionary.objects.count() == 1


def test_the_name_defaults_to_the_files(spanish_file):
    run("importdictionary", spanish_file, "--language", "es")
    said = run("importdictionary", spanish_file, "--language", "es")
    assert said.startswith('Added "palabras (2)", with 18 words.\nSkipped row 19 (r2d2)')


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["missing.txt"], "missing.txt"),
        ([SAMPLES / "word-per-line.txt", "--language", "Elvish"], "language code"),
        ([SAMPLES / "word-per-line.txt", "--name", "english"], "already a dictionary"),
        ([SAMPLES.parent / "lists" / "empty.csv"], "No words"),
    ],
)
def test_a_failure_is_a_sentence_and_still_json(args, cause):
    out = StringIO()
    with pytest.raises(CommandError, match=cause) as raised:
        call_command("importdictionary", *map(str, args), "--json", stdout=out)
    failure = {"ok": False, "error": str(raised.value), "count": 0, "skipped": []}
    assert json.loads(out.getvalue()) == failure
    assert Dictionary.objects.count() == 1


def test_the_export_follows_the_schools_rules_and_no_teachers(teacher):
    english = Dictionary.objects.english()
    set_ruling(english, None, "yeeted", "allow")
    set_ruling(english, None, "cat", "block")
    set_meaning(english, None, "dog", "our school's mascot")
    set_ruling(english, teacher.pk, "run", "block")
    words = exported()
    assert words["ran"] == ("1", "", "past of run")
    assert words["yeeted"] == words["cyme"] == ("", "", "")
    assert words["cats"] == ("1", "blocked", "plural of cat")
    assert words["dog"] == ("1", "", "our school's mascot")
    assert words[min(builtin_blocked())] == ("", "blocked", "")
    assert {flag for _, flag, _ in words.values()} == {"", "quiet", "blocked"}


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(CommandError, match="Choose from: English"):
        run("exportwords", "--name", "Klingon")


def test_an_old_alphabet_is_warned_of_and_can_be_named(tmp_path):
    (file := tmp_path / "kelimeler.txt").write_bytes("kapı\nışık\nelma\n".encode("cp1254"))
    guessed = json.loads(run("importdictionary", file, "--language", "tr", "--dry-run", "--json"))
    assert "--encoding" in " ".join(guessed["warnings"])
    assert "--encoding" not in run(
        "importdictionary", file, "--language", "tr", "--encoding", "cp1254"
    )
    assert set(exported("--name", "kelimeler")) == {"kapı", "ışık", "elma"}
