import re

import pytest
from django.urls import reverse

from classroom.lesson.paper.forms import FORMS
from classroom.lesson.tests.helpers import paper_url, starter_mix
from classroom.lesson.variety import answers_of
from dictionary.material import Item
from dictionary.models import Dictionary


def papers(response):
    return response.text.partition('class="papers"')[2].partition("</main>")[0]


def test_the_chooser_leads_to_every_printout(client, word_list):
    page = client.get(reverse("lesson:paper", args=[word_list.pk])).text
    assert all(paper_url(word_list, sheet).rstrip("?") in page for sheet in FORMS)


@pytest.mark.parametrize("sheet", ["connections", "makewords", "memory"])
def test_the_address_gives_the_same_sheets_again(client, sheet):
    mix = starter_mix()
    address = client.get(paper_url(mix, sheet, "copies=2&different=on")).url
    assert "seed=" in address
    assert papers(client.get(address)) == papers(client.get(address)) != ""
    seeds = (client.get(paper_url(mix, sheet, f"seed={seed}")) for seed in range(3))
    assert len({re.sub(r"Set \d+", "", papers(response)) for response in seeds}) == 3


def test_each_student_has_her_own_board_whoever_joins(
    client, school_class, student, classmate, make_student
):
    url = paper_url(
        starter_mix(), "connections", f"seed=1&different=on&school_class={school_class.pk}"
    )
    before = {sheet.student: sheet.puzzle for sheet in client.get(url).context["sheets"]}
    assert answers_of(before[student]) != answers_of(before[classmate])
    make_student(school_class, "Aaron First")
    response = client.get(url)
    after = {sheet.student: sheet.puzzle for sheet in response.context["sheets"]}
    assert before.items() <= after.items()
    assert "Board 2: <bdi>Ada Okafor" in response.text


def test_boards_from_a_large_list_are_fair(client, teacher, make_list):
    shared = [f"shared {number}" for number in range(200)]
    large = make_list(
        teacher, {name: [*shared, *(name * n for n in range(1, 9))] for name in "abcde"}
    )
    url = paper_url(large, "connections", "seed=1&different=on&copies=10")
    sheets = client.get(url).context["sheets"]
    assert len({answers_of(sheet.puzzle) for sheet in sheets}) == 10
    for name, words in (group for sheet in sheets for group in sheet.answers):
        assert [set(word) for word in words] == [{name}] * 4


def test_the_makewords_key_suggests_no_quiet_word(client, word_list):
    context = client.get(paper_url(word_list, "makewords", "seed=1&root=breakfasts")).context
    groups = context["level_words"] + context["other_words"]
    printed = {word: points for _, points, words in groups for word in words}
    assert printed["break"] == 8
    flagged = Dictionary.objects.english().words.exclude(flag="")
    assert "breast" in set(flagged.values_list("text", flat=True)) - printed.keys()
    assert not flagged.filter(text__in=printed).exists()


def test_a_huge_word_list_comes_in_parts(client, teacher, make_list):
    huge = make_list(teacher, {"All": [f"word{number}x" for number in range(700)]})
    parts = (client.get(paper_url(huge, "words", f"page={part}")).text for part in (1, 2, 3))
    printed = [re.findall(r"word(\d+)x", part) for part in parts]
    assert [len(part) for part in printed] == [300, 300, 100]
    assert len({word for part in printed for word in part}) == 700


@pytest.mark.parametrize(("blank", "hidden"), [("words", "kitten"), ("meanings", "a young cat")])
def test_blanks_are_only_in_the_key(client, teacher, make_list, blank, hidden):
    pets = make_list(teacher, {"Pets": [Item("kitten", "🐱", "a young cat")]})
    sheet, _, key = client.get(paper_url(pets, "words", f"blank={blank}")).text.partition(
        "Answer key"
    )
    assert hidden in key
    assert hidden not in sheet


@pytest.mark.parametrize(
    ("sheet", "query", "reason"),
    [
        ("connections", "copies=101", "Choose 1 to 100 copies"),
        ("connections", "school_class=%00", "Choose one of your classes"),
        ("connections", "seed=" + "9" * 5000, "seed in that address"),
        ("makewords", "seed=1&root=short", "8 to 20 letters"),
        ("memory", "seed=1&pairs=50", "This board needs 50"),
        ("words", "blank=words", "as a clue"),
        ("words", "blank=meanings&page=%00", "no meanings"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause_on_the_chooser(client, word_list, sheet, query, reason):
    response = client.get(paper_url(word_list, sheet, query))
    assert reason in response.text
    assert response.context["forms"][sheet].is_bound


def test_others_lists_and_classes_are_out_of_reach(
    db, client_for, other_teacher, student, school_class, word_list
):
    for outsider in map(client_for, (other_teacher, student)):
        assert outsider.get(reverse("lesson:paper", args=[word_list.pk])).status_code == 404
        assert outsider.get(paper_url(word_list, "words")).status_code == 404
    url = paper_url(starter_mix(), "connections", f"seed=1&school_class={school_class.pk}")
    page = client_for(other_teacher).get(url).text
    assert "Choose one of your classes" in page
    assert student.name not in page
