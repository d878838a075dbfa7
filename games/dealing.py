"""From a kind, its options and a list to a puzzle, and from that to a game or an activity."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from random import Random
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from dictionary.lexicon import Lexicon
from dictionary.lists.fitness import left_out_by
from dictionary.material import Material
from dictionary.models import Dictionary
from dictionary.prepared import prepared
from games import codec
from games.engine import Source
from games.kinds import DealError as DealError
from games.models import Activity, Game
from games.registry import GAMES

Options = dict[str, Any]


def _dictionary(options: Options, material: Material | None) -> Dictionary:
    """The one chosen, else one in the list's language, else English."""
    if not options.get("dictionary"):
        return Dictionary.objects.for_list(material.language if material else "en")
    found = Dictionary.objects.playable().filter(pk=options["dictionary"]).first()
    if found is None:
        raise DealError(_("This game's dictionary has been deleted."))
    return found


def _without_blocked(material: Material, words: Lexicon) -> Material:
    unfit = left_out_by(words, (item.text for item in material.items), material.language)
    if not unfit:
        return material
    groups = (
        replace(group, items=tuple(item for item in group.items if item.text not in unfit))
        for group in material.groups
    )
    return replace(material, groups=tuple(groups))


def source_for(
    options: Options,
    material: Material | None,
    teacher_ids: Iterable[int] = (),
    focus: Iterable[str] = (),
) -> Source:
    words = Lexicon(_dictionary(options, material), teacher_ids)
    return Source(words, material and _without_blocked(material, words), frozenset(focus))


def deal(kind: str, options: Options, source: Source, rng: Random | None = None) -> Any:
    """A puzzle. Raises DealError."""
    return GAMES[kind].dealt(options, source, rng or Random())


def start_game(player: Any, kind: str, puzzle: Any, options: Options, **fields: Any) -> Game:
    """`fields` may set activity, attempt, trial and the times."""
    rules = GAMES[kind].rules
    state = rules.State()
    return Game.objects.create(
        player=player,
        kind=kind,
        title=puzzle.title,
        variant=puzzle.variant,
        language=puzzle.language,
        version=codec.VERSION,
        options=options,
        puzzle=codec.encode(puzzle),
        state=codec.encode(state),
        **asdict(rules.summary(puzzle, state)),
        **fields,
    )


def prepare_activity(
    activity: Activity, material: Material | None, teacher_ids: Iterable[int], same_board: bool
) -> None:
    """Copies the material into the activity, proves that it deals, and saves it.

    Games already dealt keep their puzzles. Raises DealError.
    """
    puzzle = deal(
        activity.kind, activity.options, source_for(activity.options, material, teacher_ids)
    )
    activity.version = codec.VERSION
    activity.material = material and codec.encode(material)
    activity.puzzle = codec.encode(puzzle) if same_board else None
    activity.save()


def material_in(activity: Activity) -> Material | None:
    codec.check_version(activity.version)
    if "material" not in vars(activity) and (rows := _material(activity.pk)):  # deferred
        activity.material = rows[0][0]
    return codec.decode(Material, activity.material) if activity.material else None


@prepared
def _material(activity: int) -> QuerySet[Activity, Any]:
    return Activity.objects.filter(pk=activity).values_list("material")


def deal_activity(
    activity: Activity,
    teacher_ids: Iterable[int],
    rng: Random | None = None,
    *,
    personal: Callable[[Source], Source] = lambda source: source,
    **changes: Any,
) -> Any:
    """The activity's one board, or else a fresh one with `changes` to its options.

    With no teachers the one board is as it was dealt, whatever has been ruled since.
    `personal` adds to the source what is known of the player.
    """
    codec.check_version(activity.version)
    if activity.puzzle:
        board: Any = codec.decode(GAMES[activity.kind].rules.Puzzle, activity.puzzle)
        teachers = list(teacher_ids)
        return _reruled(activity, board, teachers) if teachers else board
    options = activity.options | changes
    source = source_for(options, material_in(activity), teacher_ids)
    return deal(activity.kind, options, personal(source), rng)


def _reruled(activity: Activity, board: Any, teacher_ids: list[int]) -> Any:
    """The activity's one board, under the word rules of today."""
    game = GAMES[activity.kind]
    words = Lexicon(_dictionary(activity.options, Material("", (), board.language)), teacher_ids)
    if game.reruled:
        if current := game.reruled(board, words):
            return current
    elif not left_out_by(words, game.words(board), board.language):
        return board
    source = source_for(activity.options, material_in(activity), teacher_ids)
    kept = replace(source, focus=frozenset() if game.from_dictionary else game.keys(board))
    rng = Random()
    rng.seed(activity.pk)  # so that everyone who starts from now on gets the same new board
    return deal(activity.kind, activity.options, kept, rng)
