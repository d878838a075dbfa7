"""Chooses the words to learn, and the clues for each step."""

from functools import cache
from random import Random

from dictionary.levels import Level
from dictionary.material import Item
from games.engine import Source
from games.learn.rules import Options, Puzzle
from games.questions.dealer import FEWEST_WORDS, Dealer, check_clue, distinct_items
from games.questions.words import MOST_WORDS, Clue, Step

USUAL_SIZE = 12
# A week's list is often a little over twelve, and its last few words should not wait for a replay.
_TAKEN_WHOLE = 16

# For choosing, building and typing: the first two of these that a word has.
_MIXES = (
    (Clue.PICTURE, Clue.TRANSLATION, Clue.MEANING, Clue.EXAMPLE),
    (Clue.PICTURE, Clue.EXAMPLE, Clue.TRANSLATION, Clue.MEANING),
    (Clue.PICTURE, Clue.MEANING, Clue.TRANSLATION, Clue.EXAMPLE),
)


def size_for(count: int) -> int:
    return count if count <= _TAKEN_WHOLE else USUAL_SIZE


def next_words(items: dict[str, Item], source: Source, size: int, rng: Random) -> list[str]:
    if focus := [key for key in items if key in source.focus]:
        return focus[: size or MOST_WORDS]
    size = size or size_for(len(items))
    if len(items) <= size:
        return list(items)
    new = [key for key in items if key not in source.known][:size]
    if len(new) >= FEWEST_WORDS:
        return new
    return new + rng.sample([key for key in items if key not in new], size - len(new))


def deal(options: Options, source: Source, rng: Random) -> Puzzle:
    items = distinct_items(source, fewest=1 if source.focus else FEWEST_WORDS)
    check_clue(options.clue, items.values())
    # On the projector the teacher goes as far through the cards as she likes.
    keys = next_words(items, source, MOST_WORDS if options.public else options.size, rng)
    by_ear = options.clue == Clue.SOUND
    dealer = Dealer(source, [items[key] for key in keys], options.level, rng, by_ear)
    beginner = options.level == Level.values[0]
    words = (
        dealer.finished(
            word,
            (
                dealer.prompt(word, clues)
                for clues in _clues(tuple(word.clues), options.clue, beginner)
            ),
            dealer.choices(word),
            dealer.tiles(word),
        )
        for word in dealer.words
    )
    return Puzzle(
        words=tuple(words),
        order=tuple(rng.sample(range(len(keys)), len(keys))),
        known=tuple(place for place, key in enumerate(keys) if key in source.known),
        variant=(Step.BUILD if beginner else Step.TYPE).value,
        title=dealer.title,
        language=dealer.language,
        public=options.public,
    )


@cache
def _clues(has: tuple[Clue, ...], wanted: str, beginner: bool) -> list[list[Clue]]:
    if wanted in has or wanted == Clue.SOUND:
        return [[Clue(wanted)]]
    mixes = [[clue for clue in mix if clue in has][:2] for mix in _MIXES]
    if not mixes[0]:
        return [[Clue.SOUND] if Clue.SOUND in has else []]
    # A beginner may not read yet, so she also hears the word that she builds.
    return [mixes[0], [*mixes[1], Clue.SOUND]] if beginner else mixes
