from playwright.sync_api import expect

from classroom.daily.models import Habit
from classroom.tests.servers import wait_until
from games.tests.playing import groups_of, new_game

# Notes down each tune's first pitch.
LISTEN = """
    window.tunes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        if (!window.inTune) tunes.push(this.frequency.value);
        window.inTune = true;
        queueMicrotask(() => (window.inTune = false));
        start.call(this, at);
    };
"""
RIGHT, WRONG, WON = 659, 262, 523


def test_a_board_sounds_until_she_mutes_it_on_any_device(open_page, student, word_list):
    def play_through(page, game):
        page.add_init_script(LISTEN)
        page.goto(f"/games/{game.pk}/")
        groups = groups_of(game)
        for guess in [groups[0][:2] + groups[1][:2], *groups]:
            for tile in guess:
                page.click(f"#tile-{tile}")
            page.click("#check")
            expect(page.locator(".tile.waiting")).to_have_count(0)
        return page.evaluate("tunes")

    page = open_page(student)
    tunes = play_through(page, new_game(student, "connections", word_list))
    assert tunes == [WRONG, RIGHT, RIGHT, RIGHT, WON]
    with page.expect_response("**/sounds/"):
        page.get_by_role("button", name="Sounds").click()
    assert play_through(open_page(student), new_game(student, "connections", word_list)) == []


def test_she_chooses_a_buddy_and_starts_a_topic_with_one_tap(open_page, student):
    page = open_page(student, 360, 640, has_touch=True)
    page.goto("/home/")
    page.get_by_role("link", name="Choose me").tap()
    page.get_by_role("button", name="Penguin").tap()
    expect(page.locator("#wardrobe")).not_to_contain_class("htmx-request")  # it may be hers already
    expect(page.locator(".buddy")).to_have_attribute("src", "/buddy/penguin.svg")
    page.get_by_role("button", name="Bow tie").tap()
    expect(page.locator(".buddy")).to_have_attribute("src", "/buddy/penguin-bow.svg")
    expect(page.locator(".buddy")).to_be_in_viewport()
    page.get_by_role("link", name="Home").tap()
    page.get_by_role("button", name="Food and drink").tap()
    expect(page.locator("[data-status=playing]")).to_be_attached()
    assert student.games.get().title == "Food and drink"


def test_a_tap_counts_while_the_one_before_is_unanswered(open_page, student):
    page = open_page(student)
    page.goto("/buddy/")
    other = page.locator("[name=animal][aria-pressed=false]").first
    animal = other.get_attribute("value")
    line = {"offline": False, "latency": 700, "downloadThroughput": -1, "uploadThroughput": -1}
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", line)
    other.click()
    wait_until(Habit.objects.filter(animal=animal).exists)
    page.get_by_role("button", name="Bow tie").click()
    expect(page.locator(".buddy")).to_have_attribute("src", f"/buddy/{animal}-bow.svg")
