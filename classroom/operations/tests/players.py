"""Guests who play a real server as the outbox does, and the check of what they were told."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from random import Random
from threading import Event

from classroom.tests.servers import wait_until
from dictionary.builtin.starters import starters

WORDS = ["germ", "green", "energy", "enemy", "gem", "cry", "eye", "men", "merge", "mercy"]
# No game can end: the last tile and the last card are never touched.
GUESSES = {
    "connections": lambda rng: {"tile": rng.sample(range(15), 4)},
    "makewords": lambda rng: {"word": rng.choice([*WORDS, "grem", "zoo", "e"])},
    "memory": lambda rng: {"card": rng.randrange(15)},
}
READ_GAMES = """
import json
from classroom.tests.replay import replays, stored_moves
print(json.dumps([stored_moves(), [str(g.pk) for g in Game.objects.all() if not replays(g)]]))
"""


class Player:
    def __init__(self, server, kind, seed=0, **options):
        self.visitor, self.kind, self.rng = server.visitor(), kind, Random(seed)
        self.board = self.visitor.start_game(kind, **options)
        self.told = []  # each acknowledged move's id and verdict
        self.refusals = []  # each reply that was no acknowledgement; None for no reply at all
        self.waiting = None

    def send(self):
        """Sends the move that is waiting, or else a new one."""
        self.waiting = self.waiting or (secrets.token_hex(8), GUESSES[self.kind](self.rng))
        move_id, fields = self.waiting
        try:
            reply = self.visitor.move(self.board, move_id, **fields)
        except (OSError, HTTPException):
            reply = None
        if reply and reply.headers["X-Move-Id"] == move_id:
            self.told.append([move_id, reply.headers["X-Verdict"]])
            self.waiting = None
        else:
            self.refusals.append(reply)
        return reply


def one_of_each_kind(server, times=1):
    starter = f"print(WordList.objects.get(starter={starters()[0].slug!r}).pk)"
    options = {
        "connections": {"list": server.installation.python(starter)},
        "makewords": {"root": "emergency"},
        "memory": {"pairs": 8},
    }
    return [Player(server, kind, n, **options[kind]) for n in range(times) for kind in options]


def wait_for_moves(players, more=3):
    wanted = {player: len(player.told) + more for player in players}
    wait_until(lambda: all(len(player.told) >= wanted[player] for player in players), seconds=60)


@contextmanager
def playing(players):
    """Each moves without a pause, on a thread. The server must be up when the block ends."""
    stop = Event()

    def play(player):
        while not stop.is_set():
            player.send()
            time.sleep(0.1 if player.waiting else 0)

    with ThreadPoolExecutor(len(players)) as threads:
        running = [threads.submit(play, player) for player in players]
        try:
            wait_for_moves(players)
            yield
            wait_for_moves(players)
        finally:
            stop.set()
            for thread in running:
                thread.result()


def stored_games(installation):
    """Each board's moves, once it is proved that every game's state follows from them."""
    moves, unsound = json.loads(installation.python(READ_GAMES))
    assert unsound == []
    return {f"/games/{game_id}/": its_moves for game_id, its_moves in moves.items()}


def assert_holds_just_what_was_told(installation, players):
    assert stored_games(installation) == {player.board: player.told for player in players}
