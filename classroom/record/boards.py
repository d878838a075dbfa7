"""Deals a board that holds as many of a student's own words as it can."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from classroom.accounts.models import User
from classroom.record import categories
from classroom.record.models import Evidence, EvidenceQuerySet
from classroom.record.words import Need, for_player
from dictionary.builtin.starters import mix_slug
from dictionary.material import Group, Material
from dictionary.models import WordList
from dictionary.snapshots import material_of
from dictionary.text import is_english, normalise, plain_language
from games.dealing import DealError, Options, deal, source_for
from games.kinds import Purpose
from games.models import Game
from games.records import puzzle_of
from games.registry import GAMES

LATEST_SLIPS = 60
MOST_WORDS = 100  # in one review
_BOARDFUL = 16


class Board(NamedTuple):
    kind: str
    puzzle: Any
    held: int


def level_mix(level: int) -> WordList | None:
    return WordList.objects.live().filter(starter=mix_slug(level)).first()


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
        rows = list(self.slips.order_by("-ended_at", "pk")[:LATEST_SLIPS])
        return self._holding(rows, list(kinds))

    def _holding(self, rows: list[Evidence], kinds: list[str]) -> Board | None:
        """Of one language, the one that most rows are in. The first row of a word stands for it."""
        for language, _ in Counter(row.language for row in rows).most_common():
            words = {row.headword: row for row in reversed(rows) if row.language == language}
            dealer = _Dealer(self, language, list(words.values()))
            if board := _fullest((b for kind in kinds for b in dealer.boards(kind)), len(words)):
                return board
        return None

    def of_needs(self, needs: Sequence[Need], kind: str) -> Board | None:
        """A game that asks words takes all, up to a limit. A board takes the most pressing."""
        most = MOST_WORDS
        if GAMES[kind].purpose is Purpose.PRACTISE:
            shaky = [need for need in needs if need.is_shaky][:LATEST_SLIPS]
            needs = [*shaky, *(need for need in needs if not need.is_shaky)]
            most = max(len(shaky), _BOARDFUL)
        counts = Counter(need.language for need in needs)
        needs = sorted(needs, key=lambda need: -counts[need.language])
        ids = [need.shown_in for need in needs[:most]]
        rows = Evidence.objects.in_bulk(ids)
        return self._holding([rows[pk] for pk in ids if pk in rows], [kind])


def _fullest(boards: Iterable[Board], most: int) -> Board | None:
    best = None
    for board in boards:
        if board.held > (best.held if best else 0):
            best = board
        if board.held >= most:
            break
    return best


class _Dealer:
    """For her words in one language. It is the `Review` that a game's recipes read."""

    def __init__(self, maker: BoardMaker, language: str, words: list[Evidence]) -> None:
        self.maker, self.language, self.words = maker, language, words
        self.focus = frozenset(normalise(word.text) for word in words)
        self.own = Group("", tuple(word.item for word in words))
        filler = maker.filler
        self.listed = (
            filler.groups if filler and plain_language(filler.language) == language else ()
        )

    def boards(self, kind: str) -> Iterator[Board]:
        """The likeliest to suit her come first."""
        for changes, groups in GAMES[kind].review(self):
            options = self.maker.options | changes
            material = Material(self.maker.title, tuple(groups), self.language)
            source = source_for(options, material, self.maker.teacher_ids, self.focus)
            try:
                puzzle = deal(kind, options, for_player(source, self.maker.student), self.maker.rng)
            except DealError:
                continue
            if plain_language(puzzle.language) == self.language:
                yield Board(kind, puzzle, len(self.focus & GAMES[kind].keys(puzzle)))

    @cached_property
    def puzzles(self) -> dict[Game, Any]:
        games = Game.objects.filter(pk__in={word.game_id for word in self.words})
        return {game: puzzle_of(game) for game in games.order_by("-ended_at", "pk")}

    @cached_property
    def played(self) -> list[Group]:
        return [group for g, it in self.puzzles.items() for group in GAMES[g.kind].groups(it)]

    @cached_property
    def mix(self) -> tuple[Group, ...]:
        mix = level_mix(self.maker.options["level"]) if is_english(self.language) else None
        return material_of(mix).groups if mix else ()

    def homes(self) -> list[Group]:
        return categories.homes(self.maker.student, self.words, self.listed, self.played)

    def latest(self, kind: str) -> tuple[Options, Any] | None:
        return next(((g.options, it) for g, it in self.puzzles.items() if g.kind == kind), None)
