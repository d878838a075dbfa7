from playwright.sync_api import expect

from classroom.accounts.models import User
from classroom.assignments.starting import start_attempt
from classroom.classes.cards import secret_pictures
from games.models import Game
from games.records import puzzle_of, state_of
from games.tests.playing import pairs_of


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def start_and_finish(page, student):
    button(page, "Start").click()
    page.wait_for_url("**/games/*/")
    for pair in pairs_of(Game.objects.get(player=student)):
        for card in pair:
            page.locator(f'[data-card="{card}"]').click()
    page.locator("#ending").get_by_role("link", name="Home").click()
    expect(page.get_by_text("4 of 4 pairs, 4 turns")).to_be_visible()


def test_from_a_pasted_roster_to_finished_work_by_each_way_of_signing_in(open_page, teacher):
    desk = open_page(teacher)
    desk.goto("/teach/classes/new/")
    desk.locator("input[name=name]").fill("4B")
    desk.locator("textarea").fill("Ada Okafor\nJosé Núñez")
    button(desk, "Continue").click()
    button(desk, "Create the class").click()
    card_link = desk.locator("[data-link]", has_text="Ada Okafor").get_attribute("data-link")
    code = desk.locator(".card-code").first.inner_text()
    desk.get_by_role("link", name="Assign a game").click()
    expect(desk.get_by_label("Pairs")).to_be_hidden()
    desk.get_by_role("radio", name="Memory").check()
    expect(desk.get_by_label("Mistake limit")).to_be_hidden()
    desk.get_by_label("Pairs").select_option("4")
    button(desk, "Assign").click()
    link = desk.get_by_label("Link for students", exact=True).input_value()
    desk.get_by_role("link", name="Live view").click()
    ada, jose = User.objects.filter(role="student").order_by("name")

    tablet = open_page(width=360, height=640)
    tablet.goto(card_link)
    start_and_finish(tablet, ada)

    laptop = open_page()
    laptop.goto(link)
    laptop.get_by_label("Class code").fill(code.lower())
    laptop.keyboard.press("Enter")
    laptop.get_by_role("link", name="José").click()
    for picture in secret_pictures(jose):
        button(laptop, str(picture.name)).click()
    start_and_finish(laptop, jose)

    expect(desk.locator(".desk.done")).to_have_count(2)


def test_a_paused_class_loses_no_waiting_move(open_page, assign, teacher, student, classmate):
    assignment = assign("makewords", {"root": "emergency"})
    game = start_attempt(assignment, student)
    words = [word.text for word in puzzle_of(game).targets[:4]]
    desk, board, latecomer = (open_page(user) for user in (teacher, student, classmate))
    desk.goto(f"/teach/assignments/{assignment.pk}/live/")
    board.goto(f"/games/{game.pk}/")

    def pause_and_type(words):
        button(desk, "Pause the class").click()
        expect(button(desk, "Resume")).to_be_focused()
        for word in words:
            board.locator("input[name=word]").fill(word)
            board.keyboard.press("Enter")
        expect(board.locator("#outbox")).to_contain_text("paused")

    pause_and_type(words[:2])
    latecomer.goto(f"/a/{assignment.pk}/")
    expect(latecomer.locator("main")).to_contain_text("paused")
    button(desk, "Resume").click()
    name = desk.get_by_role("link", name="Ada Okafor")
    expect(button(latecomer, "Start")).to_be_visible()
    expect(desk.locator(".desks")).to_contain_text("2 of")
    name.focus()
    button(latecomer, "Start").click()
    expect(desk.locator(".desk.in_progress")).to_have_count(2)
    expect(name).to_be_focused()

    pause_and_type(words[2:])
    desk.on("dialog", lambda dialog: dialog.accept())
    button(desk, "End the round").click()
    expect(button(desk, "Reopen")).to_be_visible()
    game.refresh_from_db()
    assert (game.status, list(state_of(game).found)) == ("finished", words)


def test_changing_the_class_changes_the_students_and_keeps_the_rest(
    open_page, teacher, student, make_class, make_student
):
    make_student(make_class(teacher, "5A", time_zone="Asia/Tokyo"), "Bo Li")
    desk = open_page(teacher)
    desk.goto("/teach/assignments/new/")
    desk.get_by_label("Mistake limit").fill("3")
    desk.get_by_label("Class", exact=True).select_option(label="5A")
    expect(desk.locator("#zone")).to_contain_text("Asia/Tokyo")
    desk.get_by_label("Chosen students").check()
    desk.get_by_label("Bo Li").check()
    button(desk, "Assign").dblclick()
    expect(desk.locator(".facts")).to_contain_text("Mistake limit: 3")
    assert User.objects.get(name="Bo Li").chosen_for.count() == 1
