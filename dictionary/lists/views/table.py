"""The POSTs of the editor's table: its cells, a word's sense, and its languages."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_POST

from dictionary.languages import is_known, language_name
from dictionary.lists.access import editable_list, whole_number
from dictionary.lists.cells import CellChange, CellProblem, choose_sense, name_language, save_cells
from dictionary.lists.columns import column_named
from dictionary.lists.editor import Place
from dictionary.lists.forms import LanguageForm
from dictionary.lists.revisions import Refusal
from dictionary.lists.views.editing import editor_post, submit
from dictionary.lists.views.page import show_list
from dictionary.lists.wording import counted
from dictionary.models import Entry, WordList
from dictionary.permissions import teacher_required
from dictionary.text import tidy


@teacher_required
@require_POST
def cells(request: HttpRequest, list_id: int) -> HttpResponse:
    """Takes `entry`, `column`, `was` and `value` for each cell. Answers with their categories."""
    word_list, changes = editable_list(request, list_id), _changes(request)
    if not changes:
        return HttpResponseBadRequest("Send entry, column, was and value for each cell.")
    try:
        problems = save_cells(word_list, changes)
    except Refusal as refusal:
        problems = [CellProblem(change, str(refusal), change.was, True) for change in changes]
    entries = Entry.objects.filter(pk__in={change.entry_id for change in changes})
    just = set(entries.values_list("category_id", flat=True))
    word_list.refresh_from_db(fields=["revision"])
    is_partial = "HX-Request" in request.headers and not word_list.deleted_at
    # A column that she has just emptied must not go from under her hands.
    in_hand = {each.column.language for each in changes if each.column.field == "translation"}
    return show_list(
        request, word_list, just=just if is_partial else None, problems=problems, languages=in_hand
    )


def _changes(request: HttpRequest) -> list[CellChange]:
    fields = [request.POST.getlist(name) for name in ("entry", "column", "was", "value")]
    changes = []
    for number, name, was, value in zip(*fields, strict=False):
        entry_id, column = whole_number(number), column_named(name)
        if entry_id is None or column is None:
            return []
        changes.append(CellChange(entry_id, column, tidy(was), tidy(value)))
    return changes


@editor_post
def sense(request: HttpRequest, word_list: WordList, entry_id: int) -> str:
    entry = choose_sense(word_list, entry_id, request.POST.get("meaning", ""))
    messages.success(request, f"Saved “{entry.text}”.")
    return Place.of(request.GET).url(word_list, at=f"senses-{entry_id}")


@teacher_required
@require_POST
def languages(request: HttpRequest, list_id: int) -> HttpResponse:
    """Opens a column for a language, or with `from` moves another column's translations to it."""
    word_list, form = editable_list(request, list_id), LanguageForm(request.POST)
    place = Place.of(request.GET)

    def write() -> str:
        code, old = form.cleaned_data["language"], tidy(request.POST.get("from", ""))
        name, asked = language_name(code), dict.fromkeys((*place.languages, code))
        if "from" in request.POST and old != code:
            moved, left = name_language(word_list, old, code)
            asked.pop(old, None)
            messages.success(request, f"{counted(moved, 'translation')} marked as {name}.")
            if left:
                stayed = f"{counted(left, 'word')} had another {name} translation, and kept both."
                messages.warning(request, stayed)
        if not is_known(code):
            messages.warning(
                request,
                f"Wordroom does not know a language called “{name}”. If that is how you spell it, "
                "it works all the same: give your students that home language.",
            )
        return replace(place, languages=tuple(asked)).url(word_list, at="summary")

    return submit(request, word_list, form, "", write)
