from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from dictionary.lists.tests.helpers import SQUARE, url, words_in
from dictionary.material import Item, Translation
from dictionary.snapshots import material_of

# As Google Docs copies a table: its plain text has a line for each paragraph.
ROWS = [["pond", "a small</p><p>lake", "estanque"], ["ladder", "steps for climbing", "escalera"]]
ROWS += [["homwork", "work to do at home", "tarea"], ["brave", "not afraid", "valiente"]]
PASTE = """async ([html, plain]) => {
    const box = document.activeElement, clipboardData = new DataTransfer();
    clipboardData.setData("text/html", html);
    clipboardData.setData("text/plain", plain);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    box.setRangeText(plain);
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_copied_table_is_put_right_and_saved(open_page, teacher):
    page = open_page(teacher)
    page.goto(url("new"))
    page.get_by_label("Type or paste").click()
    html = "".join("<tr>" + "".join(f"<td><p>{cell}</p></td>" for cell in row) for row in ROWS)
    plain = "\n".join(cell.replace("</p><p>", "\n") for row in ROWS for cell in row)
    page.evaluate(PASTE, [f"<table>{html}</table>", plain])
    press(page, "Preview")

    result = page.locator("#result")
    expect(result).to_contain_text("4 words in 1 category")
    assert Axe().run(page).violations_count == 0
    page.get_by_label("Language of the translations in column 3").fill("Spanish")
    page.get_by_label("Read row 4").uncheck()
    expect(result).to_contain_text("3 words")
    page.get_by_label("Column 2", exact=True).select_option("example")
    page.get_by_label("Row 2, column 1").fill("step ladder")
    page.keyboard.press("Enter")
    page.keyboard.press("Control+A")
    page.keyboard.type("home")
    expect(result).to_contain_text("step ladder")
    page.keyboard.type("work")  # the answer took neither her letters nor the focus
    press(page, "Save the list")
    page.get_by_role("link", name="Assign").first.wait_for()
    items = material_of(teacher.word_lists.get()).items
    assert [item.text for item in items] == ["pond", "step ladder", "homework"]
    spanish = (Translation("es", "estanque"),)
    assert items[0] == Item("pond", example="a small lake", translations=spanish)


def test_swapping_a_files_rows_and_columns(open_page, teacher):
    page = open_page(teacher, 360, 640)
    page.goto(url("new"))
    file = {"name": "square.csv", "mimeType": "text/csv", "buffer": SQUARE}
    page.get_by_label("Or choose a file").set_input_files(file)
    press(page, "Preview")
    page.wait_for_load_state()
    page.get_by_label("Swap rows and columns").check()
    expect(page.get_by_label("Row 1, column 2")).to_have_value("f")
    page.get_by_label("Column 1", exact=True).select_option("category")
    expect(page.locator("#result")).to_contain_text("20 words in 5 categories")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    press(page, "Save the list")
    expect(page.get_by_role("heading", name="square")).to_be_visible()
    assert words_in(teacher.word_lists.get())["a"] == ["f", "k", "p", "u"]
    assert asked == ["beforeunload"]  # for the reload, and not for saving
