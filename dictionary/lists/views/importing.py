from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from dictionary.lists.access import whole_number
from dictionary.lists.importing import ImportForm, Preview
from dictionary.lists.revisions import Refusal
from dictionary.permissions import teacher_required
from dictionary.reading import LAYOUTS, ReadError

CATEGORIES_SHOWN = 30
WORDS_SHOWN = 30


@teacher_required
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        initial = {"target": whole_number(request.GET.get("list", ""))}
        return _page(request, ImportForm(request.user, initial=initial))
    form = ImportForm(request.user, request.POST, request.FILES)
    try:
        preview = form.preview()
    except ReadError as error:
        return _page(request, form, error=str(error))
    wants_saving = "save" in request.POST and form.is_valid()
    try:
        if wants_saving and form.cleaned_data["seen"] == preview.stamp:
            word_list, sentence = form.save(preview)
            messages.success(request, sentence)
            return redirect("lists:detail", word_list.pk)
        return _page(request, form, preview, addition=preview.addition(), changed=wants_saving)
    except Refusal as refusal:
        return _page(request, form, preview, error=str(refusal))


def _page(
    request: HttpRequest, form: ImportForm, preview: Preview | None = None, **more: Any
) -> HttpResponse:
    target = form.targets.get(whole_number(str(form["target"].value() or "")) or 0)
    context = {"form": form, "preview": preview, "target": target, **more}
    if preview:
        form.data = {**form.data, "seen": preview.stamp}
        form.fields["name"].widget.attrs["placeholder"] = preview.name
        context |= {
            "layout_name": LAYOUTS[preview.reading.layout],
            "shown": [
                (group, group.items[:WORDS_SHOWN], max(len(group.items) - WORDS_SHOWN, 0))
                for group in preview.groups[:CATEGORIES_SHOWN]
            ],
            "categories_not_shown": max(len(preview.groups) - CATEGORIES_SHOWN, 0),
        }
    return render(request, "lists/new.html", context)
