import zipfile

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_admin_downloads_a_backup_on_a_phone(open_page, admin):
    page = open_page(admin, 320, 640, color_scheme="dark")
    page.goto("/teach/school/backup/")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a backup").click()
    assert zipfile.is_zipfile(download.value.path())


def test_a_lost_visitor_is_led_back(open_page):
    page = open_page(None, 320, 640)
    page.goto("/nowhere/")
    assert_accessible(page)
    page.get_by_role("link", name="Go to the home page").click()
    expect(page).to_have_url("/play/")
