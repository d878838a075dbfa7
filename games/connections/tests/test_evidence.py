from dictionary.material import Item
from games.connections import rules
from games.connections.evidence import findings
from games.engine import Action
from games.evidence import Mark

# Each letter is a tile: abcd are one group, efgh the next.
LETTERS = "abcdefghijklmnop"
TILES = tuple(rules.Tile(Item(letter), at // 4) for at, letter in enumerate(LETTERS))
PUZZLE = rules.Puzzle("", "en", ("A", "E", "I", "M"), TILES, other_categories=((0, 4, 8, 12),))


def marks_after(*moves):
    """The tiles marked right, and those marked as slips."""
    state, outcomes = rules.State(), []
    for move in moves:
        guess = move if isinstance(move, Action) else tuple(map(LETTERS.index, move))
        outcomes.append(rules.judge(PUZZLE, state, guess))
        state = rules.apply(PUZZLE, state, outcomes[-1])
    signs = findings(PUZZLE, outcomes).signs
    assert len(signs) == 16
    return tuple(
        "".join(sign.item.text for sign in signs if sign.mark is mark)
        for mark in (Mark.RIGHT, Mark.SLIP)
    )


def test_the_last_group_is_free():
    assert marks_after("mnop", "abcd", "efgh", "ijkl") == ("abcdefghmnop", "")


def test_a_hinted_group_shows_nothing():
    assert marks_after(Action.HINT, "abcd", "efgh", Action.FINISH) == ("efgh", "")


def test_the_odd_one_out_slips_and_the_one_left_out_is_in_doubt():
    assert marks_after("abce", "abcd", "efgh", Action.GIVE_UP) == ("abcfgh", "e")


def test_strays_beside_a_pair_slip():
    assert marks_after("abei", "abcd", Action.GIVE_UP) == ("", "ei")


def test_two_and_two_blames_no_word_and_credits_none():
    assert marks_after("abef", "abcd", Action.GIVE_UP) == ("cd", "")


def test_a_true_guess_at_another_category_is_no_slip():
    assert marks_after("aeim", "abcd", Action.GIVE_UP) == ("abcd", "")


def test_giving_up_shows_nothing():
    assert marks_after(Action.GIVE_UP) == ("", "")
