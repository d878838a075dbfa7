from random import Random

import pytest

from dictionary.blocked import builtin_blocked
from dictionary.lexicon import MOST_LETTERS_BY_SUBSET, Lexicon
from dictionary.models import Dictionary
from dictionary.words.rules import set_meaning, set_ruling
from dictionary.words.tests.helpers import IN_COMPANIA, SPANISH, install, spelt_by


@pytest.fixture
def english(db):
    return Dictionary.objects.english()


def texts(lexemes):
    return [lexeme.text for lexeme in lexemes]


def test_sub_words_agree_with_the_plain_reference(english):
    words = list(english.words.exclude(flag="blocked").values_list("text", flat=True))
    roots = ["emergency", "assassins", "unpredictably", "uncopyrightable"]
    assert [len(set(root)) - MOST_LETTERS_BY_SUBSET for root in roots[2:]] == [0, 2]
    for root in roots:
        assert texts(Lexicon(english).sub_words(root)) == spelt_by(root, words)


def test_built_in_words_are_read_again_after_an_upgrade(english):
    def roots_and_words():
        lexicon = Lexicon(english)
        return list(lexicon.draw_roots(1, Random(0))), texts(lexicon.sub_words("emergency"))

    roots, words = roots_and_words()
    english.words.filter(text__in=[roots[0], "germ"]).delete()
    english.fingerprint = "a later release"
    later_roots, later_words = roots_and_words()
    assert roots[0] not in later_roots
    assert set(words) - set(later_words) == {"germ"}


def test_an_accented_letter_is_a_letter_of_its_own(db):
    lexicon = Lexicon(install(SPANISH))
    assert texts(lexicon.sub_words("compañía")) == sorted(IN_COMPANIA)
    many_letters = "compañíabdefghjk"
    assert texts(lexicon.sub_words(many_letters)) == sorted([*IN_COMPANIA, "compañía"])


def test_a_block_wins_over_any_allow(english, teacher, other_teacher):
    set_ruling(english, None, "mrgc", "allow")
    set_ruling(english, teacher.pk, "mrgc", "block")
    set_ruling(english, teacher.pk, "germ", "allow")
    set_ruling(english, None, "germ", "block")
    set_ruling(english, teacher.pk, "rng", "allow")
    set_ruling(english, other_teacher.pk, "rng", "block")
    words = {"mrgc", "germ", "rng"}
    for teachers, counted in [
        ([], {"mrgc"}),
        ([teacher.pk], {"rng"}),
        ([teacher.pk, other_teacher.pk], set()),
    ]:
        lexicon = Lexicon(english, teachers)
        assert set(lexicon.look_up(words)) == counted
        assert words & set(texts(lexicon.sub_words("emergency"))) == counted


def test_no_rule_lifts_a_builtin_block(english):
    word = min(builtin_blocked())
    set_ruling(english, None, word, "allow")
    assert Lexicon(english).look_up([word]) == {}
    assert word not in texts(Lexicon(english).sub_words(word + "zz"))


def test_a_teachers_meaning_wins_and_reaches_the_words_forms(english, teacher):
    set_meaning(english, teacher.pk, "run", "hers")
    set_meaning(english, None, "run", "the school's")
    assert Lexicon(english).look_up(["ran"])["ran"].explanation == "past of run (the school's)"
    assert Lexicon(english, [teacher.pk]).look_up(["ran"])["ran"].meaning == "hers"


def test_drawn_roots_are_of_the_level_and_never_repeat(english):
    drawn = list(Lexicon(english).draw_roots(1, Random(1)))
    assert len(set(drawn)) == len(drawn) > 10
    assert set(drawn) <= set(Lexicon(english).all_roots(1))
