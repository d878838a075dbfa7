import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.lesson.tests.helpers import landed_on, post, project, table
from games.tests.playing import groups_of, pairs_of, play, win


def with_teams(client, word_list, kind, count):
    game = project(client, word_list, kind)
    post(client, "teams", game, teams=count)
    return game


def scores(client, game):
    return client.get(reverse("lesson:scores", args=[game.pk]), headers={"HX-Request": "true"}).text


def test_connections_gives_each_team_one_guess(client, word_list):
    game = with_teams(client, word_list, "connections", 3)
    groups = groups_of(game)
    wrong = groups[0][:2] + groups[1][:2]
    play(game, tile=wrong)
    play(game, tile=wrong)
    play(game, action="hint")
    assert table(game) == ([0, 0, 0], 1)
    play(game, tile=groups[0])
    assert table(game) == ([0, 1, 0], 2)
    assert "Whales <small>➜ Your turn" in scores(client, game)


def test_makewords_scores_the_points_of_each_word(client, rooted_list):
    game = with_teams(client, rooted_list, "makewords", 2)
    for word in ("germ", "germ", "energy", "mrgc"):
        play(game, word=word)
    assert table(game) == ([4, 16], 1)
    play(game, action="give_up")
    assert table(game) == ([4, 16], None)
    assert "Frogs <small>★ Top score" in scores(client, game)


def test_a_pair_earns_another_turn(client, word_list):
    game = with_teams(client, word_list, "memory", 2)
    pairs = pairs_of(game)
    for card in (*pairs[0], pairs[1][0], pairs[2][0], *pairs[1], *pairs[2]):
        play(game, card=card)
    assert table(game) == ([1, 2], 1)


def test_a_pass_counts_once_and_from_its_place(client, rooted_list):
    game = with_teams(client, rooted_list, "makewords", 4)
    play(game, word="germ")
    for pass_id in ("a", "a", "b"):
        post(client, "pass", game, pass_id=pass_id)
    play(game, word="energy")
    assert table(game) == ([4, 0, 0, 16], 0)


def test_teams_made_in_mid_game_start_from_nothing(client, rooted_list):
    game = with_teams(client, rooted_list, "makewords", 2)
    play(game, word="energy")
    post(client, "pass", game, pass_id="a")
    post(client, "teams", game, teams=3)
    play(game, word="germ")
    assert table(game) == ([4, 0, 0], 1)
    post(client, "teams", game, teams=0)
    assert table(game) == ([], None)


def test_scores_carry_on_within_a_game_and_never_across(client, rooted_list):
    game = win(with_teams(client, rooted_list, "connections", 3))
    game = landed_on(post(client, "next", game))
    assert table(game) == ([2, 1, 1], 1)
    game = landed_on(post(client, "next", game, kind="makewords"))
    play(game, word="energy")
    assert table(game) == ([0, 0, 16], 0)
    game = landed_on(post(client, "next", game, kind="connections"))
    assert table(game) == ([2, 1, 1], 0)


@pytest.mark.parametrize("junk", ["", "1\0", "5 ", "9" * 70])
def test_junk_changes_nothing(client, word_list, junk):
    game = with_teams(client, word_list, "memory", 2)
    assert post(client, "teams", game, teams=junk).status_code == 400
    assert post(client, "pass", game, pass_id=junk).status_code == 400
    assert table(game) == ([0, 0], 0)


def test_queries_do_not_grow_with_the_moves(client, word_list, django_assert_num_queries):
    game = with_teams(client, word_list, "memory", 2)
    with CaptureQueriesContext(connection) as first:
        scores(client, game)
    count = len(first)
    win(game)
    with django_assert_num_queries(count):
        scores(client, game)
