"""One row of the route table, and the people who ask for it."""

from dataclasses import dataclass, field

from django.urls import URLResolver, get_resolver, reverse

OWNER, ADMIN, HERSELF, GUEST = ("owner",), ("admin",), ("student",), ("guest",)
HER_TEACHERS = (*OWNER, "co_teacher")
TEACHERS = (*HER_TEACHERS, "other_teacher", *ADMIN)
STUDENTS = (*HERSELF, "classmate")
SIGNED_IN = (*STUDENTS, *GUEST, *TEACHERS)
EVERYONE = ("stranger", *SIGNED_IN)


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class Route:
    name: str
    who: tuple[str, ...]  # may use it; the first is its usual visitor
    get: int | None = 200  # their answer to a GET, or None if it takes none
    post: dict | None = None  # a valid form, or None if it takes none
    posted: int = 302  # their answer to that form
    saves: bool = True  # whether that form changes the database
    query: dict = field(default_factory=dict)  # valid values for all that it reads there
    args: dict = field(default_factory=dict)  # where they differ from the world's usual ones
    answers: dict = field(default_factory=dict)  # by person, where the above does not hold
    is_page: bool = True  # not a fragment or a download
    reveals: tuple[str, ...] = ()  # secrets open to whoever holds its link or the class code

    def path(self, **changed):
        return reverse(self.name, kwargs=self.args | changed)

    def methods(self):
        return ["GET"] * (self.get is not None) + ["POST"] * (self.post is not None)


def action(name, who, post=None, **more):
    """A route that takes only a POST."""
    return Route(name, who, get=None, post=post or {}, **more)


def served_routes(patterns=None, namespace="", outer=()):
    """Each route that Django serves, with the names of its arguments."""
    found = {}
    for each in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*outer, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            found |= served_routes(each.url_patterns, inner, arguments)
        else:
            found[f"{namespace}{each.name or each.pattern}"] = arguments
    return found
