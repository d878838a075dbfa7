"""No move is lost, doubled or reordered, whatever the network does."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from classroom.tests.school import PASSWORD
from games.tests.playing import new_game, pairs_of

WORDS = ["germ", "green", "energy", "enemy", "gem", "cry", "eye", "men", "merge", "mercy"]
SCORE = sum(2 ** (len(word) - 2) for word in WORDS)


@pytest.fixture
def game(committed_db, teacher):
    return new_game(teacher, "makewords", root="emergency")


def slow_board(open_page, game):
    page = open_page(game.player)
    page.goto(f"/games/{game.pk}/")
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")

    def set_offline(offline):
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        conditions = {"offline": offline, "latency": 300, **speeds}
        network.send("Network.emulateNetworkConditions", conditions)

    set_offline(False)
    return page, set_offline


def through_delay_outage_and_reload(page, set_offline, moves, make):
    third = len(moves) // 3
    for move in moves[:third]:
        make(move)
    set_offline(True)
    for move in moves[third : 2 * third]:
        make(move)
    expect(page.locator("#outbox")).to_contain_text("safe and waiting")
    page.wait_for_timeout(3000)
    set_offline(False)
    page.reload()
    for move in moves[2 * third :]:
        make(move)


def test_ten_fast_words(open_page, game):
    page, set_offline = slow_board(open_page, game)
    through_delay_outage_and_reload(
        page, set_offline, WORDS, lambda word: page.keyboard.type(f"{word}\n", delay=40)
    )
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("[data-status=finished]")).to_have_attribute("data-score", str(SCORE))
    assert [move.detail.get("word") for move in game.moves.all()] == [*WORDS, None]
    expect(page.locator("#sheet b")).to_have_text(WORDS[::-1])


def test_twenty_fast_clicks(open_page, teacher):
    game = new_game(teacher, "memory", pairs=18)
    clicks = [card for pair in pairs_of(game)[:10] for card in pair]
    page, set_offline = slow_board(open_page, game)
    through_delay_outage_and_reload(
        page, set_offline, clicks, lambda card: page.click(f"#card-{card}", force=True)
    )
    expect(page.locator("[data-face]")).to_have_count(20)
    expect(page.locator("[data-turns='10']")).to_be_visible()
    assert [move.detail["card"] for move in game.moves.all()] == clicks


def test_a_move_is_kept_at_once_and_sent_after_its_tap_or_before_the_next(open_page, game):
    page = open_page(game.player)
    page.goto(f"/games/{game.pk}/")
    after_each = page.evaluate(
        """(key) => {
          const [sent, realFetch] = [[], fetch];
          window.fetch = (url, options) => (sent.push(url), realFetch(url, options));
          return ["germ", "gem"].map((word) => {
            wordroom.outbox.send({ word });
            return [JSON.parse(localStorage[key]).length, [...sent]];
          });
        }""",
        f"wordroom:outbox:{game.pk}",
    )
    assert after_each == [[1, []], [2, [f"/games/{game.pk}/move/"]]]
    page.wait_for_function("() => !wordroom.outbox.queue.length")
    assert game.moves.count() == 2


def test_a_lost_reply_is_not_a_second_move(open_page, game, site_url):
    page, stored_when_lost = open_page(game.player), []

    def lose_the_first_reply(route):
        if stored_when_lost:
            return route.continue_()
        url = route.request.url.replace("wordroom.test", "127.0.0.1")
        route.fetch(url=url, headers=route.request.all_headers() | {"host": site_url[7:]})
        stored_when_lost.append(game.moves.count())
        return route.abort()

    page.route("**/move/", lose_the_first_reply)  # a page already loaded can slip a request past
    page.goto(f"/games/{game.pk}/")
    page.keyboard.type("germ\ngem\n")
    expect(page.locator("#sheet li")).to_have_count(2)
    assert stored_when_lost == [1]
    assert [move.verdict for move in game.moves.all()] == ["accepted", "accepted"]


def test_a_second_tab_catches_up_with_its_next_move(open_page, game):
    first = open_page(game.player)
    second = first.context.new_page()
    for tab in (first, second):
        tab.goto(f"/games/{game.pk}/")
    first.keyboard.type("germ\n")
    expect(first.locator("[data-score='4']")).to_be_visible()
    second.keyboard.type("gem\n")
    expect(second.locator("#sheet b")).to_have_text(["gem", "germ"])


def test_moves_wait_through_an_expired_sign_in(open_page, game):
    page = open_page(game.player)
    page.goto(f"/games/{game.pk}/")
    Session.objects.all().delete()
    page.keyboard.type("germ\n")
    page.wait_for_url("**/signin/**")
    page.fill("[name=username]", game.player.username)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("[data-score='4']")).to_be_visible()


def test_a_lost_csrf_cookie_loses_no_move(open_page, game):
    page = open_page(game.player)
    page.goto(f"/games/{game.pk}/")
    page.context.clear_cookies(name="csrftoken")
    page.keyboard.type("germ\n")
    expect(page.locator("[data-score='4']")).to_be_visible()
