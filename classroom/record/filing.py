"""Files what each ended game shows about its words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, QuerySet

from classroom.accounts.models import User
from classroom.record.models import Evidence, FiledGame, Schedule, Way
from classroom.record.schedule import reschedule
from dictionary.lexicon import Lexicon, batches
from dictionary.material import Item, Lexeme
from dictionary.models import Dictionary
from dictionary.prepared import prepared
from dictionary.text import is_english, normalise, plain_language
from games import codec
from games.evidence import Findings, Mark, Sign
from games.kinds import Purpose
from games.models import Activity, Game
from games.records import findings_of
from games.registry import GAMES, RACE_KIND
from games.tries import later_ones

GAMES_A_TRANSACTION = 25


def catch_up(students: Iterable[User | int] | None = None) -> None:
    """Files the ended games not yet filed: of these students, or of all. No move waits for it."""
    if students is None:
        students = User.objects.filter(role=User.Role.STUDENT).values_list("pk", flat=True)
    for ids in batches([getattr(student, "pk", student) for student in students]):
        _catch_up(ids)


def _catch_up(students: list[Any]) -> None:
    """It starts from indexes alone, where a game's status needs its large row."""
    waiting = dict(_not_filed(students))
    kinds = [*GAMES, RACE_KIND]
    missed = [pk for ids in batches(list(waiting)) for (pk,) in _ready(ids, kinds)]
    for start in range(0, len(missed), GAMES_A_TRANSACTION):
        ids = missed[start : start + GAMES_A_TRANSACTION]
        _file(list(Game.objects.ended().filter(pk__in=ids, filed=None)))
    just_filed = {waiting[pk] for pk in missed}
    not_filed, scheduled = Counter(waiting.values()), dict(_scheduled(students))
    changed = {
        pk for pk, games in _played(students) if games - not_filed[pk] != scheduled.get(pk, 0)
    }
    if changed := changed | just_filed:
        reschedule(changed, just_filed)


@prepared
def _not_filed(students: list[int]) -> QuerySet[Game, Any]:
    return Game.objects.filter(player__in=students, filed=None).values_list("pk", "player")


@prepared
def _played(students: list[int]) -> QuerySet[Game, Any]:
    return Game.objects.filter(player__in=students).values_list("player").annotate(n=Count("*"))


@prepared
def _scheduled(students: list[int]) -> QuerySet[Schedule, Any]:
    return Schedule.objects.filter(student__in=students).values_list("student", "games")


def unfile(game_id: UUID, **signal: object) -> None:
    """A ruling has changed what the game shows, so the next `catch_up` files it afresh."""
    FiledGame.objects.filter(game=game_id).delete()
    Evidence.objects.filter(game=game_id).delete()


@prepared
def _ready(ids: list[UUID], kinds: list[str]) -> QuerySet[Game, Any]:
    games = Game.objects.ended().filter(pk__in=ids, kind__in=kinds)
    return games.filter(trial=False, version__lte=codec.VERSION).values_list("pk")


def _file(games: list[Game]) -> None:
    if not games:
        return
    found = findings_of(games)
    lexemes, replays, lists = _english_lexemes(found), _replays(games), _assigned_lists(games)
    rows = [
        row
        for game, findings in found.items()
        for row in _evidence(game, findings, lexemes, lists[game.activity_id], game in replays)
    ]
    filed = [
        FiledGame(
            game=game,
            right_answers=findings.right_answers,
            longest_word=findings.longest_word,
            is_replay=game in replays,
        )
        for game, findings in found.items()
    ]
    _save_once(filed, rows)


