"""Chromium prints each sheet on A4 and on Letter, and poppler reads the pages back."""

import re
import shutil
import subprocess

import pytest

from classroom.lesson.tests.helpers import ARABIC, SENTENCE, long_categories, paper_url
from classroom.tests.browser import missing
from dictionary.material import Item

LONG_NAME = (SENTENCE * 2)[:100]


@pytest.fixture
def printed(open_page, teacher):
    """For each paper, the text of each page."""
    if not shutil.which("pdftotext"):
        missing("poppler")
    page = open_page(teacher, color_scheme="dark")

    def read(url):
        page.goto(url)
        page.evaluate("document.fonts.ready")
        for paper in ("A4", "Letter"):
            pdf = page.pdf(format=paper)
            command = ["pdftotext", "-raw", "-enc", "UTF-8", "-", "-"]
            text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
            yield [" ".join(sheet.split()) for sheet in text.decode().split("\f")[:-1]]

    return read


def marks(text, letter):
    return sorted(re.findall(rf"{letter}(\d\d\d)x", text))


def key_starts(pages):
    (start,) = [number for number, text in enumerate(pages) if "Answer key" in text]
    assert pages[start].startswith("Answer key")
    return start


def test_worksheets_take_one_page_each(printed, teacher, make_list, school_class, make_student):
    for number in range(5):
        make_student(school_class, f"s{number:03}x {SENTENCE}")
    words = make_list(teacher, long_categories(5, 5), name=LONG_NAME)
    query = f"seed=1&different=on&school_class={school_class.pk}"
    for pages in printed(paper_url(words, "connections", query)):
        assert key_starts(pages) == 5
        for number, text in enumerate(pages[:5]):
            assert marks(text, "s") == [f"{number:03}"]
            assert len(marks(text, "a")) == len(marks(text, "b")) == 16
            assert text.endswith(f"board {number + 1}")
            assert "Category" not in text
        for text in pages[5:]:
            assert len(marks(text, "a")) == len(marks(text, "b")) == 16 * len(marks(text, "s"))
    query = f"seed=1&level=3&root=internationalisation&school_class={school_class.pk}"
    for pages in printed(paper_url(words, "makewords", query)):
        assert key_starts(pages) == 5
        assert all("MakeWords" in text and text.endswith("30 Set 1") for text in pages[:5])
        assert "nation" in "".join(pages[5:])


def test_no_card_is_cut(printed, teacher, make_list):
    words = make_list(teacher, long_categories(4, 5), name=LONG_NAME)
    for pages in printed(paper_url(words, "memory", "seed=1&pairs=18&mode=meaning")):
        cards = [len(marks(text, "[ac]")) for text in pages[: key_starts(pages)]]
        assert cards == [16, 16, 4]
        for text in pages:
            assert (marks(text, "a"), marks(text, "c")) == (marks(text, "b"), marks(text, "d"))
        assert all(marks(text, "a") == marks(text, "d") for text in pages[3:])


def test_no_row_is_cut_or_parted_from_its_heading(printed, teacher, make_list):
    words = make_list(teacher, long_categories(14, 2))
    for pages in printed(paper_url(words, "words")):
        assert len(pages) > 3
        assert len(marks("".join(pages), "a")) == 28
        for text in pages:
            assert marks(text, "a") == marks(text, "b") == marks(text, "c") == marks(text, "d")
            assert re.search(r"translation \d+$", text)
    for pages in printed(paper_url(words, "words", "blank=words")):
        assert not marks("".join(pages[: key_starts(pages)]), "a")


def test_odd_words_print_whole_and_as_text(printed, teacher, make_list):
    odd = ["<script>", "{{ x }}", "W" * 60, Item("Rumpelstiltskin", meaning="字" * 300)]
    words = make_list(teacher, dict(list(ARABIC.items())[:3]) | {"<b>": odd}, language="ar")
    for sheet, count in (("connections", 2), ("words", 1)):
        for pages in printed(paper_url(words, sheet, "seed=1")):
            assert len(pages) == count
            text = pages[0].replace(" ", "")
            assert all(word in text for word in ("<script>", "{{x}}", "Rumpelstiltskin"))
            assert text.count("W") >= 60
            assert len(re.findall("[\u0600-\u06ff\ufb50-\ufeff]", text)) > 40
