"""The measures of growth: see docs/measures.md."""

from math import ceil

# On average, for a player who forgets no card: 3 - 2 ln 2 (Velleman and Warrington, 2013).
PERFECT_TURNS_A_PAIR = 1.61


def memory_par(pairs: int) -> int:
    """The turns that a perfect memory needs, rounded up."""
    return ceil(PERFECT_TURNS_A_PAIR * pairs)
