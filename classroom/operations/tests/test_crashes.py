"""No acknowledged move is lost or doubled, whatever stops the server or its database."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from classroom.operations.tests.players import (
    WORDS,
    assert_holds_just_what_was_told,
    one_of_each_kind,
    playing,
    stored_games,
    wait_for_moves,
)
from classroom.tests.servers import wait_until

KILLS = 20
IN_A_NEW_GROUP = "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])"


@pytest.fixture
def server(installation):
    """It leads a process group, by which its workers can be found."""
    installation.program = (sys.executable, "-c", IN_A_NEW_GROUP, *installation.program)
    return installation.serve()


def kill_every_process(server):
    os.killpg(server.process.pid, signal.SIGKILL)
    server.process.wait()


def limit_file_size(server, size):
    """No write may reach past this place in a file. None lifts the limit."""
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in (int(path.name) for path in Path("/proc").glob("[0-9]*")):
        with suppress(ProcessLookupError):
            if os.getpgid(pid) == server.process.pid:
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size or most, most))


def assert_asks_for_a_retry(reply):
    assert reply.status == 503
    assert int(reply.headers["Retry-After"]) > 0
    assert "X-Move-Id" not in reply.headers
    assert "Your saved work is safe" in reply.text


def test_twenty_kills_in_mid_play(installation, server):
    players, rng = one_of_each_kind(server, times=2), Random(1)
    with playing(players):
        for _ in range(KILLS):
            time.sleep(rng.uniform(0, 0.05))
            kill_every_process(server)
            server.start()
            wait_for_moves(players)
    assert_holds_just_what_was_told(installation, players)
    for player in players:
        assert len(player.refusals) >= KILLS
        assert not any(player.refusals)  # whenever the server answered, it took the move


def test_a_browser_carries_on_across_a_kill(installation, server, browser):
    visitor = server.visitor()
    board = visitor.start_game("makewords", root="emergency")
    with browser.new_context() as context:
        cookies = visitor.cookies.items()
        context.add_cookies([{"name": n, "value": c.value, "url": server.url} for n, c in cookies])
        page = context.new_page()
        page.goto(server.url + board)
        page.keyboard.type("\n".join(WORDS[:5]) + "\n")
        expect(page.locator("#sheet b", has_text=WORDS[0])).to_be_visible()
        kill_every_process(server)
        page.keyboard.type("\n".join(WORDS[5:]) + "\n")
        expect(page.locator("#outbox")).to_contain_text("safe and waiting")
        server.start()
        expect(page.locator("#sheet b")).to_have_text(WORDS[::-1])
        expect(page.locator("#outbox")).to_be_hidden()
        score = sum(2 ** (len(word) - 2) for word in WORDS)
        expect(page.locator("[data-score]")).to_have_attribute("data-score", str(score))
    verdicts = [verdict for _, verdict in stored_games(installation)[board]]
    assert verdicts == ["accepted"] * len(WORDS)


def test_postgresql_stops_and_crashes_in_mid_play(make_installation, make_database, postgres):
    installation = make_installation(make_database())
    players = one_of_each_kind(installation.serve(), times=2)

    def wait_for_refusals():
        before = {player: len(player.refusals) for player in players}
        wait_until(lambda: all(len(player.refusals) > before[player] for player in players))

    with playing(players):
        for mode in ("fast", "immediate"):
            postgres.stop(mode)
            try:
                wait_for_refusals()
            finally:
                postgres.start()
            wait_for_moves(players)
    assert_holds_just_what_was_told(installation, players)
    for player in players:
        for reply in player.refusals:
            assert_asks_for_a_retry(reply)


def test_a_move_refused_by_a_full_disk_lands_once_there_is_room(installation, server):
    players = one_of_each_kind(server)
    for player in players:
        player.send()
    limit_file_size(server, 8192)  # less than any transaction writes
    for player in players * 2:
        assert_asks_for_a_retry(player.send())
    assert_holds_just_what_was_told(installation, players)

    limit_file_size(server, None)
    for player in players:
        refused_id, _ = player.waiting
        assert player.send().headers["X-Move-Id"] == refused_id
        assert len(player.told) == 2
    assert_holds_just_what_was_told(installation, players)
