"""Deals a board that holds as many of a student's shaky words as it can."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from classroom.accounts.models import User
from classroom.growth import categories
from classroom.growth.models import Evidence, EvidenceQuerySet
from dictionary.builtin.starters import mix_slug
from dictionary.material import Group, Item, Material
from dictionary.models import WordList
from dictionary.snapshots import material_of
from dictionary.text import is_english, normalise, plain_language
from games.dealing import DealError, Options, deal, source_for
from games.models import Game
from games.records import puzzle_of

# The games in which a word can be marked right, and so become secure.
TELLING_GAMES = ("connections", "makewords")
LATEST_SLIPS = 60

Recipe = tuple[Options, Iterable[Group]]


class Board(NamedTuple):
    kind: str
    puzzle: Any
    held: int


def level_mix(level: int) -> WordList | None:
    return WordList.objects.live().filter(starter=mix_slug(level)).first()


def words_on(kind: str, puzzle: Any) -> set[str]:
    if kind == "connections":
        return {normalise(tile.item.text) for tile in puzzle.tiles}
    return set(map(normalise, puzzle.words if kind == "memory" else puzzle.target_words))


@dataclass
class BoardMaker:
    student: User
    slips: EvidenceQuerySet
    title: str
    filler: Material | None
    teacher_ids: list[int]
    options: Options  # with her level
    rng: Random

    def best(self, kinds: Iterable[str]) -> Board | None:
        """None if no board of these kinds holds any of her words."""
        slips = list(self.slips.order_by("-ended_at", "pk")[:LATEST_SLIPS])
        for language, _ in Counter(slip.language for slip in slips).most_common():
            # The latest slip on each word stands for it.
            words = {s.headword: s for s in reversed(slips) if s.language == language}
            dealer = _Dealer(self, language, list(words.values()))
            if board := _fullest((b for kind in kinds for b in dealer.boards(kind)), len(words)):
                return board
        return None


def _fullest(boards: Iterable[Board], most: int) -> Board | None:
    best = None
    for board in boards:
        if board.held > (best.held if best else 0):
            best = board
        if board.held >= most:
            break
    return best


@dataclass
class _Dealer:
    """For her words in one language."""

    maker: BoardMaker
    language: str
    words: list[Evidence]

    def boards(self, kind: str) -> Iterator[Board]:
        """The likeliest to suit her come first."""
        recipes = {
            "connections": self._connections,
            "makewords": self._makewords,
            "memory": self._memory,
        }
        for changes, groups in recipes[kind]():
            options = self.maker.options | changes
            material = Material(self.maker.title, tuple(groups), self.language)
            source = source_for(options, material, self.maker.teacher_ids, self._focus)
            try:
                puzzle = deal(kind, options, source, self.maker.rng)
            except DealError:
                continue
            if plain_language(puzzle.language) == self.language:
                yield Board(kind, puzzle, len(self._focus & words_on(kind, puzzle)))

    @cached_property
    def _focus(self) -> frozenset[str]:
        return frozenset(normalise(word.text) for word in self.words)

    @cached_property
    def _puzzles(self) -> dict[Game, Any]:
        """Of the games in which she slipped."""
        games = Game.objects.filter(pk__in={word.game_id for word in self.words})
        return {game: puzzle_of(game) for game in games.order_by("-ended_at", "pk")}

    @cached_property
    def _played(self) -> list[Group]:
        boards = (it for game, it in self._puzzles.items() if game.kind == "connections")
        return [group for puzzle in boards for group in categories.groups_on(puzzle)]

    @cached_property
    def _listed(self) -> tuple[Group, ...]:
        filler = self.maker.filler
        return filler.groups if filler and plain_language(filler.language) == self.language else ()

    @cached_property
    def _mix(self) -> tuple[Group, ...]:
        mix = level_mix(self.maker.options["level"]) if is_english(self.language) else None
        return material_of(mix).groups if mix else ()

    def _connections(self) -> Iterator[Recipe]:
        played = self._played
        own = categories.homes(self.maker.student, self.words, self._listed, played)
        yield {}, categories.kept_apart([*own, *self._listed], self._focus)
        yield {}, categories.kept_apart([*own, *self._listed, *self._mix], self._focus)
        yield {}, categories.kept_apart([*own, *played], self._focus)
        yield {}, categories.kept_apart(played, self._focus)

    def _makewords(self) -> Iterator[Recipe]:
        yield {}, self._listed
        # No other root may spell a word that came from a root that someone typed.
        played = (game for game in self._puzzles if game.kind == "makewords")
        if game := next(played, None):
            yield (
                {"root": self._puzzles[game].root, "dictionary": game.options.get("dictionary")},
                (),
            )

    def _memory(self) -> Iterator[Recipe]:
        own = Group(
            "", tuple(Item(w.text, w.picture, w.meaning, w.translation) for w in self.words)
        )
        sides = ("picture", "meaning", "translation")
        modes = [side for side in sides if any(getattr(item, side) for item in own.items)]
        for mode in [*modes, "word"]:
            yield {"mode": mode}, (own, *self._listed)
            yield {"mode": mode}, (own, *self._listed, *(self._mix or self._played))
