import pytest

from dictionary.material import Item
from dictionary.models import Dictionary, Word, WordRule
from games import dealing
from games.makewords.dealer import goal_for
from games.records import puzzle_of
from games.tests.playing import new_game, play

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("level", [1, 2, 3])
def test_roots_and_their_targets_are_of_the_level(guest, level):
    puzzles = [puzzle_of(new_game(guest, "makewords", seed=s, level=level)) for s in range(25)]
    assert len({puzzle.root for puzzle in puzzles}) > 20
    for puzzle in puzzles:
        assert len(puzzle.root) >= 8
        assert Word.objects.get(text=puzzle.root).level <= level
        assert puzzle.root_meaning
        assert len(puzzle.targets) >= 12
        assert all(word.level <= level and word.meaning for word in puzzle.targets)


def test_the_goal_is_two_fifths_between_five_and_twenty():
    assert [goal_for(count) for count in (3, 12, 30, 49, 400)] == [3, 5, 12, 20, 20]


@pytest.mark.parametrize(
    ("root", "cause"),
    [
        ("seventy", "8 to 20 letters"),
        ("a" * 21, "8 to 20 letters"),
        ("ice cream", "letters only"),
        ("zzzzzzzz", "No words"),
        ("bullshit", "not used here"),
        ("xfuckingx", "not used here"),
    ],
)
def test_a_bad_root_is_refused_with_its_cause(guest, root, cause):
    with pytest.raises(dealing.DealError, match=cause):
        new_game(guest, "makewords", root=root)


def test_a_name_can_be_a_root(guest):
    assert play(new_game(guest, "makewords", root="Halloween"), word="hello").points == 8


def test_a_lists_root_comes_with_the_teachers_meaning(guest, teacher, make_list):
    words = ["cat", "aaaaaaaa", Item("Hospital", meaning="where nurses work")]
    puzzle = puzzle_of(new_game(guest, "makewords", make_list(teacher, {"Town": words})))
    assert (puzzle.root, puzzle.root_meaning) == ("hospital", "where nurses work")


def test_a_list_whose_long_words_make_too_little_says_so(guest, teacher, make_list):
    with pytest.raises(dealing.DealError, match="makes 12 words"):
        new_game(guest, "makewords", make_list(teacher, {"Odd": ["mississippi"]}))


def test_a_list_of_short_words_hides_them_in_a_root(guest, teacher, make_list):
    words = {"pear", "coat", "cake", "hat", "park"}
    word_list = make_list(teacher, {"Short": sorted(words)})
    puzzles = [puzzle_of(new_game(guest, "makewords", word_list, s, level=1)) for s in range(5)]
    assert all(puzzle.targets[0].text in words for puzzle in puzzles)
    assert len({puzzle.root for puzzle in puzzles}) > 1


def test_a_list_in_another_language_needs_its_dictionary(guest, teacher, make_list):
    with pytest.raises(dealing.DealError, match="no dictionary"):
        new_game(guest, "makewords", make_list(teacher, {"Casa": ["hospital"]}, language="es"))


def test_a_dealt_game_keeps_the_rules_of_its_time(guest):
    english = Dictionary.objects.english()
    before = new_game(guest, "makewords", root="emergency")
    for text, ruling in (("germ", "block"), ("zebra", "block"), ("mrgc", "allow")):
        WordRule.objects.create(dictionary=english, text=text, ruling=ruling)
    after = new_game(guest, "makewords", root="emergency")

    def verdicts(game):
        return [play(game, word=word).verdict for word in ("germ", "zebra", "mrgc")]

    assert verdicts(before) == ["accepted", "invalid_letters", "not_a_word"]
    assert verdicts(after) == ["not_allowed", "not_allowed", "accepted"]


def test_focus_words_become_the_first_targets():
    source = dealing.source_for({}, None, focus={"rain", "train"})
    puzzle = dealing.deal("makewords", {"level": 1}, source)
    assert {word.text for word in puzzle.targets[:2]} == {"rain", "train"}


def test_a_deleted_dictionary_is_not_quietly_replaced_by_english(guest):
    with pytest.raises(dealing.DealError, match="has been deleted"):
        new_game(guest, "makewords", dictionary=404)
