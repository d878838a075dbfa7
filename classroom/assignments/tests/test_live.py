from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.assignments import housekeeping, rounds
from classroom.assignments.models import Assignment
from classroom.assignments.standing import standing_of
from classroom.assignments.starting import CannotStartError, start_attempt
from games.models import Game
from games.tests.playing import play, win
from games.tests.racing import at_once

SECOND = timedelta(seconds=1)


class Watcher:
    """The teacher's page: it polls with what it last saw."""

    def __init__(self, client, assignment):
        self.client, self.url = client, f"/teach/assignments/{assignment.pk}/live/"
        self.seen = str(client.get(self.url).context["pulse"])

    def poll(self):
        with CaptureQueriesContext(connection) as queries:
            response = self.client.get(self.url + "poll/", {"seen": self.seen})
        self.queries = len(queries)
        if response.status_code == 204:
            return None
        self.seen = str(response.context["pulse"])
        return response.context["tally"]

    def do(self, action):
        return self.client.post(self.url + "control/", {"action": action})


@pytest.fixture
def assignment(db, assign, student):
    return assign(tries=1)


@pytest.fixture
def watcher(assignment, client_for, teacher):
    return Watcher(client_for(teacher), assignment)


def test_a_poll_shows_each_change_once(watcher, assignment, student, make_student, school_class):
    assert watcher.poll() is None
    game = start_attempt(assignment, student)
    assert watcher.poll() == {"not_started": 0, "playing": 1, "stuck": 0, "done": 0}
    win(game)
    assert watcher.poll()["done"] == 1
    make_student(school_class, "Newcomer")
    assert watcher.poll()["not_started"] == 1
    assert watcher.poll() is None


def test_time_alone_makes_her_stuck_but_a_pause_does_not(watcher, assignment, student, monkeypatch):
    start_attempt(assignment, student)
    watcher.poll()
    later = timezone.now() + 121 * SECOND
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert watcher.poll()["stuck"] == 1
    for action in ("pause", "resume"):
        watcher.do(action)
        assert watcher.poll()["stuck"] == 0
    later += 121 * SECOND
    assert watcher.poll()["stuck"] == 1


def test_a_polls_queries_are_fixed(watcher, assignment, make_student, school_class):
    counts = set()
    for number in range(3):
        start_attempt(assignment, make_student(school_class, f"Child {number}"))
        watcher.poll()
        changed = watcher.queries
        watcher.poll()
        counts.add((changed, watcher.queries))
    assert counts == {(8, 5)}


def test_ending_finishes_games_and_can_be_undone(watcher, assignment, student, classmate):
    play(start_attempt(assignment, student), action="hint")
    start_attempt(assignment, classmate)
    watcher.do("end")
    assert watcher.poll() == {"not_started": 1, "playing": 0, "stuck": 0, "done": 1}
    with pytest.raises(CannotStartError):
        start_attempt(assignment, classmate)
    watcher.do("reopen")
    assert start_attempt(assignment, classmate).is_playing


def test_ending_a_pause_waits_while_moves_arrive_but_not_for_ever(assignment, student, classmate):
    quiet, busy = (start_attempt(assignment, each) for each in (student, classmate))
    rounds.pause(assignment)
    rounds.close(assignment)
    lifted = Assignment.objects.get(paused=False).resumed_at
    assert not rounds.settle(assignment, lifted + 4 * SECOND)
    assert Game.objects.playing().count() == 2
    play(busy, lifted + 4 * SECOND, action="hint")
    assert not rounds.settle(assignment, lifted + 6 * SECOND)
    assert list(Game.objects.ended()) == [quiet]
    play(busy, lifted + 14 * SECOND, action="hint")
    assert rounds.settle(assignment, lifted + 15 * SECOND)
    assert not Game.objects.playing().exists()


@pytest.mark.parametrize("finisher", ["poll", "housekeeping"])
def test_an_interrupted_ending_is_finished_and_makes_nobody_late(
    watcher, assignment, student, finisher
):
    then = timezone.now() - 600 * SECOND
    play(start_attempt(assignment, student, now=then), then, action="hint")
    Assignment.objects.update(closed_at=then, resumed_at=then, due_at=then + SECOND)
    (watcher.poll if finisher == "poll" else housekeeping.purge)()
    assert standing_of(Assignment.objects.get(), student).status == "done"


def test_an_unknown_action_is_refused(watcher):
    assert watcher.do("\0").status_code == 400


def test_the_join_screen_counts_and_names_nobody(watcher, assignment, student, classmate):
    start_attempt(assignment, student)
    html = watcher.client.get(watcher.url + "join/").text
    assert assignment.school_class.code in html
    assert "<b>1</b> of 2 is in" in html
    assert "Ada" not in html
    assert watcher.client.get(watcher.url + "join/count/", {"seen": "1/2"}).status_code == 204


def test_no_game_stays_open_when_starts_race_the_end(
    committed_db, assign, school_class, make_student
):
    students = [make_student(school_class, f"Child {number}") for number in range(10)]
    assignment = assign(same_board=True)

    def act(student):
        if student is None:
            return rounds.end_round(assignment)
        try:
            return start_attempt(assignment, student)
        except CannotStartError:
            return None

    started = list(filter(None, at_once(act, [*students, None])))
    assert Game.objects.count() == Game.objects.ended().count() == len(started)
