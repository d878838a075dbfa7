from dictionary.material import Lexeme
from games.engine import Action
from games.evidence import Mark
from games.makewords import rules
from games.makewords.evidence import findings

PUZZLE = rules.Puzzle(
    "emergency",
    "en",
    goal=3,
    targets=tuple(map(Lexeme, ["energy", "green", "eye", "cry"])),
    explained=(Lexeme("creme", quiet=True),),
    bonus=("germ",),
)


def found_after(*moves):
    state, outcomes = rules.State(), []
    for move in moves:
        outcomes.append(rules.judge(PUZZLE, state, move))
        state = rules.apply(PUZZLE, state, outcomes[-1])
    return findings(PUZZLE, outcomes)


def marks_after(*moves):
    return {sign.item.text: sign.mark for sign in found_after(*moves).signs}


def test_words_found_are_right_and_words_merely_missed_show_nothing():
    assert marks_after("eye", "germ", "eye") == {"eye": Mark.RIGHT, "germ": Mark.RIGHT}


def test_a_hinted_word_is_never_right():
    moves = (Action.HINT, "energy", Action.HINT, "eye")
    assert marks_after(*moves) == {"energy": Mark.MET, "green": Mark.SLIP, "eye": Mark.RIGHT}
    assert (found_after(*moves).longest_word, found_after(*moves).right_answers) == ("eye", 2)


def test_a_misspelt_word_slips_unless_she_mends_it():
    assert marks_after("gren", "enrgy", "energy") == {"green": Mark.SLIP, "energy": Mark.MET}


def test_unlikely_misspellings_show_nothing():
    assert marks_after("cre", "greet", "creen") == {}


def test_a_quiet_word_is_not_kept():
    found = found_after("creme")
    assert (found.signs, found.longest_word, found.right_answers) == ((), "", 1)
