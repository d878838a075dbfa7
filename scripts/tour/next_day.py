"""The reports, in the demo school, since they need a whole class and weeks of games."""

from playwright.sync_api import Page, expect

from tour.stage import PATIENCE_SECONDS, Stage, press


def walk(stage: Stage, teacher: Page) -> None:
    become_a_demo_teacher(teacher)
    read_reports(stage, teacher)


def become_a_demo_teacher(teacher: Page) -> None:
    press(teacher, "School")
    press(teacher, "Demo school")
    teacher.get_by_role("button", name="Add the demo school").click(timeout=PATIENCE_SECONDS * 1000)
    account = teacher.get_by_role("listitem").filter(has_text="Ms Maple")
    expect(account).to_be_visible(timeout=PATIENCE_SECONDS * 1000)
    username, password = account.locator("code").all_inner_texts()
    press(teacher, "Sign out")
    teacher.get_by_label("Username").fill(username)
    teacher.get_by_label("Password").fill(password)
    teacher.get_by_role("button", name="Sign in").click()


def read_reports(stage: Stage, teacher: Page) -> None:
    press(teacher, "Connections: Our house (demo)")
    press(teacher, "Report")
    stage.photograph(teacher, "report")
    press(teacher, "Home")
    press(teacher, "Gradebook of 4M Otters")
    stage.photograph(teacher, "gradebook")
    press(teacher, "Shaky words")
    stage.photograph(teacher, "shaky-words")
