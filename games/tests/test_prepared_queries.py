from datetime import date, datetime, timedelta
from uuid import UUID

from dictionary.prepared import prepared
from games.models import Game
from games.tests.playing import new_game


def test_a_query_is_built_once_and_gives_what_the_orm_gives(db, student):
    built = []

    def build(game: UUID, kind: str, player: int):
        built.append(game)
        return Game.objects.filter(player=player, trial=False, kind=kind, pk=game)

    objects = prepared(build)
    games = [new_game(student, "makewords", root=root) for root in ("emergency", "elephant")]
    for game in games:
        (found,) = objects(game.pk, "makewords", student.pk)
        assert vars(found) | {"_state": 0} == vars(Game.objects.get(pk=game.pk)) | {"_state": 0}
    assert objects(games[0].pk, "memory", student.pk) == []
    assert objects(games[0].pk, "makewords", student.pk + 1) == []
    assert len(built) == 1


def test_values_are_converted(db, student):
    @prepared
    def values(player: int):
        return Game.objects.filter(player=player).values_list("pk", "puzzle", "started_at", "trial")

    game = new_game(student, "makewords", root="emergency")
    game.refresh_from_db()
    assert values(student.pk) == [(game.pk, game.puzzle, game.started_at, False)]


def test_lists_times_and_related_objects(db, student):
    @prepared
    def since(games: list[UUID], start: datetime, day: date, trial: bool):
        found = Game.objects.filter(pk__in=games, started_at__gte=start, trial=trial)
        return found.filter(started_at__date__lte=day).select_related("player").defer("puzzle")

    first, second = (new_game(student, "makewords", root="emergency") for _ in range(2))
    ids, day = [first.pk, second.pk], second.started_at.date()
    assert set(since(ids, first.started_at, day, False)) == {first, second}
    assert since(ids, second.started_at, day, False) == [second]
    assert since(ids, first.started_at, day - timedelta(days=2), False) == []
    assert since(ids, first.started_at, day, True) == since([], first.started_at, day, False) == []
    (found,) = since(ids[:1], first.started_at, day, False)
    assert (found._state.fields_cache, found.puzzle) == ({"player": student}, first.puzzle)
