from dictionary.material import Item
from games.engine import Outcome
from games.evidence import Mark, Sign
from games.memory.evidence import findings
from games.memory.rules import Card, Puzzle

WORDS = ("cat", "dog", "owl")
CARDS = (
    *(Card(pair, word, "word") for pair, word in enumerate(WORDS)),
    *(Card(pair, picture) for pair, picture in enumerate("🐈🐕🦉")),
)
FLIPS = [
    Outcome(verdict, detail={"card": card})
    for verdict, card in [("first", 0), ("match", 3), ("first", 1), ("no_match", 5)]
]


def test_words_that_were_turned_up_are_only_met():
    assert findings(Puzzle(CARDS, "picture", WORDS), FLIPS).signs == (
        Sign(Item("cat", "🐈"), Mark.MET),
        Sign(Item("dog", "🐕"), Mark.MET),
    )


def test_pairs_of_pictures_hold_no_words():
    assert findings(Puzzle(CARDS, "emoji"), FLIPS).signs == ()
