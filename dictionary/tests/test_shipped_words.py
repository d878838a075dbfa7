import re
from collections import Counter
from itertools import islice

import pytest
from django.db.models import Max
from django.db.models.functions import Length

from dictionary import limits
from dictionary.builtin.english import NOT_ROOTS, english_flags, learner_words
from dictionary.builtin.files import read_tsv
from dictionary.levels import Level
from dictionary.lexicon import Lexicon
from dictionary.material import (
    FORM_NAMES,
    ROOT_MAX_LETTERS,
    ROOT_MIN_LETTERS,
    ROOT_MIN_WORDS,
    can_spell,
)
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


@pytest.mark.parametrize(
    "pair", ["color colour", "center centre", "gray grey", "traveled travelled"]
)
def test_uk_and_us_spellings_are_one_word(learner, pair):
    first, second = (learner[text] for text in pair.split())
    assert (first.base, first.level) == (second.base, second.level)


def test_every_level_has_500_roots_and_each_meets_its_minimum(db, learner):
    lexicon, checked = Lexicon(Dictionary.objects.english()), set()
    for level in Level.values:
        known = [text for text, word in learner.items() if word.level <= level and len(text) > 1]
        known.sort(key=len)
        roots = set(lexicon.all_roots(level))
        assert len(roots) >= 500
        assert roots <= set(known)
        for root in roots - checked:
            letters, counts = set(root), Counter(root)
            spelt = (w for w in filter(letters.issuperset, known) if can_spell(counts, w))
            found = list(islice((word for word in spelt if word != root), ROOT_MIN_WORDS))
            assert len(found) == ROOT_MIN_WORDS, root
            assert ROOT_MIN_LETTERS <= len(root) <= ROOT_MAX_LETTERS
        checked = roots


def test_words_unfit_for_a_class_to_stare_at_count_but_are_never_drawn(db, learner):
    unfit = set(NOT_ROOTS.read_text(encoding="utf-8").split())
    assert unfit <= set(learner)
    roots = Lexicon(Dictionary.objects.english()).all_roots(Level.INTERMEDIATE)
    assert [root for root in roots if {root, learner[root].base} & unfit] == []


def test_a_headword_that_is_also_an_easier_words_form_takes_its_level(learner):
    assert (learner["thought"].level, learner["cycling"].level) == (1, 1)
    assert learner["thought"].meaning == "an idea in your mind; also the past of think"
    assert learner["cycling"].meaning == "the sport of riding a bike"


def test_no_flagged_word_is_a_learner_word_or_in_a_meaning(flags, learner):
    used = {*learner, *(text for word in learner.values() for text in words_in(word.meaning))}
    assert [text for text in used if flags.get(text)] == []


def test_no_flagged_word_can_be_suggested(db):
    flagged = Dictionary.objects.english().words.exclude(flag="")
    assert flagged.exists()
    assert not flagged.exclude(level=None, root_level=None, meaning="").exists()


def test_no_stored_word_is_longer_than_a_player_can_type(db):
    longest = Dictionary.objects.english().words.aggregate(letters=Max(Length("text")))
    assert longest["letters"] <= limits.WORD_LENGTH


def test_the_built_dictionary_follows_its_word_files(flags):
    assert {flags[word] for word in listed("blocked")} == {"blocked"}
    assert [word for word in listed("quiet") if flags.get(word) == ""] == []
    assert set(listed("additions")) <= set(flags)
    assert {flags.get(word, "blocked") for word in listed("removals")} == {"blocked"}


def test_innocent_words_are_clean(flags):
    assert [word for word in listed("innocent") if flags.get(word)] == []
    assert {flags[word] for word in ("class", "grape", "black", "fire")} == {""}
