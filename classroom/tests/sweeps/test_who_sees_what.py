"""Walks every route as every kind of person."""

import re

import pytest

from classroom.tests.sweeps.route import ADMIN, EVERYONE, HER_TEACHERS, served_routes
from classroom.tests.sweeps.world import ELSEWHERE, ids_in

# As markup; escaped twice; or with the braces taken for a template's.
MISHANDLED = re.compile(r"<script>|&amp;lt;script|&lt;script&gt;(?!\{|…)", re.IGNORECASE)
ESCAPED = "&lt;script&gt;{{ x }}"
USE_HTMX = (
    *("play:move", "play:finish", "wordrequests:ask", "assignments:control", "games:check"),
    *("classes:new", "classes:add", "lists:detail", "lesson:scores", "lesson:teams"),
)


def test_the_table_knows_every_route(table):
    assert {route.name for route in table} == set(served_routes())


def secrets_kept_from(person, world):
    hers = {
        "name": "Okafor",
        "school id": world.student.school_id,
        "card": world.card_token,
        "family link": world.family_token,
        "comment": "Read slowly",
        "game": str(world.game.pk),
    }
    class_only = {"class": "Herons", "assignment": "Homework", "words": "Week twelve"}
    if person in (*HER_TEACHERS, "student"):
        return {"another class": ELSEWHERE}
    return hers if person == "classmate" else hers | class_only


def must_sign_in(person, method, route):
    """A route that answers a stranger itself refuses another method before it looks at her."""
    refused_sooner = person in route.answers and method not in route.methods()
    return person == "stranger" and person not in route.who and not refused_sooner


def expected_statuses(person, method, route):
    if must_sign_in(person, method, route):
        return {302}
    if method not in route.methods():
        return {405} if person in route.who else {404, 405}
    if person in route.answers:
        return {route.answers[person]}
    if person in route.who:
        return {route.get if method == "GET" else route.posted}
    return {404}


def faults_in(answer, person, method, route):
    is_allowed = person in route.who and method in route.methods()
    must_save = is_allowed and method == "POST" and route.saves and person == route.who[0]
    if answer.status not in expected_statuses(person, method, route):
        yield f"answered {answer.status}"
    if must_sign_in(person, method, route) and not answer.location.startswith("/signin/?next="):
        yield "asked for no sign-in"
    if answer.written and not is_allowed:
        yield f"was refused, yet wrote to {answer.written}"
    if must_save and not answer.written:
        yield "saved nothing: is the table's form still valid?"
    if answer.is_html and (found := MISHANDLED.search(answer.text)):
        yield f"mishandled markup: {answer.text[max(found.start() - 60, 0) : found.end() + 20]}"
    if "<html" in answer.text and answer.status == 200 and not route.is_page:
        yield "is a page, which the table keeps from the accessibility test"


def leaks_in(answer, person, route, secrets):
    if person == "admin" and route.who == ADMIN:
        return []  # she may export or delete any student
    text = answer.text.replace(route.path(), "")  # a page may repeat the address asked for
    shown = {name for name, secret in secrets.items() if secret in text}
    return [f"showed a secret: {name}" for name in shown - set(route.reveals)]


@pytest.mark.only_on("sqlite")  # on PostgreSQL, the junk sweep sends each route's statements
@pytest.mark.parametrize("person", EVERYONE)
def test_each_person_gets_what_is_hers_and_nothing_else(world, table, visits, person):
    secrets, faults = secrets_kept_from(person, world), []
    for route in table:
        # A form's message shows on the next page, but a sign-in leads to someone else's.
        follow = person in route.who and route.who != EVERYONE
        for method in ("GET", "POST"):
            answer = visits.ask(person, method, route, follow=follow)
            found = [*faults_in(answer, person, method, route)]
            found += leaks_in(answer, person, route, secrets)
            faults += [f"{method} {route.name} {route.path()} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_secrets_and_the_markup_are_there_to_be_found(world, table, visits):
    names = ("classes:student", "classes:cards", "growth:student", "progress:game", "lists:detail")
    pages = [visits.ask("owner", "GET", route).text for route in table if route.name in names]
    export = next(route for route in table if route.name == "classes:export")
    shown = "".join(pages) + visits.ask("owner", "POST", export).text
    secrets = secrets_kept_from("guest", world)
    del secrets["card"]  # it is drawn as a QR code
    assert [name for name, secret in secrets.items() if secret not in shown] == []
    assert all(ESCAPED in page for page in pages)


def test_fragments_show_markup_as_text_too(table, visits):
    fragments = 0
    for route in (route for route in table if route.name.startswith(USE_HTMX)):
        for method in route.methods():
            answer = visits.ask(route.who[0], method, route, HX_Request="true")
            fragments += ESCAPED in answer.text and "<html" not in answer.text
            assert not (answer.is_html and MISHANDLED.search(answer.text)), route.name
    assert fragments


def smugglings(route, foreign):
    """The route's valid request, with one id at a time swapped for the other teacher's."""
    for method in route.methods():
        for name in foreign.keys() & route.args.keys():
            yield name, method, route.path(**{name: foreign[name]}), route.query, route.post
        for name in foreign.keys() & route.query.keys() if method == "GET" else ():
            yield name, method, route.path(), route.query | {name: foreign[name]}, None
        for name in foreign.keys() & route.post.keys() if method == "POST" else ():
            yield name, method, route.path(), route.query, route.post | {name: foreign[name]}


def test_another_teachers_ids_open_nothing_and_change_nothing(world, table, visits):
    foreign, faults, tried = ids_in(world.foreign), [], set()
    for route in (route for route in table if route.who != ADMIN):
        for name, method, *request in smugglings(route, foreign):
            answer = visits.send(route.who[0], method, *request, follow=True)
            tried.add(name)
            if answer.written or ELSEWHERE in answer.text:
                faults.append(f"{method} {route.name} took a foreign {name}: {answer.written}")
    assert not faults, "\n".join(faults)
    assert tried == set(foreign)
