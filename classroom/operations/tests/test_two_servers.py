"""No state that matters lives in a process, so any server can take any move."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from classroom.operations.tests.players import (
    WORDS,
    assert_holds_just_what_was_told,
    one_of_each_kind,
    stored_games,
)

KEYS = {"WORDROOM_SECRET_KEY": "shared secret", "WORDROOM_CARD_KEY": "shared cards"}


@pytest.fixture
def servers(make_installation, make_database):
    url = make_database()
    started = [make_installation(url, **KEYS).serve(wait=False) for _ in range(2)]
    return [server.wait() for server in started]


def test_they_take_alternate_moves_of_one_game(servers):
    players = one_of_each_kind(servers[0])
    for player in players:
        for number in range(1, 21):
            player.visitor.url = servers[number % 2].url
            assert player.send().headers["X-Moves"] == str(number)
    assert_holds_just_what_was_told(servers[0].installation, players)


def test_moves_sent_to_both_at_once_count_once(servers):
    first = servers[0].visitor()
    board = first.start_game("makewords", root="emergency")
    second = copy(first)
    second.url = servers[1].url

    def verdicts(word, *move_ids):
        with ThreadPoolExecutor(2) as threads:
            replies = threads.map(
                lambda to, move_id: to.move(board, move_id, word=word), (first, second), move_ids
            )
        return sorted(reply.headers["X-Verdict"] for reply in replies)

    for word in WORDS[:5]:  # a retry that overtakes the first try
        assert verdicts(word, word, word) == ["accepted", "accepted"]
    for word in WORDS[5:]:  # two tabs
        assert verdicts(word, f"{word}-1", f"{word}-2") == ["accepted", "already_found"]
    stored = [verdict for _, verdict in stored_games(servers[0].installation)[board]]
    assert stored == ["accepted"] * 5 + ["accepted", "already_found"] * 5
