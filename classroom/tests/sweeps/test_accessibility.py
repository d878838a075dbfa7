"""Every page in the route table passes axe and fits the screen: wide and light, small and dark."""

from importlib.resources import files
from urllib.parse import urlencode

import pytest
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path

from classroom.operations import errors
from classroom.tests.sweeps.route import EVERYONE, File
from classroom.tests.sweeps.table import routes
from classroom.tests.sweeps.visits import cookies_of
from classroom.tests.sweeps.world import World

pytestmark = pytest.mark.only_on("sqlite")

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
BY_COLOUR = ["color-contrast", "link-in-text-block"]
BY_SIZE = ["target-size", "scrollable-region-focusable"]
# A page is loaded once. After the first look, only the rules that the change can affect run.
LOOKS = [
    (1366, "light", {"type": "tag", "values": WCAG_22_AA}),
    (320, "dark", BY_COLOUR + BY_SIZE),
]
ARABIC_LOOKS = [(320, "light", {"type": "tag", "values": WCAG_22_AA})]
INSPECT = """async (runOnly) => {
  const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
  const faults = violations.map(({id, nodes}) => `${id} at ${nodes[0].target}`);
  const {scrollWidth, clientWidth} = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, `scrolls sideways to ${scrollWidth}`] : faults;
}"""
SUBMIT = """([action, fields]) => {
  const form = Object.assign(document.createElement("form"), {action, method: "post"});
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), {name, value}));
  }
  document.body.appendChild(form).submit();
}"""
CSRF_TOKEN = "x" * 32
SHARES = 3  # as one test, it would keep one core busy long after the other has finished


@pytest.fixture
def page_of(open_page, site_url):
    def make(world, person, **options):
        page = open_page(reduced_motion="reduce", **options)
        page.add_init_script(AXE)
        cookies = {name: each.value for name, each in cookies_of(world, person).items()}
        cookies["csrftoken"] = CSRF_TOKEN
        page.context.add_cookies(
            [{"name": name, "value": value, "url": site_url} for name, value in cookies.items()]
        )
        return page

    return make


def pages_of(person, world):
    """The address of each page that she usually visits, and the form that leads to it if any."""
    pages = {}
    for route in routes(world):
        if route.is_page and route.who[0] == person:
            if route.get == 200:
                address = f"{route.path()}?{urlencode(route.query)}"
                pages.setdefault(route.path(), (address, None))
            if route.posted == 200 and not is_download_or_upload(route):
                pages[f"POST {route.path()}"] = (route.path(), route.post)
    return pages


def is_download_or_upload(route):
    has_file = any(isinstance(value, File) for value in route.post.values())
    return has_file or route.name == "operations:backup"


def load(page, address, form):
    if form is None:
        return page.goto(address)
    with page.expect_navigation() as navigation:
        page.evaluate(SUBMIT, [address, form | {"csrfmiddlewaretoken": CSRF_TOKEN}])
    return navigation.value


def faults_on(page, label, looks):
    for width, scheme, rules in looks:
        page.set_viewport_size({"width": width, "height": 768})
        page.emulate_media(color_scheme=scheme)
        for fault in page.evaluate(INSPECT, rules):
            yield f"{label} at {width} px, {scheme}: {fault}"


def faults_on_pages(page, pages, looks):
    for label, (address, form) in pages.items():
        response = load(page, address, form)
        assert (response.status, response.request.redirected_from) == (200, None), label
        yield from faults_on(page, label, looks)


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page(page_of, share):
    world, faults = World(), []
    for person in EVERYONE:
        if pages := dict(list(pages_of(person, world).items())[share::SHARES]):
            faults += faults_on_pages(page_of(world, person), pages, LOOKS)
    assert not faults, "\n".join(faults)


def test_students_pages_in_arabic(page_of):
    world, faults = World(), []
    for person in ("stranger", "student"):
        page = page_of(world, person, locale="ar")
        faults += faults_on_pages(page, pages_of(person, world), ARABIC_LOOKS)
        assert page.get_attribute("html", "dir") == "rtl"
    assert not faults, "\n".join(faults)


ERRORS = {
    "400": lambda request: errors.bad_request(request, ValueError()),
    "403": lambda request: errors.forbidden(request, ValueError()),
    "403/csrf": errors.csrf_failure,
    "404": lambda request: errors.not_found(request, ValueError()),
    "405": errors.only_for_forms,
    "413": lambda request: errors.too_large(request, 1024),
    "500": errors.server_error,
    "503": errors.unavailable,
}
DEAD_LINKS = ["/c/old/", "/invite/used/", "/family/ended/"]
urlpatterns = [
    path("error/<path:name>", login_not_required(lambda request, name: ERRORS[name](request))),
    path("", include("classroom.urls")),
]


@pytest.mark.urls(__name__)
def test_error_pages(open_page):
    page, faults = open_page(reduced_motion="reduce"), []
    page.add_init_script(AXE)
    statuses = dict.fromkeys(DEAD_LINKS, 404) | {f"/error/{name}": int(name[:3]) for name in ERRORS}
    for address, status in statuses.items():
        assert page.goto(address).status == status
        faults += faults_on(page, address, LOOKS)
    assert not faults, "\n".join(faults)
