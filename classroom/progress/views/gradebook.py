from collections.abc import Iterator
from itertools import islice

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from classroom.accounts.audit import record
from classroom.accounts.http import SignedInRequest
from classroom.classes.access import class_or_404
from classroom.progress.exports import EXPORTS
from classroom.progress.gradebook import assignments_of, gradebook_of
from dictionary.permissions import teacher_required
from dictionary.spreadsheet import csv_lines

ASSIGNMENTS_A_PAGE = 6
LINES_A_CHUNK = 500


@teacher_required
@require_safe
def gradebook(request: SignedInRequest, class_id: int) -> HttpResponse:
    school_class = class_or_404(request.user, class_id)
    pages = Paginator(assignments_of(school_class), ASSIGNMENTS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    book = gradebook_of(school_class, list(page))
    context = {"school_class": school_class, "page": page, "book": book}
    return render(request, "progress/gradebook.html", context)


def _chunks(lines: Iterator[str]) -> Iterator[str]:
    """Each piece of a stream is compressed and sent alone, which is slow for a single line."""
    while chunk := "".join(islice(lines, LINES_A_CHUNK)):
        yield chunk


@teacher_required
@require_POST
def export(request: SignedInRequest, class_id: int, table: str) -> StreamingHttpResponse:
    school_class = class_or_404(request.user, class_id)
    if table not in EXPORTS:
        raise Http404
    record(request.user, f"Exported the {table} of a class", school_class)
    stem = slugify(school_class.name, allow_unicode=True)[:50] or "class"
    name = f"{stem}-{table}-{timezone.localdate(timezone=school_class.zone)}.csv"
    return StreamingHttpResponse(
        _chunks(csv_lines(EXPORTS[table](school_class))),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
