import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from classroom.lesson.projector import dealing
from classroom.lesson.projector.teams import set_teams
from classroom.lesson.tests.helpers import long_categories, starter_mix
from games.models import Game
from games.records import puzzle_of
from games.tests.playing import groups_of, pairs_of, play

SPILLS = """() => [...document.querySelectorAll(".face .text, .tools > *, .team, .letter, .left")]
    .filter((element) => element.checkVisibility())
    .filter((element) => {
        const box = element.getBoundingClientRect();
        const room = (element.closest(".face, .clues") ?? document.documentElement)
            .getBoundingClientRect();
        return box.bottom > Math.min(room.bottom, innerHeight) + 1 || box.right > room.right + 1
            || (element.matches(".text") && element.scrollWidth > element.clientWidth + 2);
    })
    .map((element) => element.textContent)"""
WORDS_IN_VIEW = """() => [...document.querySelectorAll("[data-missed]")].filter((word) => {
    const [box, list] = [word, word.parentElement].map((each) => each.getBoundingClientRect());
    return box.left > list.left - 2 && box.right < list.right + 2 && box.bottom < innerHeight;
}).map((word) => word.dataset.missed)"""


def show(page, projection):
    page.goto(reverse("lesson:projector", args=[projection.pk]))
    page.evaluate("document.fonts.ready")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def assert_fits(page):
    for width, height in ((1920, 1080), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(SPILLS) == []
        assert page.evaluate("document.documentElement.scrollHeight") == height


@pytest.fixture
def page(open_page, teacher):
    return open_page(teacher, 1280, 720, reduced_motion="reduce")


def test_the_fullest_boards_fit_the_screen(page, teacher, make_list):
    words = make_list(teacher, long_categories(4, 5))
    projection = dealing.project_list(teacher, words, "connections")
    set_teams(projection, 4)
    play(projection.game, tile=groups_of(projection.game)[0])
    show(page, projection)
    assert_fits(page)
    for options in ({"pairs": 18, "mode": "meaning"}, {"pairs": 50, "mode": "emoji"}):
        projection = dealing.project_next(projection, "memory", options)
        play(projection.game, action="give_up")
        show(page, projection)
        assert_fits(page)


def test_makewords_with_teams_hides_typing_and_pages_the_answers(page, teacher, make_list):
    words = make_list(teacher, {"Long": ["considerations"]}, level=3)
    projection = dealing.project_list(teacher, words, "makewords")
    show(page, projection)
    press(page, "Teams")
    press(page, "2 teams")
    expect(page.locator(".has-turn")).to_contain_text("Foxes")
    press(page, "Pass")
    expect(page.locator(".has-turn")).to_contain_text("Frogs")
    page.keyboard.type("coin")
    expect(page.locator("#word")).to_have_css("-webkit-text-security", "disc")
    page.keyboard.press("Enter")
    expect(page.locator("[data-team-score]")).to_have_text(["0", "4"])
    press(page, "Hint")
    expect(page.locator(".hints li")).to_be_visible()
    assert_fits(page)
    assert Axe().run(page).response["violations"] == []
    page.reload()
    expect(page.locator("[data-team-score]")).to_have_text(["0", "4"])
    press(page, "Reveal")
    press(page, "Show the answers")
    expect(page.locator(".leads")).to_contain_text("Frogs")
    seen = set()
    for _ in range(int(page.locator("#missed-page").inner_text().strip(")").split()[-1])):
        seen |= set(page.evaluate(WORDS_IN_VIEW))
        page.locator("#more-words").click()
    assert seen == puzzle_of(projection.game).target_words - {"coin"}


def test_full_screen_outlasts_the_board(page, teacher):
    show(page, dealing.project_list(teacher, starter_mix(), "memory"))
    press(page, "Full screen")
    expect(page.locator("#full-screen")).to_have_text("Leave full screen")
    press(page, "Next board")
    board = page.frame_locator("#next-board")
    expect(board.locator("#full-screen")).to_have_text("Leave full screen")
    game = Game.objects.playing().get()
    for card in pairs_of(game)[0]:
        board.locator(f"#card-{card}").click()
    expect(board.locator("#status")).to_contain_text("1/8")
    assert str(game.pk) in page.url
    board.get_by_role("link", name="Exit").click()
    page.wait_for_url("**/teach/lists/*/")
