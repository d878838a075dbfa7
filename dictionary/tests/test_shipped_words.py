import re
from collections import Counter, defaultdict

import pytest

from dictionary import limits
from dictionary.builtin.english import english_flags, learner_words
from dictionary.builtin.files import read_tsv
from dictionary.levels import Level
from dictionary.lexicon import Lexicon
from dictionary.material import FORM_NAMES, ROOT_MAX_LETTERS, ROOT_MIN_LETTERS, ROOT_MIN_WORDS
from dictionary.models import Dictionary
from dictionary.paths import FIXTURES

ROWS = [row for path in sorted(FIXTURES.glob("learner/*.tsv")) for row in read_tsv(path)]


@pytest.fixture(scope="module")
def flags():
    return english_flags()


@pytest.fixture(scope="module")
def learner():
    return learner_words()


def forms_of(row):
    return [pair.split(":") for pair in row["forms"].split()]


def words_in(text):
    return re.findall("[a-z]+", text.lower())


def listed(name):
    return (FIXTURES / "english" / f"{name}.txt").read_text(encoding="utf-8").split()


def test_there_are_3000_headwords_in_three_levels_of_about_equal_size(learner):
    assert len({row["word"] for row in ROWS}) == len(ROWS)
    sizes = Counter(word.level for word in learner.values() if not word.form)
    assert sizes.total() >= 3000
    assert sorted(sizes) == Level.values
    assert max(sizes.values()) < 1.25 * min(sizes.values())


def test_every_row_is_well_formed():
    for row in ROWS:
        assert re.fullmatch("[a-z]+", row["word"]), row
        for form, text in forms_of(row):
            assert form in FORM_NAMES, row
            assert re.fullmatch("[a-z]+", text), row


def test_each_meaning_is_one_line_that_does_not_use_its_word(learner):
    for row in ROWS:
        meaning = learner[row["word"]].meaning
        assert 0 < len(meaning) <= limits.MEANING_LENGTH, row
        assert row["word"] not in words_in(meaning), row
        assert not {text for _, text in forms_of(row)} & set(words_in(row["meaning"])), row


@pytest.mark.parametrize(
    ("text", "relation"),
    [("ran", "past of run"), ("children", "plural of child"), ("bigger", "comparative of big")],
)
def test_an_inflection_shows_its_base(learner, text, relation):
    assert learner[text].relation == relation


@pytest.mark.parametrize("pair", ["color colour", "center centre", "gray grey", "traveled travelled"])
def test_uk_and_us_spellings_are_one_word(learner, pair):
    first, second = (learner[text] for text in pair.split())
    assert (first.base, first.level) == (second.base, second.level)


def test_every_level_has_500_roots_and_each_meets_its_minimum(db, learner):
    # Counted apart from the loader: the words that need more of some letter are out.
    needing = defaultdict(set)
    for text in learner:
        for letter, count in Counter(text).items():
            for fewer in range(count):
                needing[letter, fewer].add(text)
    lexicon, checked = Lexicon(Dictionary.objects.english()), set()
    for level in Level.values:
        known = {text for text, word in learner.items() if word.level <= level and len(text) > 1}
        roots = set(lexicon.all_roots(level))
        assert len(roots) >= 500
        assert roots <= known
        for root in roots - checked:
            spelt = known - {root}
            for letter in "esiarntolcdugpmhbyfvkwzxjq":
                spelt = spelt - needing[letter, root.count(letter)]
            assert len(spelt) >= ROOT_MIN_WORDS, root
            assert ROOT_MIN_LETTERS <= len(root) <= ROOT_MAX_LETTERS
        checked = roots


def test_no_flagged_word_is_a_learner_word_or_in_a_meaning(flags, learner):
    used = {*learner, *(text for word in learner.values() for text in words_in(word.meaning))}
    assert [text for text in used if flags.get(text)] == []


def test_no_flagged_word_can_be_suggested(db):
    flagged = Dictionary.objects.english().words.exclude(flag="")
    assert flagged.exists()
    assert not flagged.exclude(level=None, root_level=None, meaning="").exists()


def test_the_built_dictionary_follows_its_word_files(flags):
    assert {flags[word] for word in listed("blocked")} == {"blocked"}
    assert [word for word in listed("quiet") if flags.get(word) == ""] == []
    assert set(listed("additions")) <= set(flags)
    assert not set(listed("removals")) & set(flags)


def test_innocent_words_are_clean(flags):
    assert [word for word in listed("innocent") if flags.get(word)] == []
    assert {flags[word] for word in ("class", "grape", "black", "fire")} == {""}
