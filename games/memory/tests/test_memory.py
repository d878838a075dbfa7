from random import Random

import emoji
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictionary.material import Group, Item, Material
from games.engine import Action, RefusalError, Source
from games.memory import dealer, rules
from games.memory.game import explain
from games.memory.view import view


def deal(items=None, seed=0, **options):
    material = items and Material("Test", (Group("All", tuple(items)),))
    return dealer.deal(rules.Options(**options), Source(None, material), Random(seed))


def flip(puzzle, *moves):
    state, verdicts = rules.State(), []
    for move in moves:
        outcome = rules.judge(puzzle, state, move)
        state = rules.apply(puzzle, state, outcome)
        verdicts.append(outcome.verdict)
    return state, verdicts


IN_ORDER = rules.Puzzle(tuple(rules.Card(at // 2, "abcd"[at // 2]) for at in range(8)), "emoji")


def test_there_are_plenty_of_distinct_old_emoji():
    pairs = dealer.emoji_pairs()
    assert len({pair.looks for pair in pairs}) == len(pairs) >= 150
    assert all(emoji.version(pair.first) <= 12 for pair in pairs)


@pytest.mark.parametrize("pairs", dealer.SIZES)
def test_each_size_holds_each_face_twice(pairs):
    faces = [card.face for card in deal(pairs=pairs).cards]
    assert len(faces) == 2 * len(set(faces)) == 2 * pairs


def test_a_card_clicked_twice_or_a_matched_card_is_ignored():
    state, verdicts = flip(IN_ORDER, 0, 0, 1, 1, 0)
    assert verdicts == ["first", "ignored", "match", "ignored", "ignored"]
    assert state.turns == 1


def test_a_mismatch_stays_up_until_the_next_flip_which_always_works():
    assert flip(IN_ORDER, 0, 2)[0].up == (0, 2)
    for third in (4, 2):
        state, verdicts = flip(IN_ORDER, 0, 2, third)
        assert (verdicts, state.up, state.turns) == (["first", "no_match", "first"], (third,), 1)


@given(st.lists(st.integers(0, 7), max_size=30))
def test_only_matched_cards_and_at_most_two_others_show_a_face(moves):
    state, _ = flip(IN_ORDER, *moves)
    shown = [card for card in view(IN_ORDER, state, [], True).cards if card.face]
    assert sum(card.matched for card in shown) == 2 * len(state.matched)
    assert sum(not card.matched for card in shown) <= 2


def test_a_student_gets_no_hint():
    assert flip(IN_ORDER, Action.HINT)[1] == ["no_hint"]


def test_look_alikes_are_never_in_different_pairs():
    pictures = {
        "monkey": "🐒",
        "ape": "🐵",
        "cat": "🐈",
        "Cat": "🐾",
        "a": "🍎",
        "b": "🚌",
        "c": "🌙",
    }
    items = [Item(text, picture) for text, picture in pictures.items()]
    for seed in range(30):
        faces = [card.face.lower() for card in deal(items, seed, pairs=4, mode="picture").cards]
        assert len(set(faces)) == 8
        assert not {"🐒", "🐵"} <= set(faces)


def test_a_list_that_only_just_fills_a_size_always_deals():
    words = [("pie", "foot"), ("foot", "pied"), ("tarte", "pie"), ("one", "un"), ("two", "deux")]
    items = [Item(text, translation=translation) for text, translation in words]
    for seed in range(30):
        assert len({card.face for card in deal(items, seed, mode="translation").cards}) == 8


def test_with_no_choice_the_list_gets_the_richest_mode_and_size_that_it_fills():
    plain = [Item(f"w{n}") for n in range(7)]
    explained = [Item(f"w{n}", meaning=f"m{n}") for n in range(20)]
    assert [(p.variant, len(p.words)) for p in map(deal, (plain, explained))] == [
        ("word", 6),
        ("meaning", 8),
    ]


def test_too_few_pictures_say_how_many_are_needed():
    with pytest.raises(RefusalError) as caught:
        deal([Item("cat", "🐈"), Item("idea")], pairs=6, mode="picture")
    assert "in this list: 1. This board needs 6." in explain(caught.value)
