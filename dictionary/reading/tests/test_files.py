import csv
import io
from itertools import islice, product
from string import ascii_lowercase

import pytest

from dictionary import limits
from dictionary.reading import ReadError, read_dictionary, read_list
from dictionary.reading.tests.helpers import words_of

ROWS = [["Week 1"], [], [" CATEGORY", "words "], ["Café ", "piñata, it’s,  7 , x"], ["", ""]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_encoding_line_end_and_separator(encoding, line_end, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(ROWS)
    reading = read_list(text.getvalue().encode(encoding))
    assert words_of(reading) == {"Café": ["piñata", "it’s", "7", "x"]}
    assert reading.title == "Week 1"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("A: a, b\nФрукты: яблоко, груша".encode("cp1251"), "Row 2 .* encoding"),
        ("Food: café, piñata".encode("mac-roman"), "Row 1 .* encoding"),
        ("Food: café, piñata".encode("cp850"), "Row 1 .* encoding"),
        ("A: café, b\n".encode() + "B: café, c".encode("cp1252"), "Row 2 .* encoding"),
        ("A: a, b".encode("utf-16")[:-1], "damaged"),
        (b"A: a, b\nB: c\x00d, e", "Row 2 holds a NUL"),
        (b"%PDF-1.7 words", "PDF"),
        (b"{\\rtf1 words}", "rich-text"),
        (b"<!DOCTYPE html><p>words", "web page"),
        (b'[{"word": "cat"}]', "JSON"),
        (bytes(range(256)), "not text"),
        (b"", "No words"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(ReadError, match=cause):
        read_list(data)


def test_letters_garbled_earlier_are_pointed_out():
    assert "Row 2" in read_list("A: a, b, c, d\nB: cafÃ©, b, c, d").warnings[0]


def numbered(categories, words):
    run = ", ".join(f"w{number}" for number in range(words))
    return "".join(f"Set {number}: {run}\n" for number in range(categories))


def test_a_list_at_its_limits_is_read():
    categories = read_list(numbered(limits.LIST_CATEGORIES, 10)).categories
    assert sum(len(category.entries) for category in categories) == limits.LIST_ENTRIES


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: numbered(5001, 4), "Row 5001 .* 5,000 categories"),
        (lambda: numbered(1, 50_001), "50,000 words"),
        (lambda: "a\n" * 200_000, "50,000 words"),
        (lambda: b"a" * (limits.LIST_UPLOAD_BYTES + 1), "5 MB"),
        (lambda: "é" * (limits.LIST_UPLOAD_BYTES // 2 + 1), "5 MB"),
        (lambda: "n" * 101 + ": a, b, c, d", "Row 1: the category name .* 100 "),
        (lambda: "Category,Word\nA," + "w" * 61, "Row 2: the word .* 60 "),
        (lambda: "cat\t" + "a pet " * 51, "Row 1: the meaning .* 300 "),
    ],
)
def test_a_list_past_a_limit_is_refused(make, cause):
    with pytest.raises(ReadError, match=cause):
        read_list(make())


@pytest.mark.parametrize(
    "text",
    [
        "Ñu\nant\nbee\nn\u0303u\nANT",
        "A,B,Ñ\nant,bee,ñu",
        "Dictionary\n\nA;B;Ñ\nant;bee;ñu",
        "word\tlevel\tflag\tmeaning\nant\t1\t\tinsect\nbee\t\tquiet\t\nñu\t\t\t",
        "ant, bee, ñu",
        "1. ant\n2. bee\n3. ñu",
        "• ant\n• bee\n• ñu",
        "ant 2313\nbee 71\nñu 2",
        "3\nant/SM\nbee/S\nñu",
        "Word,Part of speech\nant,noun\nbee,noun\nñu,noun",
        "Rank,Word\n1,ant\n2,bee\n3,ñu",
        "Palabra;Significado\nant;hormiga\nbee;abeja\nñu;animal",
    ],
)
def test_dictionary_shapes(text):
    assert list(read_dictionary(text).words) == ["ant", "bee", "ñu"]


def test_single_letters_on_their_own_lines_are_words():
    assert list(read_dictionary("a\ni\nक्षमा").words) == ["a", "i", "क्षमा"]


def test_a_dictionary_counts_all_it_skips_and_keeps_the_first():
    reading = read_dictionary("ant\n\nice cream\n" + "a" * 41 + "\n" + "it's\n" * 300)
    assert (list(reading.words), reading.skipped_count, len(reading.skipped)) == (["ant"], 302, 200)
    assert [(skip.row, skip.reason) for skip in reading.skipped[:3]] == [
        (3, "It is more than one word."),
        (4, "It is longer than 40 letters."),
        (5, "It has something other than letters."),
    ]


def test_a_dictionary_read_in_parts_is_sorted_and_has_each_word_once(monkeypatch):
    monkeypatch.setattr("dictionary.reading.dictionaries._PART_WORDS", 1)
    words = ["".join(letters) for letters in product("ñbaя", repeat=6)]
    found = read_dictionary("\n".join(words * 3)).words
    assert (list(found), len(found)) == (sorted(words), len(words))
    assert len(found.packed) < len("".join(words))


def test_a_dictionary_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(ReadError, match="20 MB"):
        read_dictionary(b"a" * (limits.DICTIONARY_UPLOAD_BYTES + 1))
    monkeypatch.setattr("dictionary.reading.dictionaries.DICTIONARY_WORDS", 2)
    assert list(read_dictionary("ant\nbee\nAnt").words) == ["ant", "bee"]
    with pytest.raises(ReadError, match="limit of 2 words"):
        read_dictionary("ant\nbee\ncat")


def test_a_dictionary_holds_no_more_than_a_million_words():
    words = islice(product(ascii_lowercase, repeat=5), 1_000_001)
    with pytest.raises(ReadError, match="limit of 1,000,000 words"):
        read_dictionary("\n".join(map("".join, words)))
