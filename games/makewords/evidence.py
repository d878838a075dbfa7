from collections.abc import Sequence

from dictionary.material import Item, Lexeme
from games import engine
from games.engine import Outcome
from games.evidence import Findings, Mark, Sign
from games.makewords.rules import Puzzle

# Nearly any short entry is one letter from some short word.
SHORTEST_MISSPELT = 4


def findings(puzzle: Puzzle, outcomes: Sequence[Outcome]) -> Findings:
    """A level word that was merely missed gives no sign: she may never have thought of it."""
    found = [outcome.detail["word"] for outcome in outcomes if outcome.verdict == "accepted"]
    hinted = [outcome.detail["word"] for outcome in outcomes if outcome.verdict == engine.HINT]
    troubled = [*hinted, *filter(None, map(_misspelt, outcomes))]
    signs = []
    for text in dict.fromkeys(found + troubled):
        word = puzzle.lexemes.get(text, Lexeme(text))
        helped = text in troubled
        mark = Mark.SLIP if text not in found else Mark.MET if helped else Mark.RIGHT
        if not word.quiet:
            signs.append(Sign(Item(text, meaning=word.meaning), mark, helped=helped))
    made = (sign.item.text for sign in signs if sign.mark is not Mark.SLIP)
    longest = max((text for text in made if text not in hinted), key=len, default="")
    return Findings(tuple(signs), len(found), longest)


def _misspelt(outcome: Outcome) -> str:
    """The level word that an entry was most likely meant to be, if any."""
    meant: str = outcome.detail.get("close_to", "")
    likely = len(meant) >= SHORTEST_MISSPELT and meant[0] == outcome.detail["word"][0]
    # A real word that the root cannot spell, such as "greet" for "green", is no misspelling.
    return meant if likely and outcome.verdict == "not_a_word" else ""
