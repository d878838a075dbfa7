from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.urls import reverse
from django.utils import timezone

from dictionary.builtin.starters import load_starters
from dictionary.housekeeping import purge
from dictionary.lists.tests.helpers import entry, form_values, revision, url, words_in
from dictionary.models import Category, Removal, WordList
from dictionary.snapshots import material_of

LONG_AGO = timezone.now() - timedelta(days=31)
FIELDS = "q page only edit undo at list text seen name lines words kept kept_name layout target"


def reading_urls(word_list):
    check = reverse("games:check", args=[word_list.pk])
    return [url("detail", word_list), url("export", word_list), check]


def writing_urls(word_list):
    category, apple = word_list.categories.first(), entry(word_list, "apple")
    removal = word_list.removals.create(category_name="Old", items=[], position=9)
    return [
        *(url(name, word_list) for name in ("settings", "add_categories", "accept_all")),
        *(url(name, word_list, category) for name in ("copy_category", "add_words", "category")),
        *(url(name, word_list, apple) for name in ("word", "accept")),
        url("undo", word_list, removal),
        *(url(name, word_list) for name in ("delete", "restore")),
    ]


def set_up(client, word_list, **values):
    page = url("settings", word_list)
    return client.post(page, form_values(client.get(page)) | values)


@pytest.mark.parametrize(
    ("visibility", "status"), [("private", 404), ("school", 200), ("public", 200)]
)
def test_a_colleague_may_use_but_never_change(me, make_list, other_teacher, visibility, status):
    theirs = make_list(other_teacher, visibility=visibility)
    assert {me.get(page).status_code for page in reading_urls(theirs)} == {status}
    assert {me.post(page).status_code for page in writing_urls(theirs)} == {404}
    assert ("Week 12" in me.get(url("index")).text) == (status == 200)
    assert me.post(url("duplicate", theirs), follow=True).status_code == status
    assert revision(theirs) == 0


def test_students_and_guests_reach_nothing(db, client_for, make_list, teacher, student, guest):
    public = make_list(teacher, visibility="public")
    pages = [url("index"), url("new"), url("pictures"), url("library", public)]
    for client in map(client_for, (student, guest)):
        assert {client.get(page).status_code for page in pages + reading_urls(public)} == {404}
        assert {client.post(page).status_code for page in writing_urls(public)} == {404}


def test_her_own_list_is_no_way_into_anothers(me, word_list, make_list, other_teacher):
    theirs = make_list(other_teacher, {"Secret": ["hidden"]})
    category = theirs.categories.get()
    responses = [
        me.post(url("word", word_list, entry(theirs, "hidden")), {"text": "x"}),
        me.post(url("add_words", word_list, category), {"words": "x"}),
        me.post(url("category", word_list, category), {"delete": ""}),
        me.post(url("copy_category", word_list, category)),
        me.get(url("detail", word_list), {"only": category.pk}),
    ]
    assert not any("Secret" in response.text for response in responses)
    assert (words_in(theirs), revision(word_list)) == ({"Secret": ["hidden"]}, 0)


@pytest.mark.parametrize("junk", ["\0", "9" * 30, "-1", "²", ""])
def test_junk_is_never_an_error(me, word_list, junk):
    values = dict.fromkeys(FIELDS.split(), junk)
    for page in [url("index"), url("new"), url("pictures"), url("library", word_list)]:
        assert me.get(page, values).status_code == 200
    for page in [url("new"), *writing_urls(word_list)]:
        assert me.post(f"{page}?{urlencode(values)}", values, follow=True).status_code == 200


def test_the_index_finds_lists_by_name_category_and_word(me, word_list, make_list, teacher):
    summer = make_list(teacher, {"Plage": ["sable"]}, name="ÉTÉ")
    for query, found in (("été", summer), ("in TOWN", word_list), ("PIÑATA", word_list)):
        assert [s.word_list for s in me.get(url("index"), {"q": query}).context["mine"]] == [found]
    (summary,) = me.get(url("index"), {"q": "week"}).context["mine"]
    assert (summary.categories, summary.words) == (4, 20)


def test_a_duplicate_is_her_own_and_private(me, teacher):
    starter = WordList.objects.get(starter="food-and-drink")
    me.post(url("duplicate", starter))
    copy = teacher.word_lists.get()
    assert (copy.name, copy.visibility, copy.level) == ("Food and drink (copy)", "private", 1)
    assert material_of(copy).groups == material_of(starter).groups


def test_copying_a_category_from_the_library(me, word_list):
    fruit = Category.objects.get(word_list__starter="food-and-drink", name="Fruit")
    assert fruit in me.get(url("library", word_list), {"q": "banana"}).context["page"]
    me.post(url("copy_category", word_list, fruit))
    assert material_of(word_list).groups[-1] == material_of(fruit.word_list).groups[0]


def test_settings(me, word_list):
    set_up(
        me, word_list, name="Semana", language="es", level=2, visibility="school", in_free_play=""
    )
    saved = WordList.objects.values_list("name", "language", "level", "visibility", "in_free_play")
    assert saved.get(pk=word_list.pk, revision=1) == ("Semana", "es", 2, "school", False)


def test_stale_settings_are_refused(me, word_list):
    stale = form_values(me.get(url("settings", word_list)))
    set_up(me, word_list, visibility="school")
    refused = me.post(url("settings", word_list), stale | {"name": "Typed"})
    assert "changed in another tab" in refused.text
    assert (form_values(refused)["name"], revision(word_list)) == ("Typed", 1)


def test_only_the_admin_makes_a_list_public(me, word_list, client_for, admin, make_list):
    assert "Only the admin" in set_up(me, word_list, visibility="public").text
    hers = make_list(admin)
    set_up(client_for(admin), hers, visibility="public")
    assert list(WordList.objects.public().filter(starter="")) == [hers]


def test_a_starter_taken_out_of_the_library_stays_within_reach(db, client_for, admin):
    starter = WordList.objects.get(starter="food-and-drink")
    set_up(client_for(admin), starter, visibility="private")
    assert admin.word_lists.get() == starter


def test_undoing_a_deleted_list(me, word_list):
    assert "Undo" in me.post(url("delete", word_list), follow=True).text
    index = me.get(url("index")).context
    assert (index["mine"], list(index["deleted"])) == ([], [word_list])
    purge()
    me.post(url("restore", word_list))
    assert len(words_in(WordList.objects.live().get(pk=word_list.pk))) == 4


def test_purging_after_thirty_days(me, word_list, make_list, teacher):
    old = make_list(teacher, deleted_at=LONG_AGO)
    WordList.objects.filter(starter="food-and-drink").update(deleted_at=LONG_AGO)
    word_list.removals.create(category_name="Old", items=[], position=0, deleted_at=LONG_AGO)
    recent = word_list.removals.create(category_name="New", items=[], position=0)
    assert me.post(url("restore", old)).status_code == 404
    purge()
    load_starters()
    assert (list(teacher.word_lists.all()), list(Removal.objects.all())) == ([word_list], [recent])
    starter = WordList.objects.get(starter="food-and-drink")
    assert (starter.deleted_at, starter.categories.count()) == (LONG_AGO, 0)
