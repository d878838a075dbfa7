import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dictionary.lists.tests.helpers import (
    entry,
    form_values,
    open_form,
    revision,
    text_of,
    url,
    words_in,
)
from dictionary.material import Item
from dictionary.models import Removal
from dictionary.snapshots import material_of


@pytest.fixture
def fruits(word_list):
    return word_list.categories.get(name="Fruits")


@pytest.fixture
def apple(word_list):
    return entry(word_list, "apple")


def change(client, word_list, row, **values):
    route = "word" if hasattr(row, "text") else "category"
    return client.post(url(route, word_list, row), open_form(client, word_list, row) | values)


def test_typing_a_row_adds_a_category(me, word_list):
    me.post(url("add_categories", word_list), {"lines": "Pets: cat, dog, cat\nfruits: kiwi"})
    me.post(url("add_categories", word_list), {"lines": "Wild animals"})
    words = words_in(word_list)
    assert (words["Pets"], words["Fruits"][-1], words["Wild animals"]) == (
        ["cat", "dog"],
        "kiwi",
        [],
    )
    assert revision(word_list) == 2


def test_a_line_that_cannot_be_read_saves_nothing(me, word_list):
    response = me.post(url("add_categories", word_list), {"lines": "Pets: cat\nred, blue"})
    assert "Line 2" in response.text
    assert "Pets: cat\nred, blue</textarea>" in response.text
    assert revision(word_list) == 0


def test_adding_words(me, word_list, fruits):
    typed = {"words": 'kiwi, APPLE\n"plum, dried", Kiwi'}
    response = me.post(url("add_words", word_list, fruits), typed, follow=True)
    assert words_in(word_list)["Fruits"][4:] == ["pear", "kiwi", "plum, dried"]
    assert "Added 2 words. The list already had 1 word." in response.text


def test_editing_a_word_and_a_category(me, word_list, fruits, apple):
    change(me, word_list, apple, text=" Apples ", picture="🍏", meaning="crisp", translation="תפוח")
    change(me, word_list, fruits, name="Fruit", apart="food, sweet food")
    group = material_of(word_list).groups[0]
    assert (group.name, group.apart) == ("Fruit", ("food", "sweet"))
    assert group.items[0] == Item("Apples", "🍏", "crisp", "תפוח")
    assert (entry(word_list, "Apples").key, revision(word_list)) == ("apples", 2)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"text": "BANANA"}, "already in “Fruits”"),
        ({"text": "\u200b"}, "required"),
        ({"text": "x" * 61}, "the limit is 60"),
        ({"meaning": "x" * 301}, "the limit is 300"),
        ({"picture": "apple"}, "is an emoji"),
        ({"picture": "🖕🏽"}, "not suitable"),
        ({"picture": "🫐"}, "too new"),
    ],
)
def test_a_refused_word_keeps_what_was_typed(me, word_list, apple, values, message):
    response = change(me, word_list, apple, translation="manzana", **values)
    assert message in text_of(response)
    assert 'value="manzana"' in response.text
    assert revision(word_list) == 0


def test_two_categories_cannot_share_a_name(me, word_list, fruits):
    assert "already has a category" in change(me, word_list, fruits, name="clothes").text


def test_a_stale_tab_is_told_and_can_then_go_ahead(me, word_list, apple):
    stale = open_form(me, word_list, apple)
    change(me, word_list, apple, meaning="first tab")
    refused = me.post(url("word", word_list, apple), stale | {"meaning": "second tab"})
    assert "changed in another tab. It is now “apple”, “first tab”" in text_of(refused)
    assert entry(word_list, "apple").meaning == "first tab"
    me.post(url("word", word_list, apple), form_values(refused))
    assert entry(word_list, "apple").meaning == "second tab"


def test_a_stale_tab_cannot_delete_words_it_has_not_seen(me, word_list, fruits):
    stale = open_form(me, word_list, fruits)
    me.post(url("add_words", word_list, fruits), {"words": "kiwi"})
    refused = me.post(url("category", word_list, fruits), stale | {"delete": ""})
    assert "changed in another tab" in refused.text
    assert "kiwi" in words_in(word_list)["Fruits"]


def test_tabs_that_change_different_words_both_succeed(me, word_list, apple):
    opened = open_form(me, word_list, apple)
    change(me, word_list, entry(word_list, "pear"), text="plum")
    me.post(url("word", word_list, apple), opened | {"text": "fig"})
    assert words_in(word_list)["Fruits"] == ["fig", "banana", "cherry", "mango", "plum"]


@pytest.mark.parametrize("what", ["word", "list"])
def test_typing_into_something_deleted_keeps_the_text(me, word_list, apple, what):
    stale = open_form(me, word_list, apple)
    if what == "word":
        change(me, word_list, apple, delete="")
    else:
        me.post(url("delete", word_list))
    refused = me.post(url("word", word_list, apple), stale | {"meaning": "a crisp fruit"})
    assert f"{what} was deleted in another tab" in refused.text
    assert "apple\na crisp fruit</textarea>" in refused.text


def test_undo_puts_everything_back_in_its_place(me, word_list, fruits):
    change(me, word_list, fruits, apart="food")
    change(me, word_list, entry(word_list, "banana"), picture="🍌", translation="plátano")
    before = material_of(word_list)
    change(me, word_list, entry(word_list, "banana"), delete="", text="")
    assert "Undo" in me.get(change(me, word_list, fruits, delete="").url).text
    assert "Fruits" not in words_in(word_list)
    for removal in list(Removal.objects.all()):
        me.post(url("undo", word_list, removal))
    assert (material_of(word_list), revision(word_list)) == (before, 6)
    assert "put back already" in me.post(url("undo", word_list, removal)).text


def test_a_word_goes_back_into_its_renamed_category(me, word_list, fruits, apple):
    change(me, word_list, apple, delete="")
    change(me, word_list, fruits, name="Fruit")
    me.post(url("undo", word_list, Removal.objects.get()))
    assert words_in(word_list)["Fruit"][0] == "apple"


def test_long_lists_are_paged_and_searched(me, make_list, teacher):
    categories = {f"Set {n}": [f"w{n}"] for n in range(45)}
    word_list = make_list(teacher, categories | {"Big": [f"b{n}" for n in range(150)]})

    def shown(**query):
        sheet = me.get(url("detail", word_list), query).context["sheet"]
        return [row.entry.text for row in sheet.rows]

    assert shown(page=2) == [f"w{n}" for n in range(20, 40)]
    assert shown(q="SET 44") == ["w44"]
    assert shown(q="b149")[0] == "b149"
    assert shown(only=word_list.categories.last().pk, page=2) == [f"b{n}" for n in range(100, 150)]
    assert "page=3" in me.post(url("add_categories", word_list), {"lines": "Pets: cat"}).url


def test_queries_do_not_grow_with_the_list(me, make_list, teacher):
    def queries(size):
        word_list = make_list(teacher, {f"Set {n}": [f"w{n}", "apple"] for n in range(size)})
        with CaptureQueriesContext(connection) as captured:
            me.get(url("detail", word_list))
            me.get(url("index"))
        return len(captured)

    queries(1)  # fills the caches
    assert queries(2) == queries(60)


def test_markup_stays_text(me, make_list, teacher):
    markup = "<script>{{ x }}"
    word_list = make_list(teacher, {markup: [Item(markup, "<i>", markup, markup)]}, name=markup)
    for page in (url("detail", word_list), url("index"), url("library", make_list(teacher))):
        html = me.get(page, {"q": "<script>"}).text
        assert "&lt;script&gt;{{ x }}" in html
        assert "<script>" not in html