@transaction.atomic
def _save_once(filed: list[FiledGame], rows: list[Evidence]) -> None:
    ids = [game.pk for game in filed]
    # The lock makes two filers take turns, and keeps the games from being deleted meanwhile.
    locked = Game.objects.select_for_update().filter(pk__in=ids).order_by("pk")
    # A game that was ruled on since it was read waits for the next filing.
    as_read = {(each.pk, each.game.move_count) for each in filed}
    due = {pk for pk, _ in as_read.intersection(locked.values_list("pk", "move_count"))}
    due -= set(FiledGame.objects.filter(pk__in=ids).values_list("pk", flat=True))
    FiledGame.objects.bulk_create(game for game in filed if game.pk in due)
    Evidence.objects.bulk_create(row for row in rows if row.game_id in due)


def _english_lexemes(found: dict[Game, Findings]) -> dict[str, Lexeme]:
    words = {
        normalise(sign.item.text)
        for game, findings in found.items()
        if is_english(game.language)
        for sign in findings.signs
    }
    return Lexicon(Dictionary.objects.english()).look_up(words) if words else {}


def _replays(games: list[Game]) -> list[Game]:
    """Later tries at the same board, whose answers she has been shown."""
    retries = [game.pk for game in games if game.attempt > 1]
    replays = later_ones().filter(pk__in=retries, activity__puzzle__isnull=False)
    return list(replays) if retries else []


def _assigned_lists(games: list[Game]) -> dict[int | None, dict[str, Any]]:
    """Each activity's items by their text. A list can be long, so they stay encoded."""
    ids = {game.activity_id for game in games if game.activity_id}
    assigned = Activity.objects.filter(pk__in=ids, assignment__is_review=False)
    lists: dict[int | None, dict[str, Any]] = defaultdict(dict)
    for pk, material in assigned.exclude(material=None).values_list("pk", "material"):
        groups = material["groups"] if material else ()
        lists[pk] = {item["text"].lower(): item for group in groups for item in group["items"]}
    return lists


def _evidence(
    game: Game,
    findings: Findings,
    lexemes: dict[str, Lexeme],
    listed: dict[str, Any],
    is_replay: bool,
) -> Iterable[Evidence]:
    by_headword: dict[str, list[tuple[Sign, Lexeme]]] = defaultdict(list)
    for sign in findings.signs:
        key = normalise(sign.item.text)
        lexeme = lexemes.get(key, Lexeme(key)) if is_english(game.language) else Lexeme(key)
        by_headword[lexeme.base].append((sign, lexeme))
    for headword, forms in by_headword.items():
        sign, lexeme = min(forms, key=lambda form: _precedence(form[0]))
        entry = next(filter(None, (listed.get(form.item.text.lower()) for form, _ in forms)), None)
        item = codec.decode(Item, entry) if entry else sign.item
        row = Evidence(
            game=game,
            language=plain_language(game.language),
            headword=headword,
            mark=min(sign.mark, Mark.MET) if is_replay else sign.mark,
            student_id=game.player_id,
            activity_key=game.activity_id,
            ended_at=game.ended_at or game.updated_at,
            way=_way(game, sign),
            taught=bool(entry),
            wanted=bool(entry) or _is_wanted(game, sign),
            category=sign.category,
        )
        row.item = replace(item, meaning=item.meaning or lexeme.meaning)
        yield row


def _way(game: Game, sign: Sign) -> Way:
    if sign.recalled:
        return Way.RECALLED
    return Way.PLAYED if GAMES[game.kind].purpose is Purpose.PRACTISE else Way.PICKED


def _is_wanted(game: Game, sign: Sign) -> bool:
    """She was asked it, slipped on it, or left it on a board that she did not solve."""
    kind = GAMES[game.kind]
    unsolved = sign.mark is Mark.MET and kind.marks_words and game.reached < game.goal
    return kind.purpose is not Purpose.PRACTISE or sign.mark is Mark.SLIP or unsolved


def _precedence(sign: Sign) -> tuple[bool, ...]:
    """Which form speaks for its headword: a slip, else one given away, else a right one."""
    return (sign.mark is not Mark.SLIP, not sign.helped, sign.mark is not Mark.RIGHT)
