from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from dictionary.builtin.english import english_flags
from dictionary.lexicon import letter_subsets
from dictionary.models import Dictionary, Upload
from dictionary.reading import read_dictionary
from dictionary.words import importing
from dictionary.words.roots import SubWordCounter, pick_roots
from dictionary.words.tests.helpers import IN_COMPANIA, SPANISH, install, spelt_by
from dictionary.words.uploads import stage


@pytest.fixture
def started(db, monkeypatch):
    """A dictionary whose import will take four batches."""
    monkeypatch.setattr(importing, "BATCH", 5)
    upload = stage(read_dictionary("\n".join(SPANISH)), "Español", "es", None)
    importing.begin_import(upload)
    return upload.dictionary


def is_ready(dictionary):
    return Dictionary.objects.playable().filter(pk=dictionary.pk).exists()


def power_cut(done):
    raise KeyboardInterrupt


def test_it_is_ready_only_after_the_last_batch(started):
    seen = []
    importing.import_words(started, lambda done: seen.append((done, is_ready(started))))
    assert seen == [(5, False), (10, False), (15, False), (18, True)]


def test_an_interrupted_import_goes_on_where_it_stopped(started):
    with pytest.raises(KeyboardInterrupt):
        importing.import_words(started, power_cut)
    assert (Upload.objects.get().done, started.words.count()) == (5, 5)
    importing.import_words(started)
    assert sorted(started.words.values_list("text", flat=True)) == sorted(SPANISH)


def test_a_run_that_another_has_overtaken_stops(started):
    importing.import_words(started, lambda done: importing.import_words(started))
    assert is_ready(started)
    assert started.words.count() == len(SPANISH)


def test_cancelling_stops_the_import(started):
    importing.import_words(started, lambda done: importing.withdraw(started))
    assert (is_ready(started), started.words.count()) == (False, 5)


def test_cleaning_up_takes_only_what_was_abandoned(started):
    kept, half_deleted = install(SPANISH, "Kept"), install(SPANISH, "Half deleted")
    importing.withdraw(half_deleted)
    with pytest.raises(KeyboardInterrupt):
        importing.import_words(started, power_cut)
    importing.clean_up()
    assert set(Dictionary.objects.filter(builtin=False)) == {started, kept}
    Upload.objects.update(updated_at=timezone.now() - timedelta(hours=25))
    importing.clean_up()
    assert set(Dictionary.objects.all()) == {Dictionary.objects.english(), kept}
    assert kept.words.count() == len(SPANISH)


@pytest.mark.parametrize(("language", "flagged"), [("en-GB", True), ("es", False)])
def test_only_an_english_upload_takes_the_builtin_flags(db, language, flagged):
    examples = {flag: word for word, flag in english_flags().items()}
    dictionary = install(examples.values(), language=language)
    flags = dict(dictionary.words.values_list("text", "flag"))
    assert flags == {word: flag if flagged else "" for flag, word in examples.items()}
    assert dictionary.word_count == (2 if flagged else 3)


def test_a_root_needs_twelve_other_words():
    assert pick_roots(["compañía", *IN_COMPANIA[:12]]) == ["compañía"]
    assert pick_roots(["compañía", "a", *IN_COMPANIA[:11]]) == []


def test_a_long_root_is_drawn_only_if_there_is_no_other():
    long, too_long = "compañíaxxxxx", "compañía" + "x" * 13
    assert pick_roots([long, too_long, *IN_COMPANIA]) == [long]
    assert pick_roots([long, "compañía", *IN_COMPANIA]) == ["compañía"]


@given(st.sets(st.text("aáñbї", min_size=1, max_size=5)), st.text("aáñbz", max_size=9))
def test_counting_agrees_with_the_plain_reference(words, root):
    assert SubWordCounter(words).count(root) == len(spelt_by(root, words))


@pytest.mark.only_on("postgresql")
def test_postgresql_finds_sub_words_by_their_index_straight_after_a_load(db):
    def plan_for(dictionary):
        return dictionary.words.filter(letters__in=letter_subsets("emergency")).explain()

    assert "word_by_letters" in plan_for(Dictionary.objects.english())
    assert "word_by_letters" in plan_for(install(list(english_flags())[::20]))
