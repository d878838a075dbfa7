"""Uploads of photos and recordings, and the whole list as one file."""

from tempfile import SpooledTemporaryFile
from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from dictionary import limits
from dictionary.lists import attaching, whole
from dictionary.lists.access import teacher_of, usable_list
from dictionary.lists.editor import Place
from dictionary.lists.revisions import Refusal
from dictionary.lists.views.editing import editor_post
from dictionary.lists.wording import counted
from dictionary.media.store import MediaError
from dictionary.models import Media, WordList
from dictionary.permissions import teacher_required
from dictionary.reading import ReadError
from dictionary.text import tidy

MOST_WARNINGS = 20


@editor_post
def word_media(request: HttpRequest, word_list: WordList, entry_id: int) -> str:
    """Takes a file as `photo` or `recording`, or the name of either as `remove`."""
    for kind in Media.Kind:
        upload: Any = request.FILES.get(kind.value)
        if request.POST.get("remove") == kind:
            entry = attaching.detach(word_list, entry_id, kind)
            messages.success(request, f"Removed the {kind.value} of “{entry.text}”.")
        elif upload is not None:
            try:
                entry = attaching.attach(word_list, entry_id, kind, upload, request.user)
                messages.success(request, f"Saved the {kind.value} of “{entry.text}”.")
            except MediaError as error:
                messages.error(request, attaching.not_added(tidy(upload.name), error))
    return Place.of(request.GET).url(word_list)


@editor_post
def named_media(request: HttpRequest, word_list: WordList) -> str:
    """Takes many `files`, each named after its word."""
    uploads: list[Any] = request.FILES.getlist("files")
    if not uploads:
        raise Refusal("Choose some photos or recordings, each named after its word.")
    files = ((upload.name, upload) for upload in uploads)
    added, problems = attaching.attach_by_name(word_list, files, request.user)
    if added:
        messages.success(request, f"Added {counted(added, 'file')}.")
    for problem in problems:
        messages.error(request, problem)
    return Place.of(request.GET).url(word_list)


@teacher_required
@require_safe
def download(request: HttpRequest, list_id: int) -> FileResponse:
    word_list = usable_list(request, list_id)
    file = SpooledTemporaryFile(limits.LIST_UPLOAD_BYTES)  # noqa: SIM115 - the response closes it
    whole.write_list_file(word_list, file)
    file.seek(0)
    name = (slugify(word_list.name, allow_unicode=True) or "word-list") + whole.SUFFIX
    response = FileResponse(file, as_attachment=True, filename=name)
    response["Content-Encoding"] = "identity"  # or the zip is gzipped
    return response


@teacher_required
@require_POST
def open_file(request: HttpRequest) -> HttpResponse:
    """As the import box, but with room for a large file."""
    upload: Any = request.FILES.get("file")
    if upload and whole.is_list_file(upload):
        return open_upload(request, upload)
    messages.error(request, "That is not a list file from Wordroom, or it is damaged.")
    return redirect("lists:new")


def open_upload(request: HttpRequest, upload: Any) -> HttpResponse:
    """Nothing in a whole-list file is guessed, so it needs no preview."""
    try:
        if upload.size > limits.LIST_FILE_BYTES:
            raise ReadError(
                f"This file is larger than the limit of {limits.LIST_FILE_BYTES >> 20} MB. "
                "The admin can add it to the library with importlist."
            )
        opened = whole.open_list_file(upload, teacher_of(request))
    except ReadError as error:
        messages.error(request, str(error))
        return redirect("lists:new")
    assert opened.word_list
    messages.success(request, f"Saved “{opened.word_list.name}”.")
    for warning in opened.warnings[:MOST_WARNINGS]:
        messages.warning(request, warning)
    if (more := len(opened.warnings) - MOST_WARNINGS) > 0:
        messages.warning(request, f"There are {more:,} more warnings like these.")
    return redirect("lists:detail", opened.word_list.pk)
