import tempfile

from django.conf import settings
from django.core.paginator import Paginator
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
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


@teacher_required
@require_safe
def gradebook(request: SignedInRequest, class_id: int) -> HttpResponse:
    school_class = class_or_404(request.user, class_id)
    pages = Paginator(assignments_of(school_class), ASSIGNMENTS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    book = gradebook_of(school_class, list(page))
    context = {"school_class": school_class, "page": page, "book": book}
    return render(request, "progress/gradebook.html", context)


@teacher_required
@require_POST
def export(request: SignedInRequest, class_id: int, table: str) -> FileResponse:
    school_class = class_or_404(request.user, class_id)
    if table not in EXPORTS:
        raise Http404
    # Made whole before it is sent, so that a slow download holds no cursor open.
    file = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115  # the response closes it
    file.writelines(line.encode() for line in csv_lines(EXPORTS[table](school_class)))
    file.seek(0)
    record(request.user, f"Exported the {table} of a class", school_class)
    stem = slugify(school_class.name, allow_unicode=True)[:50] or "class"
    name = f"{stem}-{table}-{timezone.localdate(timezone=school_class.zone)}.csv"
    return FileResponse(
        file, as_attachment=True, filename=name, content_type="text/csv; charset=utf-8"
    )
