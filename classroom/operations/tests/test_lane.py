import threading
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from classroom.operations.serving import lane


class Echo:
    """Answers with the body, and notes the threads that ran it."""

    def __init__(self):
        self.threads, self.release = [], threading.Event()

    def __call__(self, environ, start_response):
        self.threads.append(threading.current_thread().name)
        return BytesIO(environ["wsgi.input"].read())


def send(application, path, body, length=None, **headers):
    length = str(len(body)) if length is None else length
    environ = {"PATH_INFO": path, "CONTENT_LENGTH": length, "wsgi.input": BytesIO(body)}
    return b"".join(application(environ | headers, None))


def test_students_requests_share_the_lane_and_each_gets_its_own_answer():
    echo = Echo()
    application, bodies = lane.Lane(echo, 1), [b"%d" % number for number in range(40)]
    with ThreadPoolExecutor(8) as senders:
        assert list(senders.map(lambda b: send(application, "/games/x/", b), bodies)) == bodies
    assert set(echo.threads) == {"lane_0"}


@pytest.mark.parametrize(
    ("path", "length"),
    [("/teach/", "1"), ("/games/", "x"), ("/games/", "-1"), ("/games/", "9" * 9)],
)
def test_other_requests_pass_by(path, length):
    echo = Echo()
    assert send(lane.Lane(echo, 1), path, b"a", length) == b"a"
    assert echo.threads == [threading.current_thread().name]


def test_a_slow_request_does_not_hold_up_the_next_for_ever(monkeypatch):
    monkeypatch.setattr(lane, "PATIENCE_SECONDS", 0.05)
    echo = Echo()
    application = lane.Lane(echo, 1)
    application.pool.submit(echo.release.wait, 20)
    assert send(application, "/play/", b"quick") == b"quick"
    echo.release.set()
    application.pool.shutdown()
    assert echo.threads == [threading.current_thread().name]


def test_a_page_passes_waiting_moves(monkeypatch):
    monkeypatch.setattr(lane, "PATIENCE_SECONDS", 60)
    order, release = [], threading.Event()

    def note(environ, start_response):
        order.append(environ["wsgi.input"].read())
        return BytesIO()

    application = lane.Lane(note, 1)
    application.pool.submit(release.wait, 20)
    with ThreadPoolExecutor(3) as senders:
        for number, body in enumerate([b"move 1", b"move 2", b"page"], 1):
            headers = {} if body == b"page" else {"HTTP_HX_REQUEST": "true"}
            senders.submit(send, application, "/games/x/", body, **headers)
            while len(application._line) < number:
                time.sleep(0.001)
        release.set()
    assert order == [b"page", b"move 1", b"move 2"]


@pytest.mark.parametrize("path", ["/teach/", "/games/x/"])
def test_only_a_few_threads_outside_the_lane_keep_a_connection(monkeypatch, path):
    monkeypatch.setattr(lane, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(lane, "connection", threading.local())
    echo = Echo()
    application = lane.Lane(echo, 1)
    application.pool.submit(echo.release.wait, 20)  # the lane stands still

    def keeps_hers():
        send(application, path, b"")
        return not hasattr(lane.connection, "close_at")

    threads = [ThreadPoolExecutor(1) for _ in range(6)]
    kept = [thread.submit(keeps_hers).result() for thread in threads * 2]
    echo.release.set()
    assert kept == [True, True, True, True, False, False] * 2


def test_a_fault_reaches_the_request_that_met_it():
    with pytest.raises(ZeroDivisionError):
        send(lane.Lane(lambda *_: 1 / 0, 1), "/games/x/", b"")


def test_the_lane_takes_the_addresses_that_students_use():
    assert set(lane.STUDENT_PATHS) >= {"/games/", "/play/", "/a/", "/home/", "/c/", "/join/"}
