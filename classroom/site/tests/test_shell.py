import pytest
from playwright.sync_api import expect


def test_a_visitor_can_choose_a_right_to_left_language(page):
    page.goto("/about/")
    page.get_by_role("button", name="العربية").click()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.url.endswith("/about/")


def test_a_students_language_is_kept_with_her_and_not_with_the_device(db, student, client_for):
    response = client_for(student).post("/preferences/", {"language": "es"})
    assert "django_language" not in response.cookies
    assert b'<html lang="es"' in client_for(student).get("/about/").content


@pytest.mark.parametrize("target", ["//elsewhere.example/", "https://elsewhere.example/", "x", ""])
def test_next_never_leaves_the_site(db, client, target):
    assert client.post("/preferences/", {"next": target}).url == "/"


def test_pages_forbid_inline_script_and_caching(db, client):
    response = client.get("/about/")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert response["Cache-Control"] == "no-store"


def test_an_unknown_time_zone_cookie_is_ignored(db, client):
    client.cookies["timezone"] = "../../etc/passwd"
    assert client.get("/about/").status_code == 200
