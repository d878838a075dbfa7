"""Chooses each word's clue and kind of answer, and the order."""

from random import Random

from games.engine import Source
from games.questions.clues import Clued
from games.questions.dealer import Dealer, check_clue, distinct_items
from games.questions.words import MOST_WORDS, Clue, Step, Word
from games.quiz.rules import Options, Puzzle

DICTATION = "dictation"


def deal(options: Options, source: Source, rng: Random) -> Puzzle:
    items = distinct_items(source)
    check_clue(options.clue, items.values())
    keys = [key for key in items if key in source.focus] or list(items)
    if 0 < options.size < len(keys):
        keys = [keys[at] for at in sorted(rng.sample(range(len(keys)), options.size))]
    keys = keys[:MOST_WORDS]
    by_ear = options.clue == Clue.SOUND
    dealer = Dealer(source, [items[key] for key in keys], options.level, rng, by_ear)

    # Every student gets the same clue and task for a word, so that their marks can be compared.
    plans = [
        (word, _clues(word, options.clue, place), _is_typed(word, options.answer, place))
        for place, word in enumerate(dealer.words)
    ]
    # As a wrong choice, a word would show its spelling to someone who has yet to type it.
    typed = frozenset(word.item.text for word, _, is_typed in plans if is_typed)
    numbers = {key: number for number, key in enumerate(items, 1)}
    dictated: list[Word] = []  # first, and in the list's order, as on the teacher's sheet
    others: list[Word] = []
    for key, (word, clues, is_typed) in zip(keys, plans, strict=True):
        choices = () if is_typed else dealer.choices(word, typed)
        asked = dealer.finished(word, [dealer.prompt(word, clues)], choices, number=numbers[key])
        (dictated if clues in ([], [Clue.SOUND]) else others).append(asked)
    rng.shuffle(others)
    return Puzzle(
        words=(*dictated, *others),
        lenient=options.lenient,
        variant="" if others else DICTATION,
        title=dealer.title,
        language=dealer.language,
        public=options.public,
    )


def _is_typed(word: Clued, answer: str, place: int) -> bool:
    if answer:
        return answer == Step.TYPE
    return place % 2 == 1 or list(word.clues) in ([], [Clue.SOUND])


def _clues(word: Clued, wanted: str, place: int) -> list[Clue]:
    if wanted in word.clues or wanted == Clue.SOUND:
        return [Clue(wanted)]
    seen = [clue for clue in word.clues if clue is not Clue.SOUND]
    if not seen:
        return list(word.clues)
    lead = seen[place // 2 % len(seen)]
    # Words of one topic often fit each other's gaps, and a picture can have two names.
    second = [clue for clue in seen if clue not in (lead, Clue.PICTURE)][:1]
    return [lead, *second] if lead in (Clue.EXAMPLE, Clue.PICTURE) else [lead]
