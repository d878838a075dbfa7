"""A game is a package, its templates and one line in the registry."""

import re
from pathlib import Path

import pytest
from django.urls import reverse

from classroom.assignments.models import Assignment
from classroom.lesson.tests.helpers import landed_on, paper_url, post, project, table
from classroom.tests.echo.game import BARE, FULL
from dictionary.paths import ASSETS
from games.models import Game
from games.records import puzzle_of
from games.registry import GAMES

HERE = Path(__file__).parent


@pytest.fixture(params=[BARE, FULL], ids=["bare", "full"])
def echo(request, db, monkeypatch, settings):
    monkeypatch.setitem(GAMES, "echo", request.param)  # the one line
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], HERE / "echo" / "templates"]}]
    return request.param


def read(client, route, *args):
    response = client.get(reverse(route, args=args), follow=True)
    assert response.status_code == 200
    return response.text


def started(response):
    return Game.objects.get(pk=response.url.split("/")[-2])


def answer(client, game, word):
    fields = {"word": word, "move_id": str(game.moves.count())}
    return client.post(reverse("play:move", args=[game.pk]), fields, HTTP_HX_REQUEST="true")


def test_in_free_play(echo, client_for, student):
    hers = client_for(student)
    assert "Play Echo" in read(hers, "play:index")
    game = started(hers.post(reverse("play:start", args=["echo"])))
    first, second = puzzle_of(game).words
    assert f'data-shown="{first[::-1]}"' in read(hers, "play:board", game.pk)
    assert answer(hers, game, first)["X-Verdict"] == "echoed"
    assert "2 of 2 echoed" in answer(hers, game, second).text
    assert "2 of 2 echoed" in read(hers, "play:mine")
    assert read(hers, "growth:mine")
    assert started(hers.post(reverse("play:again", args=[game.pk]))).kind == "echo"


def test_from_an_assignment_to_its_review(
    echo, client_for, teacher, school_class, student, word_list
):
    hers, staff = client_for(student), client_for(teacher)
    assert "Two words a game." in read(staff, "games:check", word_list.pk)
    assert "Echo" in read(staff, "assignments:new")
    fields = {"class": school_class.pk, "kind": "echo", "list": word_list.pk, "board": "same"}
    staff.post(reverse("assignments:new"), fields)
    assignment = Assignment.objects.get()
    staff.post(reverse("assignments:edit", args=[assignment.pk]), {"title": "Ours", "refresh": "1"})
    assert "Ours" in read(hers, "assignments:home")

    game = started(hers.post(reverse("assignments:open", args=[assignment.pk])))
    missed, got = puzzle_of(game).words
    answer(hers, game, "blub")
    assert "0 of 2 echoed" in read(staff, "assignments:live", assignment.pk)
    answer(hers, game, got)
    assert "Garbled" in read(staff, "progress:game", game.pk)
    report = read(staff, "progress:report", assignment.pk)
    assert ("1 of 2 echoed" in report, "Garbled: blub" in report) == (True, echo is FULL)
    for name, cell in (("gradebook", "1 of 2 echoed"), ("games", "Echo"), ("moves", "Garbled")):
        export = staff.post(reverse("progress:export", args=[school_class.pk, name]))
        assert cell in export.getvalue().decode()

    staff.post(reverse("growth:assign_review", args=[school_class.pk]), {"kind": "echo"})
    review = Assignment.objects.get(is_review=True)
    again = started(hers.post(reverse("assignments:open", args=[review.pk])))
    assert again.kind == "echo"
    assert echo is BARE or missed in puzzle_of(again).words

    ruled = [staff.post(reverse("progress:report", args=[assignment.pk])) for _ in range(2)]
    game.refresh_from_db()
    assert (ruled[1].status_code, game.reached) == ((302, 2) if echo is FULL else (405, 1))


def test_on_the_projector_and_on_paper(echo, client_for, teacher, word_list):
    staff = client_for(teacher)
    game = project(staff, word_list, "echo")
    assert "data-shown" in read(staff, "lesson:projector", game.pk)
    post(staff, "teams", game, teams=2)
    answer(staff, game, "blub")
    assert table(game) == ([0, 0], int(echo is FULL))
    assert "Well done" not in answer(staff, game, puzzle_of(game).words[1]).text
    memory = landed_on(post(staff, "next", game, kind="memory"))
    assert landed_on(post(staff, "next", memory, kind="echo")).kind == "echo"
    paper = staff.get(paper_url(word_list, "echo", "seed=1"))
    assert "Strips: 2" in paper.text if echo is FULL else paper.status_code == 404


def test_nothing_outside_a_game_names_its_kind():
    """The demo's cast and the modules that only keep released names aside."""
    kinds = "|".join(GAMES)
    in_prose = "Connections|MakeWords"  # the others' names are everyday words too
    naming = re.compile(rf"""games[./]({kinds})\b|(?<!class=)["']({kinds})["']|\b({in_prose})\b""")
    root = HERE.parent.parent
    paths = [
        *(
            path
            for name in ("classroom", "games", "dictionary")
            for path in (root / name).rglob("*.py")
        ),
        *(ASSETS / "templates").rglob("*.html"),
    ]
    exempt = {*GAMES, "tests", "migrations", "demo", "registry.py"}
    texts = {
        path.relative_to(root): path.read_text(encoding="utf-8")
        for path in paths
        if exempt.isdisjoint(path.relative_to(root).parts)
    }
    live = {path: text for path, text in texts.items() if not text.startswith('"""Released names')}
    assert len(live) > 300
    assert [str(path) for path, text in live.items() if naming.search(text)] == []
