import pytest

from classroom.site.application import ignore_charset


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("text/plain", "text/plain"),
        ("text/plain; charset*=hex''%41", "text/plain"),
        ('multipart/form-data; charset=utf-7; Boundary="a"', 'multipart/form-data; Boundary="a"'),
    ],
)
def test_only_the_boundary_is_kept(sent, read):
    assert ignore_charset({"CONTENT_TYPE": sent})["CONTENT_TYPE"] == read


def test_the_server_reads_utf8_whatever_charset_is_named(installation):
    visitor = installation.serve("--workers", "1").visitor()
    visitor.get("/signin/")
    named = {"Content-Type": "application/x-www-form-urlencoded; charset=hex"}
    reply = visitor.post("/signin/?next=/play/", {"username": "núñez", "password": "x"}, named)
    assert (reply.status, 'value="núñez"' in reply.text) == (200, True)
