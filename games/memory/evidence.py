from collections.abc import Sequence

from dictionary.material import Item
from games.engine import Outcome
from games.evidence import Findings, Mark, Sign
from games.memory.rules import Puzzle

FLIPS = ("first", "match", "no_match")


def findings(puzzle: Puzzle, outcomes: Sequence[Outcome]) -> Findings:
    """The words she turned up. A match can be luck, and a mismatch a forgotten place."""
    if not puzzle.words:
        return Findings()
    turned = (puzzle.cards[move.detail["card"]] for move in outcomes if move.verdict in FLIPS)
    seen = sorted({card.pair for card in turned if card.shows == "word"})
    partners = {card.pair: {card.shows: card.face} for card in puzzle.cards if card.shows != "word"}
    items = (Item(puzzle.words[pair], **partners.get(pair, {})) for pair in seen)
    return Findings(tuple(Sign(item, Mark.MET) for item in items))
