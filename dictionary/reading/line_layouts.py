"""The layouts of a list that was typed as lines of text. Each line is a row of one cell."""

from itertools import pairwise

from dictionary.reading.collecting import Collector
from dictionary.reading.delimited import Row
from dictionary.reading.phrases import (
    each_word,
    has_marker,
    is_word_run,
    split_pair,
    without_marker,
    without_prose,
)


def read_typed_lines(lines: list[Row], into: Collector, *, keep_empty: bool = False) -> None:
    """Lines like "Fruits: apple, banana". One that ends in a comma or colon runs on."""
    name, runs_on, is_heading = "", False, False
    for index, line in enumerate(lines):
        text = line.cells[0]
        pair = split_pair(text)
        if pair and pair[0]:
            name, words = _plain_heading(pair[0]), pair[1].removeprefix("**")
            words = words if words.strip("_ ") else ""  # a worksheet's "Name: ______"
        elif runs_on and not pair:
            words = without_marker(text)
        else:
            into.skip(line, "It needs a category, a colon and then the words.")
            continue
        is_heading = not words if pair else is_heading
        runs_on = is_heading or words.endswith(",")
        has_more = index + 1 < len(lines) and not split_pair(lines[index + 1].cells[0])
        if words or has_more or keep_empty:
            into.add_words(line.number, name, each_word(without_prose(words)))
        else:
            into.skip(line, "It has no words.")


def read_headings(lines: list[Row], into: Collector) -> None:
    """A heading, then its words below it: one or several a line, or "word - meaning"."""
    headings = heading_rows(lines) or _capitalised(lines)
    name, started = "", False
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = without_marker(line.cells[0])
        if line.number not in headings:
            _add_line(line.number, name, text, into)
            started = True
        elif following and following.number not in headings:
            name = _plain_heading(text)
        elif started:
            into.skip(line, "It has no words below it.")
        else:
            into.take_titles([line])


def heading_rows(lines: list[Row]) -> set[int]:
    """The numbers of the lines that are headings, by the clearest sign that the text uses."""
    texts = {line.number: line.cells[0] for line in lines}
    marked = {
        n
        for n, text in texts.items()
        if text.endswith((":", "：", "**")) or text[:2] in ("# ", "##")
    }
    bulleted = {n for n, text in texts.items() if has_marker(text)} - marked
    if len(bulleted) > len(texts) / 2:
        numbered = {n for n in bulleted if texts[n][0].isdigit()}
        outer = numbered if len(numbered) < len(bulleted) / 2 else set()
        return (texts.keys() - bulleted) | outer
    if marked:
        return marked | {n for n in texts if n < min(marked) and len(marked) > 1}
    return _above_runs(texts) or _block_starts(texts)


def _above_runs(texts: dict[int, str]) -> set[int]:
    """Plain lines that take turns with lines of several words."""
    runs = [is_word_run(text) for text in list(texts.values())[:200]]
    turns = sum(after and not before for before, after in pairwise(runs))
    if turns < max(len(runs) / 3, 1) or any(map(split_pair, list(texts.values())[1:200])):
        return set()
    return {number for number, text in texts.items() if not is_word_run(text)}


def _block_starts(texts: dict[int, str]) -> set[int]:
    """The first line of each block, where blank lines part blocks that start with a capital."""
    starts = {number for number in texts if number - 1 not in texts}
    if not 1 < len(starts) <= len(texts) / 3:
        return set()
    if any(texts[n][0].islower() or is_word_run(texts[n]) or split_pair(texts[n]) for n in starts):
        return set()
    return starts


def _capitalised(lines: list[Row]) -> set[int]:
    """With no better sign: the first line, and the few others that have capitals like it."""
    has_capitals = (
        str.isupper if lines and lines[0].cells[0].isupper() else lambda text: text[0].isupper()
    )
    found = {line.number for line in lines if has_capitals(line.cells[0])}
    return {line.number for line in lines[:1]} | (found if len(found) <= len(lines) / 3 else set())


def _add_line(row: int, name: str, text: str, into: Collector) -> None:
    pair = split_pair(text)
    if pair and all(pair):
        into.add(row, into.category(row, name), pair[0], meaning=pair[1])
    elif text.count(",") > 1 or is_word_run(text):
        into.add_words(row, name, each_word(without_prose(text)))
    else:
        into.add_words(row, name, [text.rstrip(",;")])


def _plain_heading(text: str) -> str:
    if text[:2] in ("# ", "##"):
        text = text.lstrip("# ")
    if text.startswith("**"):
        text = text.strip("*:")
    return text.rstrip(":：")
