from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.assignments.leaderboard import leaderboard
from classroom.assignments.starting import start_attempt
from games.models import Game
from games.tests.playing import play, win

DAY = timedelta(days=1)


def test_only_a_post_uses_a_try(db, assign, client_for, student):
    client, link = client_for(student), f"/a/{assign(tries=1).pk}/"
    assert "You have 1 try left." in client.get(link).text
    assert not Game.objects.exists()
    board = client.post(link).url
    assert board == client.post(link).url == client.get(link).url
    win(Game.objects.get())
    assert "You have used all your tries." in client.post(link).text
    assert "Play again" not in client.get(board).text


def test_where_the_link_leads_others(
    db, assign, client_for, teacher, other_teacher, student, classmate, guest
):
    assignment = assign(chosen=[student])
    link = f"/a/{assignment.pk}/"
    for visitor in (None, guest):
        assert client_for(visitor).get(link).url == f"/signin/?next={link}"
    assert client_for(teacher).get(link).url == f"/teach/assignments/{assignment.pk}/"
    for outsider in (other_teacher, classmate):
        assert client_for(outsider).post(link).status_code == 404


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"opens_at": timezone.now() + DAY}, "This game is not open yet."),
        ({"closed_at": timezone.now()}, "Your teacher has ended this game."),
        ({"paused": True}, "Your teacher has paused the game."),
    ],
)
def test_each_obstacle_has_its_sentence(db, assign, client_for, student, fields, sentence):
    client, link = client_for(student), f"/a/{assign(**fields).pk}/"
    assert sentence in client.get(link).text
    assert sentence in client.post(link).text
    assert not Game.objects.exists()


def test_a_review_is_dealt(db, assign, student):
    assert start_attempt(assign(is_review=True), student).goal == 4


def test_home_sorts_her_work(db, assign, client_for, student, classmate):
    now = timezone.now()
    assign(title="undated")
    assign(title="soon", due_at=now + DAY)
    assign(title="overdue", due_at=now - DAY)
    assign(title="unopened", opens_at=now + DAY)
    assign(title="ended", closed_at=now)
    assign(title="his", chosen=[classmate])
    start_attempt(assign(title="begun"), student)
    win(start_attempt(assign(title="<i>finished"), student))
    response = client_for(student).get("/home/")
    titles = [
        [task.assignment.title for task in response.context[part]]
        for part in ("to_do", "in_progress", "page")
    ]
    assert titles == [["overdue", "soon", "undated"], ["begun"], ["<i>finished"]]
    assert "&lt;i&gt;finished" in response.text


def test_homes_queries_do_not_grow(db, assign, client_for, student):
    client, counts = client_for(student), []
    for _ in range(3):
        assign(chosen=[student], due_at=timezone.now())
        start_attempt(assign(), student)
        win(start_attempt(assign("memory"), student))
        with CaptureQueriesContext(connection) as queries:
            client.get("/home/")
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_the_leaderboard_ranks_first_tries_by_result_then_time(
    db, assign, school_class, make_student, client_for
):
    assignment, now = assign(same_board=True, leaderboard=True), timezone.now()
    slow, quick, second, busy = (
        make_student(school_class, f"{name} Surname") for name in ("Sam", "Quinn", "Tia", "Bo")
    )
    for student, seconds in ((slow, 90), (quick, 30)):
        win(start_attempt(assignment, student, now=now), now + timedelta(seconds=seconds))
    play(start_attempt(assignment, second, now=now), now, action="give_up")
    win(start_attempt(assignment, second, now=now), now)
    start_attempt(assignment, busy)
    assert [place.name for place in leaderboard(assignment, slow)] == ["Quinn", "Sam", "Tia"]
    html = client_for(slow).get(f"/a/{assignment.pk}/").text
    assert "Quinn" in html
    assert "Surname" not in html


def test_no_classmate_shows_without_a_leaderboard(db, assign, student, classmate, client_for):
    assignment = assign(same_board=True)
    win(start_attempt(assignment, classmate))
    assert "José" not in client_for(student).get(f"/a/{assignment.pk}/").text
