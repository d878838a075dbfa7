"""Queries that the ORM builds once. Building one takes it several times as long as running it."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from inspect import signature
from itertools import count
from typing import Any, NamedTuple, TypeVar, get_args, get_origin
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import get_related_populators
from django.db.models.signals import post_init

Row = TypeVar("Row")
Stored = TypeVar("Stored", bound=Model)

_STAND_INS: dict[Any, Callable[[int], Any]] = {
    int: lambda place: 2_000_000_000 + place,
    str: lambda place: f"stand-in {place}",
    UUID: lambda place: UUID(int=place),
    date: lambda place: date(3000, 1, 1) + timedelta(days=place),
    datetime: lambda place: datetime(3000, 1, 1, tzinfo=UTC) + timedelta(seconds=place),
}


class _Statement(NamedTuple):
    sql: str
    parameters: list[tuple[int | None, Any]]  # an argument's place, or else a fixed value
    read: Callable[[list[Any]], list[Any]]


def prepared(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Turns a function that builds a query into one that gives its rows, as objects or tuples.

    An int, str, UUID, date or datetime, or a list of such, gets a stand-in, and so may only be
    compared with columns. The query is built again for each length of a list, and for each value of
    any other argument.
    """
    kinds = [parameter.annotation for parameter in signature(build).parameters.values()]
    lists = [get_origin(kind) is list for kind in kinds]

    @lru_cache(maxsize=32)
    def statement(*shape: Any) -> _Statement | None:
        places: dict[Any, int] = {}
        numbers = count()

        def stand_in(kind: Any) -> Any:
            value = _STAND_INS[kind](place := next(numbers))
            places[_stored(value)] = place
            return value

        arguments = [
            [stand_in(get_args(kind)[0]) for _ in range(given)]
            if is_list
            else (stand_in(kind) if kind in _STAND_INS else given)
            for kind, is_list, given in zip(kinds, lists, shape, strict=True)
        ]
        try:
            return _compiled(build(*arguments), places)
        except EmptyResultSet:
            return None

    def run(*arguments: Any) -> list[Row]:
        shape: list[Any] = []
        values: list[Any] = []
        for kind, is_list, argument in zip(kinds, lists, arguments, strict=True):
            if is_list or kind in _STAND_INS:
                values += argument if is_list else [argument]
                argument = len(argument) if is_list else None
            shape.append(argument)
        if (found := statement(*shape)) is None:
            return []
        sent = [fixed if at is None else _stored(values[at]) for at, fixed in found.parameters]
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(found.sql, sent)
            return found.read(cursor.fetchall())

    return run


def instance_of(model: type[Stored], names: Sequence[str], values: Sequence[Any]) -> Stored:
    """As `from_db`, which goes through every field twice."""
    made = model.__new__(model)
    made._state = state = ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(made).update(zip(names, values, strict=True))
    post_init.send(model, instance=made)
    return made


def _stored(value: Any) -> Any:
    if isinstance(value, date):
        operations = connections[DEFAULT_DB_ALIAS].ops
        if isinstance(value, datetime):
            return operations.adapt_datetimefield_value(value)
        return operations.adapt_datefield_value(value)
    return value.hex if isinstance(value, UUID) else value


def _compiled(rows: QuerySet[Any, Any], places: dict[Any, int]) -> _Statement:
    compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
    sql, values = compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    converters = compiler.get_converters(columns)
    parameters = [
        (places.get(value.hex if isinstance(value, UUID) else value), value) for value in values
    ]

    def tuples(found: list[Any]) -> list[Any]:
        if not converters:
            return found
        return [tuple(row) for row in compiler.apply_converters(found, converters)]

    if not rows.query.default_cols:
        return _Statement(sql, parameters, tuples)
    own = compiler.klass_info["select_fields"]
    names = [columns[at].target.attname for at in own]
    related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def instance(row: Any) -> Any:
        made = instance_of(rows.model, names, row[own[0] : own[-1] + 1])
        for populator in related:
            populator.populate(row, made)
        return made

    return _Statement(sql, parameters, lambda found: list(map(instance, tuples(found))))
