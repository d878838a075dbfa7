"""Made-up classes and their games, written straight into the database."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

from django.db import transaction

from benchmarks.browsers import Browser
from benchmarks.results import MeasureError
from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.setting import create_assignment
from classroom.classes.cards import card_path
from classroom.classes.models import Enrolment, SchoolClass
from classroom.demo.learners import PLAYERS
from dictionary.models import WordList
from games.dealing import DealError
from games.models import Game
from games.play import make_move
from games.records import puzzle_of

KINDS = {"connections": "Connections", "makewords": "MakeWords", "memory": "Memory"}
CLASS_SIZE = 30
SKILLS = (0.15, 0.7)
PASSWORD = "a made-up teacher's password"

Script = list[dict[str, list[str]]]


@dataclass(frozen=True)
class Seat:
    """How a student signs in, and the form that deals her next game."""

    kind: str
    card: str
    start: str
    fields: dict[str, object]
    stays: bool = False  # in her first game, whose moves never end it
    earlier_database: Path | None = None  # if she plays on an earlier commit's server


def starter_lists() -> list[WordList]:
    return list(WordList.objects.exclude(starter="").order_by("starter"))


@transaction.atomic
def add_class(size: int) -> SchoolClass:
    number = SchoolClass.objects.count() + 1
    teacher = User.objects.create_teacher(f"teacher{number}", None)
    school_class = SchoolClass.objects.create(name=f"Class {number}", owner=teacher)
    school_class.teachers.add(teacher)
    names = (f"Student {number}.{place}" for place in range(size))
    students = User.objects.bulk_create(
        User.objects.build_player(User.Role.STUDENT, name=name, short_name=name) for name in names
    )
    Enrolment.objects.bulk_create(
        Enrolment(school_class=school_class, student=student) for student in students
    )
    return school_class


def assign(school_class: SchoolClass, kind: str, number: int) -> Assignment:
    """From the starter list of this number, or the next that deals. Odd ones share a board."""
    lists = starter_lists()
    for offset in range(len(lists)):
        with suppress(DealError):
            word_list = lists[(number + offset) % len(lists)]
            return create_assignment(
                school_class, kind, {}, word_list=word_list, same_board=bool(number % 2)
            )
    raise MeasureError(f"No starter list deals {kind}.")


def add_seats(count: int, kinds: tuple[str, ...] = tuple(KINDS)) -> list[Seat]:
    """The kinds take turns. Of each, half play an assignment and half play freely."""
    seats: list[Seat] = []
    lists, rng = starter_lists(), Random(count)
    while len(seats) < count:
        school_class = add_class(min(CLASS_SIZE, count - len(seats)))
        assigned = {kind: assign(school_class, kind, school_class.pk) for kind in kinds}
        for place, student in enumerate(school_class.students()):
            turn, kind = place // len(kinds), kinds[place % len(kinds)]
            if turn % 2:
                start, fields = f"/a/{assigned[kind].pk}/", {}
            else:
                start, fields = f"/play/{kind}/", _free_choices(kind, lists, rng)
            seats.append(Seat(kind, card_path(student), start, fields))
    return seats


def add_seats_on_one_list(count: int, kind: str) -> list[Seat]:
    """Free games of twelve words, which any kind can deal."""
    fields: dict[str, object] = {"list": WordList.objects.get(starter="science-lab").pk, "size": 12}
    seats = add_seats(count, ("connections",))
    return [replace(seat, kind=kind, start=f"/play/{kind}/", fields=fields) for seat in seats]


def _free_choices(kind: str, lists: list[WordList], rng: Random) -> dict[str, object]:
    if kind == "connections":
        return {"list": rng.choice(lists).pk}
    return {"level": rng.randint(1, 3)} if kind == "makewords" else {"pairs": 8}


def script_for(kind: str, puzzle: Any, rng: Random) -> Script:
    """A child's moves, right and wrong. The last ends the game."""
    moves = PLAYERS[kind](puzzle, rng.uniform(*SKILLS), rng)
    return [fields for fields in moves if all(fields.values())]


def endless_script(kind: str, puzzle: Any) -> Script:
    """New wrong guesses; a new word and three slips; or two cards that do not match."""
    if kind == "connections":
        wrong = (t for t in combinations(range(len(puzzle.tiles)), 4) if _is_far_off(puzzle, t))
        return [{"tile": [str(tile) for tile in tiles]} for tiles in wrong]
    if kind == "makewords":
        words = [*puzzle.lexemes, *puzzle.bonus]
        return [{"word": [typed]} for w in words for typed in (w, w, f"{w}x", f"z{w}")]
    stranger = next(at for at, card in enumerate(puzzle.cards) if card.pair != puzzle.cards[0].pair)
    return [{"card": ["0"]}, {"card": [str(stranger)]}] * 500


def _is_far_off(puzzle: Any, tiles: tuple[int, ...]) -> bool:
    return max(Counter(puzzle.tiles[tile].group for tile in tiles).values()) < 3


@transaction.atomic
def store_moves(game: Game, script: Script) -> None:
    for number, fields in enumerate(script):
        make_move(game.pk, game.player_id, f"stored-{number}", fields)


def play_out(game: Game, rng: Random) -> None:
    store_moves(game, script_for(game.kind, puzzle_of(game), rng))


def give_password(teacher: User) -> str:
    """Returns her username. Hashing is slow, so only those who sign in get one."""
    teacher.set_password(PASSWORD)
    teacher.save()
    return teacher.username


async def teachers_browser(port: int, username: str) -> Browser:
    browser = Browser(port)
    await browser.get("/signin/")
    await browser.submit("/signin/", {"username": username, "password": PASSWORD})
    return browser
