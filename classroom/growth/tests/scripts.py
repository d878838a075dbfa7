"""Scripted games whose marks are known."""

from classroom.growth.record import catch_up
from classroom.growth.standing import evidence_of, word_record
from dictionary.text import normalise
from games.records import puzzle_of
from games.tests.playing import groups_of, new_game, play

FOUR_BY_FOUR = {
    "Fruits": ["apple", "banana", "cherry", "mango"],
    "Rooms": ["kitchen", "bedroom", "bathroom", "hall"],
    "Clothes": ["T-shirt", "sock", "coat", "hat"],
    "Things we did": ["ran", "swam", "ate", "slept"],
}


def _place(game, word):
    tiles = puzzle_of(game).tiles
    return next(at for at, tile in enumerate(tiles) if normalise(tile.item.text) == normalise(word))


def misplace(game, word, now=None):
    """Guesses the word with three of another group."""
    place = _place(game, word)
    other = next(group for group in groups_of(game) if place not in group)
    assert play(game, now, tile=[place, *other[:3]]).verdict == "one_away"


def solve(game, first=None, now=None):
    """Wins, starting with the group of the word `first`."""
    groups = groups_of(game)
    if first:
        groups.sort(key=lambda group: _place(game, first) not in group)
    for group in groups:
        play(game, now, tile=group)
    return game


def slip_on(student, word_list, *words, now=None, **fields):
    game = new_game(student, "connections", word_list, fields=fields)
    for word in words:
        misplace(game, word, now)
    return solve(game, now=now)


def get_right(student, word_list, word, **fields):
    return solve(new_game(student, "connections", word_list, fields=fields), first=word)


def make_words(student, *entries, root="emergency", now=None, **options):
    game = new_game(student, "makewords", root=root, **options)
    for entry in entries:
        play(game, now, word=entry)
    play(game, now, action="finish")
    return game


def standings(student):
    catch_up([student])
    return {word.headword: word.standing for word in word_record(evidence_of(student))}


def shaky(student):
    return {word for word, standing in standings(student).items() if standing == "shaky"}
