"""Requests that wait together, through the lane and the whole application."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import cache
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from asgiref.local import Local
from django.db import OperationalError, connection, connections, transaction
from django.test import RequestFactory

from classroom.assignments.setting import create_assignment
from classroom.operations.db.sqlite.base import DatabaseWrapper
from classroom.operations.serving import _locals, lane
from classroom.play import moves
from classroom.site import commits, presses
from classroom.site.application import Application
from classroom.site.models import Press
from games import boards
from games.models import Game, Move
from games.play import make_move
from games.tests.playing import new_game

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.usefixtures("committed_db")]

TOKEN = "t" * 32


@pytest.fixture
def events(monkeypatch):
    """In order: each commit on the lane, and each drawing of an answer."""
    seen, commit, changes = [], DatabaseWrapper.commit, boards.changes

    def noted_commit(self):
        commit(self)
        if threading.current_thread().name.startswith("lane"):
            seen.append("commit")

    monkeypatch.setattr(DatabaseWrapper, "commit", noted_commit)
    monkeypatch.setattr(boards, "changes", lambda played: seen.append("answer") or changes(played))
    return seen


@pytest.fixture
def post_by(client_for):
    @cache
    def session_of(player):
        return client_for(player).cookies["sessionid"].value

    def request(player, path, fields):
        session = session_of(player)
        headers = {
            "Cookie": f"sessionid={session}; csrftoken={TOKEN}",
            "X-CSRFToken": TOKEN,
            "HX-Request": "true",
        }
        form = "application/x-www-form-urlencoded"
        return RequestFactory().post(path, urlencode(fields), form, headers=headers).environ

    return request


@pytest.fixture
def move_by(post_by):
    def request(player, game, move_id="a", word="germ"):
        return post_by(player, f"/games/{game.pk}/move/", {"move_id": move_id, "word": word})

    return request


@pytest.fixture
def all_at_once(monkeypatch):
    monkeypatch.setattr(lane, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(commits, "LONGEST_WAIT_SECONDS", 60)
    application, release = lane.Lane(Application(), 1), threading.Event()

    def send(environ):
        head = []
        body = b"".join(application(environ, lambda *given: head.extend(given)))
        cookies = [
            value.partition("=")[0].strip() for name, value in head[1] if name == "Set-Cookie"
        ]
        status, headers = int(head[0][:3]), dict(head[1])
        return SimpleNamespace(status=status, headers=headers, cookies=cookies, text=body.decode())

    def send_all(requests):
        application.pool.submit(release.wait, 60)
        with ThreadPoolExecutor(len(requests)) as senders:
            answers = []
            for environ in requests:
                answers.append(senders.submit(send, environ))
                while len(application._line) < len(answers):
                    time.sleep(0.001)
            release.set()
        return [answer.result() for answer in answers]

    yield send_all
    application.pool.submit(connections.close_all).result()


def game_of(player):
    return new_game(player, "makewords", root="emergency")


def test_they_share_commits_and_none_is_answered_before_its_own(
    student, move_by, all_at_once, events
):
    games = [game_of(student) for _ in range(commits.LARGEST + 2)]
    answers = all_at_once([move_by(student, game) for game in games])
    assert {answer.headers["X-Verdict"] for answer in answers} == {"accepted"}
    assert events == ["commit", *["answer"] * commits.LARGEST, "commit", "answer", "answer"]
    assert [game.moves.count() for game in games] == [1] * len(games)


@pytest.fixture
def as_in_a_worker(monkeypatch):
    for holder, name in [*_locals.HOLDERS, (connections, "_connections")]:
        djangos = getattr(holder, name)
        assert isinstance(djangos, Local)
        monkeypatch.setattr(holder, name, djangos)  # so that it is put back
    connections.close_all()
    _locals.use_plain_holders()
    yield
    connections.close_all()


def test_each_gets_its_own_answer_in_its_own_language(
    as_in_a_worker, student, classmate, move_by, all_at_once
):
    classmate.language = "es"
    classmate.save()
    players = {"germ": classmate, "green": student, "merge": classmate}
    answers = all_at_once([move_by(who, game_of(who), word, word) for word, who in players.items()])
    for word, answer in zip(players, answers, strict=True):
        assert answer.headers["X-Move-Id"] == word
        assert f">{word}</b>" in answer.text
    assert ["Puntos" in answer.text for answer in answers] == [True, False, True]


def test_one_games_moves_keep_their_order_and_count_once(student, move_by, all_at_once):
    game = game_of(student)
    answers = all_at_once([move_by(student, game, word, word) for word in ["germ", "green"] * 2])
    assert [answer.headers["X-Verdict"] for answer in answers] == ["accepted"] * 4
    assert list(game.moves.values_list("number", "move_id")) == [(1, "germ"), (2, "green")]


def test_a_refused_move_spoils_no_other(student, classmate, move_by, all_at_once):
    games = [game_of(student), game_of(classmate), game_of(student)]
    answers = all_at_once([move_by(student, game) for game in games])
    assert [answer.status for answer in answers] == [200, 404, 200]
    assert [game.moves.count() for game in games] == [1, 0, 1]


def test_a_double_press_lets_the_first_go_on(student, post_by, all_at_once, monkeypatch):
    monkeypatch.setattr(presses, "LONGEST_RUN", timedelta(seconds=5))
    game = game_of(student)
    first, second = all_at_once(
        [post_by(student, f"/games/{game.pk}/finish/", {"press": "p"}) for _ in range(2)]
    )
    assert first.headers["X-Move-Id"] == second.headers["X-Move-Id"] == game.moves.get().move_id


def test_if_the_commit_fails_no_move_is_acknowledged(student, move_by, all_at_once, monkeypatch):
    def refuse(_):
        raise OperationalError("database or disk is full")

    requests = [move_by(student, game_of(student)) for _ in range(3)]
    with monkeypatch.context() as patch:
        patch.setattr(DatabaseWrapper, "_commit", refuse)
        answers = all_at_once(requests)
    assert [answer.status for answer in answers] == [503] * 3
    assert not Move.objects.exists()


def test_a_write_that_hides_its_failure_loses_no_move(student, move_by, all_at_once, monkeypatch):
    def spoil(game_id, *args, **kwargs):
        played = make_move(game_id, *args, **kwargs)
        if game_id == games[-1].pk and connection.in_atomic_block:
            transaction.set_rollback(True)
        return played

    games = [game_of(student) for _ in range(3)]
    monkeypatch.setattr(moves, "make_move", spoil)
    answers = all_at_once([move_by(student, game) for game in games])
    assert [answer.headers["X-Verdict"] for answer in answers] == ["accepted"] * 3
    assert [game.moves.count() for game in games] == [1] * 3


def test_a_class_that_starts_together_shares_its_commits(
    school_class, student, classmate, post_by, all_at_once, events
):
    path = f"/a/{create_assignment(school_class, 'makewords', {}).pk}/"
    starts = [(student, path), (classmate, path), (student, "/play/makewords/")]
    answers = all_at_once(
        [post_by(who, where, {"press": f"p{at}"}) for at, (who, where) in enumerate(starts)]
    )
    assert events == ["commit"] * 3  # the claims, the games, and the answers to keep
    games = [Game.objects.get(pk=answer.headers["Location"].split("/")[2]) for answer in answers]
    assert [game.player for game in games] == [student, classmate, student]


@pytest.mark.parametrize("presses_sent", ["pp", "pq"])
def test_two_starts_of_one_try_make_one_game(
    school_class, student, post_by, all_at_once, presses_sent
):
    path = f"/a/{create_assignment(school_class, 'makewords', {}).pk}/"
    answers = all_at_once([post_by(student, path, {"press": press}) for press in presses_sent])
    board = f"/games/{student.games.get().pk}/"
    assert [answer.headers["Location"] for answer in answers] == [board] * 2


def test_a_press_is_not_credited_with_anothers_writes(student, post_by, all_at_once):
    refused = post_by(student, "/play/makewords/", {"press": "p", "root": "7"})
    answers = all_at_once([post_by(student, "/play/makewords/", {"press": "q"}), refused])
    assert [answer.status for answer in answers] == [302, 200]
    assert [presses.SAVED_COOKIE in answer.cookies for answer in answers] == [True, False]
    assert Press.objects.count() == 1


def test_a_move_does_not_wait_for_a_long_line_of_pages(monkeypatch):
    monkeypatch.setattr(commits, "LONGEST_WAIT_SECONDS", -1)
    done = []
    line = [lambda: commits.with_others(lambda: done.append("move")), lambda: done.append("page")]
    commits.Group().serve(lambda: line.pop(0) if line else None)
    assert done == ["move", "page"]
