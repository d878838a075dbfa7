import pytest
from django.urls import reverse

from dictionary.lexicon import Lexicon
from dictionary.lists.fitness import allow_entry, left_out, screened
from dictionary.lists.tests.helpers import entry, text_of, url
from dictionary.material import Group, Item
from dictionary.models import Dictionary, WordRule
from dictionary.words.rules import RuleError

pytestmark = pytest.mark.django_db


def block(text, owner=None):
    english = Dictionary.objects.english()
    WordRule.objects.create(dictionary=english, owner=owner, text=text, ruling="block")


def test_harmless_names_and_phrases_play():
    names = ["blue tit", "Blue Tits", "long-tailed tit", "Homo sapiens", "Moby-Dick", "Offa’s Dyke"]
    assert left_out([*names, "Moby Dick", "pussy willow", "Maine Coon", "sperm whale"]) == {}


def test_an_entry_that_is_left_out_is_named_with_its_cause():
    block("blue")
    assert left_out(["Shit", "blue tit", "Moby Dick shit", "blue", "cat"]) == {
        "Shit": "It is blocked by the built-in list.",
        "blue tit": "The word “blue” in it is blocked by a word rule.",
        "Moby Dick shit": "The word “shit” in it is blocked by the built-in list.",
        "blue": "A word rule of the school or a teacher blocks it.",
    }


def test_english_blocks_leave_other_languages_alone():
    assert left_out(["negro", "dick"], "es") == {}


@pytest.mark.parametrize("text", ["Tit", "Dick Smith", "the dyke that " + "runs on and " * 3])
def test_a_teacher_can_allow_an_entry_for_her_own_classes(teacher, other_teacher, text):
    allow_entry(text, "en", teacher.pk)
    assert not left_out([text], "en", [teacher.pk])
    assert left_out([text], "en", [other_teacher.pk])
    assert not Lexicon(Dictionary.objects.english(), [teacher.pk]).look_up([text.lower()])


def test_her_allowance_replaces_her_own_block_but_not_the_schools(teacher):
    block("pear", teacher)
    block("plum")
    allow_entry("pear", "en", teacher.pk)
    with pytest.raises(RuleError, match="ask the admin"):
        allow_entry("plum", "en", teacher.pk)
    assert list(left_out(["pear", "plum"], "en", [teacher.pk])) == ["plum"]


def test_an_import_loses_unfit_pictures_and_is_told_of_unplayed_entries():
    items = (Item("finger", "🖕🏽"), Item("beans", "🫘"), Item("cat", "🐈"), Item("bitch"))
    (group,), warnings = screened([Group("Any", items)])
    assert [item.picture for item in group.items] == ["", "", "🐈", ""]
    assert [warning.split("“")[1].split("”")[0] for warning in warnings] == [
        "finger",
        "beans",
        "bitch",
    ]


def test_a_list_finds_a_dictionary_in_another_variety_of_its_language():
    brazil = Dictionary.objects.create(name="Brasil", language="pt-BR", ready=True)
    assert Dictionary.objects.for_list("pt") == Dictionary.objects.for_list("pt-pt") == brazil
    plain = Dictionary.objects.create(name="Português", language="pt", ready=True)
    found = [Dictionary.objects.for_list(code) for code in ("pt", "pt-br", "pt-pt", "p")]
    assert found == [plain, brazil, plain, Dictionary.objects.english()]


def test_the_lists_page_names_an_entry_and_allows_it(client_for, teacher, make_list):
    word_list, hers = make_list(teacher, {"People": ["Dick Smith", "Ada"]}), client_for(teacher)
    check, allow = f"/teach/lists/{word_list.pk}/check/", f"/teach/lists/{word_list.pk}/allow/"
    assert "Allow it: Dick Smith" in hers.get(check).text
    for text in ("Dick Smith", "Dick Smith", "shit"):
        hers.post(allow, {"text": text})
    assert "Allow it" not in hers.get(check).text
    assert list(WordRule.objects.values_list("owner", "text")) == [(teacher.pk, "dick smith")]
    hers.post(reverse("words:change_rule"), {"word": "dick smith", "action": "remove"})
    assert "Allow it: Dick Smith" in hers.get(check).text


def test_the_admin_allows_a_public_lists_entry_for_everyone(client_for, admin, make_list):
    word_list = make_list(None, {"Birds": ["tit"]}, visibility="public")
    client_for(admin).post(f"/teach/lists/{word_list.pk}/allow/", {"text": "tit"})
    assert not left_out(["tit"])


def test_a_typed_category_loses_an_unfit_picture(me, word_list):
    typed = {"lines": "Kitchen: knife 🗡️, spoon 🥄"}
    page = me.post(url("add_categories", word_list), typed, follow=True)
    assert [entry(word_list, text).picture for text in ("knife", "spoon")] == ["", "🥄"]
    assert "The picture of “knife” was left out." in text_of(page)
