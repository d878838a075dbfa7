"""Chooses a root, and stores with it every word that it makes."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from random import Random

from dictionary.material import (
    ROOT_MAX_LETTERS,
    ROOT_MIN_LETTERS,
    ROOT_MIN_WORDS,
    Lexeme,
    Material,
    can_spell,
)
from dictionary.text import is_spelling, normalise
from games.engine import RefusalError, Source, Words
from games.makewords.rules import Options, Puzzle

GOAL_SHARE = 0.4
SMALLEST_GOAL = 5
LARGEST_GOAL = 20
MOST_ROOTS_TRIED = 40


def goal_for(level_words: int) -> int:
    goal = max(SMALLEST_GOAL, min(LARGEST_GOAL, round(level_words * GOAL_SHARE)))
    return min(goal, level_words)


def deal(options: Options, source: Source, rng: Random) -> Puzzle:
    if options.root:
        puzzle = _puzzle(_typed_root(options.root, source.words), options, source, rng)
        if not puzzle.targets:
            raise RefusalError("root_makes_nothing", root=options.root)
        return puzzle
    roots, refusal = _roots(options, source, rng)
    for root in islice((root for root in roots if _may_suggest(root, source)), MOST_ROOTS_TRIED):
        puzzle = _puzzle(root, options, source, rng)
        if len(puzzle.targets) >= ROOT_MIN_WORDS:
            return puzzle
    raise refusal


def _typed_root(typed: str, words: Words) -> str:
    """Any run of letters will do, since names such as Halloween are in no dictionary."""
    root = normalise(typed)
    if not is_spelling(root):
        raise RefusalError("root_not_letters")
    if not ROOT_MIN_LETTERS <= len(root) <= ROOT_MAX_LETTERS:
        raise RefusalError("root_length", least=ROOT_MIN_LETTERS, most=ROOT_MAX_LETTERS)
    if not words.look_up([root]) and any(len(word) > 3 and word in root for word in words.blocked):
        raise RefusalError("root_not_allowed")
    return root


def _may_suggest(root: str, source: Source) -> bool:
    known = source.words.look_up([root]).get(root)
    return root not in source.words.blocked and not (known and known.quiet)


def list_roots(material: Material) -> list[str]:
    keys = {normalise(item.text) for item in material.items}
    long_enough = (key for key in keys if ROOT_MIN_LETTERS <= len(key) <= ROOT_MAX_LETTERS)
    return sorted(filter(is_spelling, long_enough))


def _roots(options: Options, source: Source, rng: Random) -> tuple[Iterable[str], RefusalError]:
    """The roots to try in turn, and what to say if none makes enough words."""
    facts = {"least": ROOT_MIN_LETTERS, "words": ROOT_MIN_WORDS}
    if source.focus:
        return _roots_for_focus(options, source, rng), RefusalError("no_roots", **facts)
    if source.material is None:
        return source.words.draw_roots(options.level, rng), RefusalError("no_roots", **facts)
    roots = list_roots(source.material)
    rng.shuffle(roots)
    if len(roots) > MOST_ROOTS_TRIED:  # the likeliest go last, so that bad luck is no refusal
        half = MOST_ROOTS_TRIED // 2
        roots[half:] = sorted(roots[half:], key=lambda root: -len(set(root)))
    return roots, RefusalError("list_roots_poor" if roots else "list_has_no_root", **facts)


def _roots_for_focus(options: Options, source: Source, rng: Random) -> Iterable[str]:
    """Roots that make the most of the focus words first, and among those the list's own."""
    listed = list_roots(source.material) if source.material else []
    general = source.words.all_roots(options.level)
    rng.shuffle(listed)
    rng.shuffle(general)
    focus = [(word, set(word)) for word in source.words.look_up(source.focus)]

    def makes(root: str) -> int:
        letters = set(root)
        possible = (word for word, needed in focus if needed <= letters and word != root)
        return sum(can_spell(Counter(root), word) for word in possible)

    return sorted(chain(listed[: MOST_ROOTS_TRIED // 2], general), key=makes, reverse=True)


def _puzzle(root: str, options: Options, source: Source, rng: Random) -> Puzzle:
    words = source.words
    level = options.level if words.has_levels else 0

    def is_target(word: Lexeme) -> bool:
        in_reach = not level or (word.level or level + 1) <= level
        return not word.quiet and (in_reach or word.text in source.focus)

    sub_words = words.sub_words(root)
    targets = [word for word in sub_words if is_target(word)]
    others = [word for word in sub_words if not is_target(word)]
    rng.shuffle(targets)
    targets.sort(key=lambda w: (w.text not in source.focus, bool(w.form), len(w.text) < 3))
    return Puzzle(
        root=root,
        language=words.language,
        goal=goal_for(len(targets)),
        targets=tuple(targets),
        level=level,
        root_meaning=_root_meaning(root, source),
        explained=tuple(word for word in others if word.meaning or word.quiet),
        bonus=tuple(word.text for word in others if not (word.meaning or word.quiet)),
        blocked=tuple(sorted(words.blocked_by_rule)),
        no_hints=options.no_hints,
        public=options.public,
    )


def _root_meaning(root: str, source: Source) -> str:
    items = source.material.items if source.material else []
    listed = (item.meaning for item in items if item.meaning and item.text.lower() == root)
    known = source.words.look_up([root]).get(root)
    return next(listed, known.explanation if known else "")
