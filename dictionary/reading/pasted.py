"""Rewrite what documents and web pages paste as, so that the layouts can read it.

Each rewriter returns None unless the text plainly has its shape.
"""

import re
from statistics import median

from dictionary.reading.delimited import choose_separator
from dictionary.reading.grid import is_header
from dictionary.reading.phrases import has_marker, is_phrase, split_pair, without_marker
from dictionary.reading.table import MOST_ROWS, Table

_FEWEST_CARDS = 3
_MARKDOWN_RULE = re.compile(r"^\|?[ :]*+---[-: ]*+\|", re.MULTILINE)
_BOLD = re.compile(r"\*\*([^*|\n]++)\*\*")
_NUMBER = re.compile(r"(?:^|(?<=\s))(\d{1,3})[.)]\s", re.MULTILINE)
_GAP = re.compile(r"(?<=[^\s,;|]) {3,}+(?=[^\s,;|])")


def straighten(table: Table) -> None:
    if table.sheet is not None or table.text.count("\n") > MOST_ROWS:
        return
    if is_header(table.text[:200].partition("\n")[0].split(",")):
        return  # a CSV file, such as our own export
    for rewrite in (_markdown_table, _one_line_of_cards, _numbered_across, _aligned, _by_turns):
        if text := rewrite(table.text):
            table.text, table.separator = text, choose_separator(text, is_header)
            return


def _markdown_table(text: str) -> str | None:
    return _BOLD.sub(r"\1", text) if "**" in text and _MARKDOWN_RULE.search(text) else None


def _one_line_of_cards(text: str) -> str | None:
    """Quizlet's export with semicolons between the cards: "big,large;small,little"."""
    line = text.strip().removesuffix(";")
    if "\n" in line or not _FEWEST_CARDS <= line.count(";") + 1 <= MOST_ROWS:
        return None
    cards = line.split(";")
    if all("\t" in card for card in cards) or all("," in card for card in cards):
        return "\n".join(cards)
    return None


def _numbered_across(text: str) -> str | None:
    """A spelling list in columns, or on one line: "1. although   6. February"."""
    lines = text.split("\n")
    numbered = [line for line in lines if _NUMBER.match(line.lstrip())]
    if not 0 < len(numbered) < 1000:
        return None
    numbers = sorted(int(number) for line in numbered for number in _NUMBER.findall(line))
    if len(numbers) < 1.5 * len(numbered) or numbers != list(range(1, len(numbers) + 1)):
        return None
    words = {line: [word.strip(" \t,;") for word in _NUMBER.split(line)[2::2]] for line in numbered}
    if any(split_pair(word) for across in words.values() for word in across):
        return None
    return "\n".join("• " + "\n• ".join(words[line]) if line in words else line for line in lines)


def _aligned(text: str) -> str | None:
    """Columns lined up with spaces, as a PDF or an email has them."""
    lines = [without_marker(line).strip() for line in text[:20_000].split("\n") if line.strip()]
    gapped = [line for line in lines if _GAP.search(line) and not split_pair(line)]
    is_plain = not any(mark in text for mark in '\t"|')
    if not is_plain or len(gapped) < max(2, 0.75 * len(lines)):
        return None
    if any(re.search("[,;]", _GAP.split(line)[0]) for line in gapped):
        return None
    return "\n".join(
        _GAP.sub("\t", without_marker(line)) if _GAP.search(line) else line
        for line in text.split("\n")
    )


def _by_turns(text: str) -> str | None:
    """A word, then its meaning on the next line, as copied from a page of flashcards."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if "\t" in text or len(filled) % 2 or len(filled) < 2 * _FEWEST_CARDS:
        return None
    words, meanings = ([lines[at].strip() for at in filled[side:400:2]] for side in (0, 1))
    if any(re.search('[,;|:"]', word) or split_pair(word) for word in words):
        return None
    if any(map(has_marker, meanings)) or sum(map(is_phrase, meanings)) < 0.75 * len(meanings):
        return None
    if median(len(without_marker(word).split()) for word in words) > 1:
        return None
    for word_at, meaning_at in zip(filled[::2], filled[1::2], strict=True):
        lines[word_at] = f"{without_marker(lines[word_at])}\t{lines[meaning_at]}"
        lines[meaning_at] = ""
    return "\n".join(lines)
