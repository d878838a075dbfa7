import re

import pytest

from classroom.assignments.models import Assignment
from games.models import Activity
from games.records import puzzle_of
from games.tests.playing import groups_of, new_game, pairs_of, play, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(student):
    return new_game(student, "makewords", root="emergency")


@pytest.fixture
def send(client_for, student):
    client = client_for(student)
    return lambda game, **data: client.post(
        f"/games/{game.pk}/move/", data, headers={"HX-Request": "true"}
    )


def test_a_move_answers_with_its_id_verdict_and_fragments(send, game):
    response = send(game, move_id="a-1", word="germ")
    assert (response["X-Move-Id"], response["X-Verdict"]) == ("a-1", "accepted")
    assert 'data-score="4"' in response.text
    assert "<html" not in response.text
    assert send(game, move_id="a-1", word="germ")["X-Verdict"] == "accepted"
    assert game.moves.count() == 1


def test_without_htmx_a_move_and_finish_lead_back_to_the_board(client_for, student, game):
    client, board = client_for(student), f"/games/{game.pk}/"
    assert client.post(f"{board}move/", {"move_id": "a", "word": "germ"}).url == board
    assert "data-missed" not in client.get(board).text
    assert client.post(f"{board}finish/").url == board
    page = client.get(board).text
    assert all(hook in page for hook in ('data-status="finished"', 'data-missed="green"'))


def test_a_word_past_the_limit_is_refused_by_name(send, game):
    response = send(game, move_id="a", word="e" * 41)
    assert (response["X-Verdict"], response["X-Move-Id"]) == ("malformed", "a")
    assert "at most 40 letters" in response.text


@pytest.mark.parametrize("move_id", ["a\r\nX: y", "server:end"])
def test_a_bad_move_id_is_not_echoed(send, game, move_id):
    response = send(game, move_id=move_id, word="germ")
    assert response["X-Verdict"] == "malformed"
    assert "X-Move-Id" not in response


def test_nobody_else_can_see_the_board_or_move(client_for, game, classmate, teacher, guest):
    for other in (classmate, teacher, guest):
        client = client_for(other)
        assert client.get(f"/games/{game.pk}/").status_code == 404
        for route in ("move", "finish", "again"):
            data = {"move_id": "a", "word": "germ", "keep": "no"}
            assert client.post(f"/games/{game.pk}/{route}/", data).status_code == 404
    assert not game.moves.exists()


def test_an_expired_sign_in_leads_to_the_full_page_and_back(client, game):
    headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver/games/{game.pk}/"}
    response = client.post(f"/games/{game.pk}/move/", {"move_id": "a"}, headers=headers)
    assert response["HX-Redirect"] == f"/signin/?next=/games/{game.pk}/"
    assert "X-Move-Id" not in response


def test_a_paused_class_is_told_to_send_again(send, student, school_class):
    activity = Activity.objects.create(kind="memory")
    Assignment.objects.create(school_class=school_class, activity=activity, paused=True)
    response = send(new_game(student, "memory", fields={"activity": activity}), move_id="a", card=0)
    assert (response.status_code, response["Retry-After"]) == (423, "2")
    assert "X-Move-Id" not in response


def test_a_flip_sends_only_what_changed_unless_the_page_missed_a_move(send, student):
    game = new_game(student, "memory", pairs=50)
    assert send(game, move_id="a", card=0, seen=0).text.count('id="card-') == 1
    assert send(game, move_id="b", card=1, seen=0).text.count('id="card-') == 100


def test_a_new_board_holds_no_answer(client_for, student, word_list):
    def board(kind, *source):
        game = new_game(student, kind, *source)
        page = client_for(student).get(f"/games/{game.pk}/").text
        return puzzle_of(game), page

    puzzle, page = board("connections", word_list)
    assert not any(name in page for name in puzzle.groups)
    tiles = re.findall(r'<button[^>]*data-tile="(\d+)"', page)
    assert tiles == [str(place) for place in range(16)]
    puzzle, page = board("memory")
    assert not any(card.face in page for card in puzzle.cards)
    assert "data-face" not in page
    assert "card 5, face down" in page
    puzzle, page = board("makewords")
    assert not any(word.meaning in page for word in puzzle.targets if word.base not in puzzle.root)


def test_users_text_stays_text(client_for, student, teacher, make_list):
    words = {f"<b>{n}": [f"<script>{n}{m}{{{{ x }}}}" for m in range(4)] for n in range(4)}
    game = new_game(student, "connections", make_list(teacher, words, name="<i>list"))
    play(game, tile=[group[0] for group in groups_of(game)])
    page = client_for(student).get(f"/games/{win(game).pk}/").text
    assert "&lt;script&gt;00{{ x }}" in page
    assert not any(raw in page for raw in ("<script>", "<b>0<", "<i>list"))


def test_the_win_screen_shows_the_best_for_that_size(client_for, student):
    win(new_game(student, "memory", pairs=4))
    win(new_game(student, "memory", pairs=6))
    game = new_game(student, "memory", pairs=6)
    for pair in pairs_of(game)[:2]:
        play(game, card=pair[0])
    page = client_for(student).get(f"/games/{win(game).pk}/").text
    assert "6 of 6 pairs, 7 turns" in page
    assert "Your best for this size: 6 turns." in page
    assert "New best" not in page


def test_a_pictured_word_is_named_in_the_home_language(client_for, student, teacher, make_list):
    from dictionary.material import Item

    items = [Item(t, p) for t, p in zip(["cat", "bus", "moon", "key"], "🐈🚌🌙🔑", strict=True)]
    game = new_game(student, "memory", make_list(teacher, {"Any": items}))
    for card in pairs_of(game)[puzzle_of(game).words.index("cat")]:
        play(game, card=card)
    student.language = "es"
    student.save()
    assert "gato" in client_for(student).get(f"/games/{game.pk}/").text


def test_a_game_just_played_reaches_the_students_home(client_for, student, word_list):
    game = new_game(student, "connections", word_list)
    first, second, *_ = groups_of(game)
    play(game, tile=first[:3] + second[:1])
    play(game, action="give_up")
    assert "Practise my words" in client_for(student).get("/home/").text
