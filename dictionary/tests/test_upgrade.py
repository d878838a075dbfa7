from django.utils import timezone

from dictionary.builtin import is_current, load_builtin
from dictionary.lexicon import Lexicon
from dictionary.models import Dictionary, WordList
from dictionary.words.rules import set_meaning, set_ruling
from dictionary.words.tests.helpers import SPANISH, install


def test_loading_the_same_data_again_writes_nothing(db, django_assert_num_queries):
    assert is_current()
    with django_assert_num_queries(3):  # the check, inside a savepoint
        load_builtin()


def test_an_upgrade_renews_the_builtin_data_and_spares_the_schools(db, teacher):
    english, spanish = Dictionary.objects.english(), install(SPANISH)
    set_ruling(english, teacher.pk, "yeeted", "allow")
    set_ruling(english, None, "run", "block")
    set_meaning(english, teacher.pk, "cat", "our class pet")
    edited, deleted, untouched = WordList.objects.exclude(starter="").order_by("id")[3:6]
    for word_list in (edited, untouched):
        word_list.categories.all().delete()
    WordList.objects.filter(pk=edited.pk).update(name="Ours", revision=1)
    WordList.objects.filter(pk=deleted.pk).update(deleted_at=timezone.now())
    english.words.filter(text="dog").delete()
    Dictionary.objects.filter(builtin=True).update(fingerprint="an older release")
    lists = WordList.objects.count()

    load_builtin()

    found = Lexicon(english, [teacher.pk]).look_up(["yeeted", "run", "ran", "cat", "dog"])
    assert set(found) == {"yeeted", "cat", "dog"}
    assert found["cat"].meaning == "our class pet"
    assert spanish.words.count() == len(SPANISH)
    assert WordList.objects.count() == lists
    assert (WordList.objects.get(pk=edited.pk).name, edited.categories.count()) == ("Ours", 0)
    assert not WordList.objects.live().filter(pk=deleted.pk).exists()
    assert untouched.categories.exists()
    assert is_current()
