from django.template import Context, Template
from django.urls import reverse

from classroom.growth.tests.scripts import get_right, make_words, slip_on


def prompt(user):
    template = Template("{% load growth %}{% practise_prompt user %}")
    return template.render(Context({"user": user, "csrf_token": "x"})).strip()


def test_her_page_shows_her_own_words_with_meanings(four, client_for, student, classmate):
    client = client_for(student)
    assert "Finish a game" in client.get(reverse("growth:mine")).text
    slip_on(classmate, four, "kitchen")
    for _ in range(2):
        make_words(student, "green")
    response = client.get(reverse("growth:mine"), {"show": "secure"})
    (word,) = response.context["words"]
    assert word.item.text == "green"
    assert word.item.meaning
    assert word.item.meaning in response.text
    assert "Finish 3 more games to see your chart." in response.text
    assert response.context["overview"].counts == {"met": 1, "shaky": 0, "new": 0, "secure": 1}


def test_the_prompt_shows_only_while_there_is_something_to_practise(four, student):
    assert prompt(student) == ""
    for _ in range(2):
        slip_on(student, four, "hat")
    assert "You have 1 word to practise." in prompt(student)
    for _ in range(2):
        get_right(student, four, "hat")
    assert prompt(student) == ""


def test_practising_opens_a_board_with_her_word(four, client_for, student):
    client, url = client_for(student), reverse("growth:practise")
    assert "no words to practise" in client.post(url, follow=True).text
    slip_on(student, four, "kitchen")
    assert 'data-word="kitchen"' in client.post(url, follow=True).text
    assert student.games.playing().get().activity is None


def test_only_students_have_these_pages(db, client_for, teacher, guest):
    for client in map(client_for, (teacher, guest)):
        assert client.get(reverse("growth:mine")).status_code == 404
        assert client.post(reverse("growth:practise")).status_code == 404
