"""Reordering, and the screen that sorts a flat list into groups."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from dictionary import limits
from dictionary.lists import arranging
from dictionary.lists.access import editable_list, whole_number
from dictionary.lists.editor import Place
from dictionary.lists.forms import ListForm, TidyField
from dictionary.lists.revisions import Refusal
from dictionary.lists.views.editing import editor_post
from dictionary.lists.wording import counted
from dictionary.models import Entry, WordList
from dictionary.permissions import teacher_required

_STEPS = {"up": -1, "down": 1}
GROUPS = range(1, 7)
MOST_WORDS_SORTED = 200


@editor_post
def move_word(request: HttpRequest, word_list: WordList, entry_id: int) -> str:
    """By a `step`, or to a `category`, there `before` a word or else at the end."""
    data = request.POST
    if step := _STEPS.get(data.get("step", "")):
        entry = arranging.step_word(word_list, entry_id, step)
    else:
        category, before = (whole_number(data.get(name, "")) for name in ("category", "before"))
        entry = arranging.move_word(word_list, entry_id, category or 0, before)
    messages.success(request, f"Moved “{entry.text}”.")
    return Place.of(request.GET).url(word_list, at=f"word-{entry_id}")


@editor_post
def move_category(request: HttpRequest, word_list: WordList, category_id: int) -> str:
    step = _STEPS.get(request.POST.get("step", ""), 0)
    category = arranging.step_category(word_list, category_id, step)
    messages.success(request, f"Moved “{category.name}”.")
    return Place.of(request.GET).at(category).url(word_list)


class SortForm(ListForm):
    """A name for each group, as `name-1`, and a group's number for each word, as `word-ID`."""

    def __init__(self, entries: list[Entry], data: Any) -> None:
        super().__init__(data)
        self.entries = entries
        for number in GROUPS:
            self.fields[f"name-{number}"] = TidyField(required=False, max_length=limits.NAME_LENGTH)

    def names(self) -> list[tuple[int, forms.BoundField]]:
        return [(number, self[f"name-{number}"]) for number in GROUPS]

    def choices(self) -> list[tuple[Entry, int | None]]:
        return [(e, whole_number(self.data.get(f"word-{e.pk}", ""))) for e in self.entries]

    def clean(self) -> dict[str, Any]:
        groups, choices = [], self.choices()
        for number in GROUPS:
            ids = [entry.pk for entry, chosen in choices if chosen == number]
            if ids and (name := self.cleaned_data.get(f"name-{number}")):
                groups.append((name, ids))
            elif ids and not self.has_error(f"name-{number}"):
                self.add_error(f"name-{number}", f"Give group {number} a name.")
        if not (groups or self.errors):
            raise forms.ValidationError("Choose a group for at least one word.")
        return {"groups": arranging.merged_by_name(groups)}


@teacher_required
@require_http_methods(["GET", "HEAD", "POST"])
def sort(request: HttpRequest, list_id: int, category_id: int) -> HttpResponse:
    word_list = editable_list(request, list_id)
    category = get_object_or_404(word_list.categories, pk=category_id)
    entries = list(category.entries.all()[:MOST_WORDS_SORTED])
    form = SortForm(entries, request.POST if request.method == "POST" else None)
    if form.is_valid():
        groups = form.cleaned_data["groups"]
        try:
            moved = arranging.sort_words(word_list, category_id, groups)
        except Refusal as refusal:
            form.refuse(refusal)
        else:
            messages.success(request, f"Sorted {counted(moved, 'word')} into groups.")
            return redirect("lists:detail", list_id)
    context = {
        "word_list": word_list,
        "category": category,
        "form": form,
        "groups": GROUPS,
        "words_left": category.entries.count() - len(entries),
    }
    return render(request, "lists/sort.html", context)
