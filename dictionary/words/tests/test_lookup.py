import pytest
from django.urls import reverse

from dictionary.blocked import builtin_blocked
from dictionary.builtin.english import english_flags
from dictionary.models import WordRule
from dictionary.words.tests.helpers import SPANISH, install

pytestmark = pytest.mark.usefixtures("db")
LOOKUP, CHANGE, RULES = "/teach/words/", "/teach/words/rules/change/", "/teach/words/rules/"


@pytest.fixture
def look(client_for):
    return lambda user, word, **more: client_for(user).get(LOOKUP, {"word": word, **more}).text


@pytest.fixture
def change(client_for):
    def post(user, word, action, **more):
        return client_for(user).post(CHANGE, {"word": word, "action": action, **more}, follow=True)

    return post


def test_a_word_shows_its_level_base_and_meaning(look, teacher):
    page = look(teacher, " RAN ")
    for text in (">Counts<", "built-in dictionary", "Beginner (A1)", "past of run"):
        assert text in page
    assert "bonus word" in look(teacher, "cyme")
    assert "Does not count" in look(teacher, "mrgc")
    assert "Too short to score" in look(teacher, "a")
    quiet = next(word for word, flag in english_flags().items() if flag == "quiet")
    assert "no game suggests it" in look(teacher, quiet)


def test_her_allow_reaches_only_her_and_can_be_undone(look, change, teacher, other_teacher):
    assert "It was allowed by you." in change(teacher, "Yeeted", "allow").text
    assert "Does not count" in look(other_teacher, "yeeted")
    assert "Does not count" in change(teacher, "yeeted", "undo").text
    assert not WordRule.objects.exists()


def test_a_block_takes_the_words_forms_too(look, change, teacher):
    assert "It was blocked by you." in change(teacher, "run", "block").text
    assert "a form of “run”, which was blocked by you" in look(teacher, "ran")
    assert "“ran” was not allowed" in change(teacher, "ran", "allow").text
    assert ">Counts<" in change(teacher, "run", "undo").text


def test_a_builtin_blocked_word_cannot_be_allowed(look, change, admin):
    word = min(builtin_blocked())
    page = look(admin, word)
    assert "cannot be allowed" in page
    assert 'value="allow"' not in page
    assert "was not allowed" in change(admin, word, "allow", school="on").text
    assert not WordRule.objects.exists()


def test_only_the_admin_rules_for_the_school(look, change, admin, teacher):
    assert "For the whole school" not in look(teacher, "cat")
    assert change(teacher, "cat", "block", school="on").status_code == 404
    assert "For the whole school" in change(admin, "cat", "block", school="on").text
    assert "It was blocked by the school." in change(teacher, "cat", "allow").text
    change(teacher, "cat", "remove")
    assert list(WordRule.objects.values_list("owner", "ruling")) == [(None, "block")]


def test_a_meaning_is_kept_as_text_and_undone_apart_from_the_ruling(change, teacher):
    change(teacher, "yeeted", "allow")
    page = change(teacher, "yeeted", "reword", meaning="<b>threw</b> {{ x }}").text
    assert "&lt;b&gt;threw&lt;/b&gt; {{ x }}" in page
    assert "Worded by you" in page
    change(teacher, "yeeted", "restore", meaning="ignored")
    assert list(WordRule.objects.values_list("ruling", "meaning")) == [("allow", "")]


@pytest.mark.parametrize("action", ["reword", "allow"])
def test_a_long_meaning_is_refused_and_stays_in_the_box(change, teacher, action):
    page = change(teacher, "cat", action, meaning="x" * 301).text
    assert "at most 300 characters" in page
    assert "x" * 301 in page
    assert not WordRule.objects.exists()


def test_rules_belong_to_one_dictionary(look, change, teacher):
    spanish = install(SPANISH)
    assert "in the dictionary “Español”" in look(teacher, "AÑO", dictionary=spanish.pk)
    change(teacher, "sol", "block", dictionary=spanish.pk)
    assert ">Blocked<" in look(teacher, "sol", dictionary=spanish.pk)
    assert ">Blocked<" not in look(teacher, "sol")


def test_her_list_holds_her_rules_and_the_schools(
    change, client_for, teacher, other_teacher, admin, django_assert_max_num_queries
):
    change(teacher, "yeeted", "allow")
    change(other_teacher, "dog", "block")
    change(admin, "cat", "block", school="on")
    client = client_for(teacher)
    with django_assert_max_num_queries(5):
        response = client.get(RULES)
    assert [rule.text for rule in response.context["page"]] == ["cat", "yeeted"]
    assert response.text.count('value="remove"') == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"word": ""}, "Type a word"),
        ({"word": "two words"}, "letters only"),
        ({"word": "\u200b"}, "letters only"),
        ({"word": "a\x00"}, "Null characters"),
        ({"word": "x" * 41}, "at most 40 letters"),
        *(({"word": "cat", "dictionary": d}, "no longer here") for d in ("9" * 30, "x", "-1")),
        ({"word": "cat", "dictionary": "\x00"}, "Null characters"),
    ],
)
def test_junk_gets_a_reason(client_for, teacher, fields, message):
    client = client_for(teacher)
    assert message in client.get(LOOKUP, fields).text
    assert message in client.post(CHANGE, {**fields, "action": "allow"}).text
    assert not WordRule.objects.exists()


def test_outsiders_see_nothing(client_for, change, student, guest):
    for user in (student, guest):
        for name in ("words:lookup", "words:rules", "words:dictionaries", "wordrequests:queue"):
            assert client_for(user).get(reverse(name)).status_code == 404
        assert change(user, "mrgc", "allow").status_code == 404
