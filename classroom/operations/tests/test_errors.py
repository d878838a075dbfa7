import errno
import logging
import sqlite3

import pytest
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.test import Client
from django.urls import path

from classroom import urls
from classroom.operations.logs import PrivateFormatter
from classroom.urls import handler400, handler403, handler404, handler500  # noqa: F401
from dictionary.limits import MEGABYTE

pytestmark = pytest.mark.urls(__name__)


@login_not_required
def misbehave(request, how, **_):
    if how == "forbid":
        raise PermissionDenied
    if how == "crash":
        raise ValueError(f"no student called {request.GET.get('name')}")
    if how == "fill-disk":
        raise OSError(errno.ENOSPC, "No space left on device")
    if how == "bad-sql":
        connection.cursor().execute("SELECT nothing FROM nowhere")
    request.session["touched"] = True
    return HttpResponse(f"{len(request.POST)} fields")


urlpatterns = [
    path("do/<how>/", misbehave),
    path("do/<how>/<secret>/", misbehave),
    path("teach/do/<how>/", misbehave),
    path("teach/words/do/<how>/", misbehave),
    *urls.urlpatterns,
]


@pytest.fixture
def client(db, student, client_for):
    client = client_for(student)
    client.raise_request_exception = False
    return client


def failing(fragment):
    """Makes the database fail on the statements that hold the fragment."""

    def execute(run, sql, *args):
        if fragment in sql:
            raise OperationalError("gone") from sqlite3.OperationalError("Ada Okafor")
        return run(sql, *args)

    return connection.execute_wrapper(execute)


def logged(caplog):
    return "\n".join(map(PrivateFormatter().format, caplog.records))


@pytest.mark.parametrize(
    ("address", "status", "heading"),
    [
        ("/nowhere/", 404, "We cannot find that page"),
        ("/do/forbid/", 403, "You cannot open this page"),
        ("/do/crash/", 500, "Something went wrong"),
        ("/do/fill-disk/", 503, "Wordroom needs a moment"),
    ],
)
def test_an_error_page_explains_and_leads_on(client, address, status, heading):
    response = client.get(address)
    assert response.status_code == status
    assert f"<h1>{heading}</h1>" in response.text
    assert 'class="button primary"' in response.text
    assert "Content-Security-Policy" in response


def test_an_error_page_is_in_the_students_language_and_shows_her_name(client, student):
    student.language = "ar"
    student.save()
    page = client.get("/nowhere/").text
    assert '<html lang="ar" dir="rtl">' in page
    assert "Ada" in page


def test_a_stale_form_is_explained(db):
    response = Client(enforce_csrf_checks=True).post("/do/well/")
    assert response.status_code == 403
    assert "That page was too old" in response.text


def test_an_unknown_host_is_refused(client, caplog):
    response = client.get("/healthz", headers={"Host": "elsewhere.test"})
    assert response.status_code == 400
    assert "does not answer at this address" in response.text
    assert "WORDROOM_PUBLIC_URL" in logged(caplog)


@pytest.mark.parametrize(
    "statement", ["FROM django_session", "FROM accounts_user", 'UPDATE "django_session"']
)
def test_an_outage_in_middleware_asks_for_a_retry(client, caplog, statement):
    with failing(statement):
        response = client.post("/do/well/")
    assert response.status_code == 503
    assert response["Retry-After"] == "3"
    assert "X-Move-Id" not in response
    assert "Ada" not in logged(caplog)


@pytest.mark.only_on("sqlite")
def test_a_fault_in_a_query_is_not_taken_for_an_outage(client):
    assert client.get("/do/bad-sql/").status_code == 500


def test_health_needs_no_database_and_readiness_does(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert client.get("/healthz").status_code == 200
    assert client.get("/readyz").status_code == 200
    with failing("SELECT"):
        assert client.get("/readyz").status_code == 503


@pytest.mark.parametrize(
    ("address", "size", "limit"),
    [
        ("/do/well/", MEGABYTE, "256 KB"),
        ("/teach/do/well/", 17 * MEGABYTE, "5 MB"),
        ("/teach/words/do/well/", 62 * MEGABYTE, "20 MB"),
    ],
)
def test_a_huge_body_is_refused_unread(client, django_assert_num_queries, address, size, limit):
    form = "application/x-www-form-urlencoded"
    with django_assert_num_queries(0):
        response = client.generic("POST", address, "a=b", form, CONTENT_LENGTH=size)
    assert response.status_code == 413
    assert f"The limit is {limit}." in response.text


def test_a_paste_just_over_the_limit_reaches_its_form_however_it_is_encoded(client):
    body = "text=" + "x" * len("%2C") * (5 * MEGABYTE + 1000)
    form = "application/x-www-form-urlencoded"
    assert client.post("/teach/do/well/", body, content_type=form).text == "1 fields"


def test_the_log_shows_where_a_fault_was_but_no_name_or_secret(client, caplog):
    client.get("/do/crash/CARDSECRET/?name=Okafor")
    client.get("/c/CARDSECRET/missing/")
    Client(enforce_csrf_checks=True).post("/do/well/CARDSECRET/")
    logging.getLogger("_granian").error("Application raised\nValueError: Okafor")
    log = logged(caplog)
    assert "500 at /do/<how>/<secret>/" in log
    assert "in misbehave" in log
    assert "ValueError" in log
    assert "Okafor" not in log
    assert "CARDSECRET" not in log
