import csv
from contextlib import suppress
from decimal import Decimal

from hypothesis import example, given, settings
from hypothesis import strategies as st

from dictionary.reading import (
    LAYOUTS,
    ReadCategory,
    ReadEntry,
    ReadError,
    read_dictionary,
    read_list,
    read_typed,
)
from dictionary.reading.tests.helpers import PIECES, junk
from dictionary.spreadsheet import csv_lines, list_rows
from dictionary.text import is_spelling, normalise, tidy

seeded = settings(derandomize=True, deadline=None, max_examples=300)

texts = st.one_of(st.text(max_size=20), st.lists(st.sampled_from(PIECES), max_size=3).map("".join))
texts = texts.map(lambda text: tidy(text[:30]))
names = texts.filter(bool)
entries = st.lists(
    st.builds(ReadEntry, names, texts, texts, texts),
    max_size=4,
    unique_by=lambda e: normalise(e.text),
)
lists = st.lists(
    st.builds(ReadCategory, names, entries.map(tuple), texts),
    min_size=1,
    max_size=4,
    unique_by=lambda category: normalise(category.name),
)


def exported(rows):
    return "".join(csv_lines(rows))


@seeded
@given(junk, st.sampled_from([None, *LAYOUTS]))
def test_any_input_gives_a_tidy_list_or_a_refusal(source, layout):
    with suppress(ReadError):
        for category in read_list(source, layout=layout).categories:
            texts = [category.name, *(entry.text for entry in category.entries)]
            assert all(text and text == tidy(text) for text in texts)
    with suppress(ReadError):
        assert read_typed(str(source)).categories


@seeded
@given(junk)
def test_any_input_gives_a_dictionary_or_a_refusal(source):
    with suppress(ReadError):
        words = list(read_dictionary(source).words)
        assert words == sorted(set(words))
        assert all(map(is_spelling, words))


@seeded
@given(lists)
@example(
    [
        ReadCategory(
            "Category", (ReadEntry("Word", "Picture", "Meaning", "Translation"),), "Keep apart"
        )
    ]
)
@example([ReadCategory("a", (), ";Words")])
@example([ReadCategory("Empty", ()), ReadCategory("---", (ReadEntry("---"),))])
@example([ReadCategory("#deck:x", (ReadEntry("a, b, c, d"), ReadEntry("'=1"), ReadEntry("'tis")))])
def test_export_then_import_is_the_identity(categories):
    text = exported(list_rows(categories))
    for source in (text, text.encode()):
        reading = read_list(source)
        assert (list(reading.categories), reading.skipped) == (categories, ())


@seeded
@given(st.text(st.sampled_from("=+-@'\"\t\r\n ,;a1")))
def test_no_text_cell_can_become_a_formula(text):
    _, line = csv_lines([["x", text]])
    cell = next(csv.reader([line]))[1]
    assert not cell.lstrip(" ").startswith(("=", "+", "-", "@"))
    assert cell in (text, "'" + text)


def test_an_export_opens_in_excel():
    row = ["Nguyễn", "=SUM(A1)", 'a "b", c', -3, 0.5, Decimal("-1.5"), "-3", None]
    assert exported([row]) == '\ufeffNguyễn,\'=SUM(A1),"a ""b"", c",-3,0.5,-1.5,\'-3,\r\n'
