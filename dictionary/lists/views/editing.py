"""The editor's POSTs. Each redirects to the list's page, or shows it with the refused form."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from dictionary.lists import edits
from dictionary.lists.access import editable_list, teacher_of
from dictionary.lists.additions import add_groups
from dictionary.lists.editor import WORDS_A_PAGE, Place
from dictionary.lists.fitness import screened
from dictionary.lists.forms import (
    AddCategoriesForm,
    AddWordsForm,
    CategoryForm,
    ListForm,
    WordForm,
)
from dictionary.lists.revisions import Refusal
from dictionary.lists.views.page import NEW_CATEGORY, show_list
from dictionary.lists.wording import counted
from dictionary.models import Entry, WordList
from dictionary.permissions import teacher_required


def submit(
    request: HttpRequest, word_list: WordList, form: ListForm, slot: str, write: Callable[[], str]
) -> HttpResponse:
    """`write` saves, and gives the address to go on to. Deleting needs no valid form."""
    if form.is_valid() or ("delete" in request.POST and "seen" in form.fields):
        try:
            return redirect(write())
        except Refusal as refusal:
            form.refuse(refusal)
    return show_list(request, word_list, form, slot)


def editor_post(write: Callable[..., str]) -> Callable[..., HttpResponse]:
    """The view for a change that has no form. `write` gets the list in place of its id."""

    @wraps(write)
    def view(request: HttpRequest, list_id: int, **ids: int) -> HttpResponse:
        word_list, form = editable_list(request, list_id), ListForm(request.POST)
        return submit(request, word_list, form, "", lambda: write(request, word_list, **ids))

    guarded: Any = require_POST(view)
    return teacher_required(guarded)


@teacher_required
@require_POST
def add_categories(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list, form = editable_list(request, list_id), AddCategoriesForm(request.POST)

    def write() -> str:
        typed = form.cleaned_data["lines"]
        groups, warnings = screened(typed, word_list.language, [teacher_of(request).pk])
        addition = add_groups(word_list, groups)
        messages.success(request, str(addition))
        for warning in warnings:
            messages.warning(request, warning)
        return Place.of(request.GET).at(addition.categories[-1]).url(word_list, at=NEW_CATEGORY)

    return submit(request, word_list, form, NEW_CATEGORY, write)


@teacher_required
@require_POST
def add_words(request: HttpRequest, list_id: int, category_id: int) -> HttpResponse:
    word_list, form = editable_list(request, list_id), AddWordsForm(request.POST)
    slot = f"add-{category_id}"

    def write() -> str:
        groups, warnings = screened(form.groups, word_list.language, [teacher_of(request).pk])
        messages.success(request, str(edits.add_under(word_list, category_id, groups)))
        for warning in (*form.warnings, *warnings):
            messages.warning(request, warning)
        place = Place.of(request.GET)
        if place.only == category_id:  # on to the page that has the new words
            count = Entry.objects.filter(category_id=category_id).count()
            place = replace(place, page=(count - 1) // WORDS_A_PAGE + 1)
        return place.url(word_list, at=slot)

    return submit(request, word_list, form, slot, write)


@teacher_required
@require_POST
def category(request: HttpRequest, list_id: int, category_id: int) -> HttpResponse:
    word_list, form = editable_list(request, list_id), CategoryForm(request.POST)
    place, slot = Place.of(request.GET), f"category-{category_id}"

    def write() -> str:
        if "delete" in request.POST:
            removal = edits.delete_category(word_list, category_id, form.cleaned_data["seen"])
            return place.url(word_list, undo=removal.pk)
        edits.edit_category(word_list, category_id, **form.cleaned_data)
        messages.success(request, f"Saved “{form.cleaned_data['name']}”.")
        return place.url(word_list, at=slot)

    return submit(request, word_list, form, slot, write)


@teacher_required
@require_POST
def word(request: HttpRequest, list_id: int, entry_id: int) -> HttpResponse:
    word_list = editable_list(request, list_id)
    entry = Entry.objects.filter(category__word_list=word_list, pk=entry_id).first()
    form = WordForm(request.POST, initial={"picture": entry.picture if entry else ""})
    place, slot = Place.of(request.GET), f"word-{entry_id}"

    def write() -> str:
        seen = form.cleaned_data["seen"]
        if "delete" in request.POST:
            return place.url(word_list, undo=edits.delete_word(word_list, entry_id, seen).pk)
        edits.edit_word(word_list, entry_id, seen, form.item, form.more)
        messages.success(request, f"Saved “{form.item.text}”.")
        following = _word_after(entry) if entry and "next" in request.POST else None
        return place.url(word_list, at=slot, edit=following and f"word-{following.pk}")

    return submit(request, word_list, form, slot, write)


def _word_after(entry: Entry) -> Entry | None:
    later = Q(position__gt=entry.position) | Q(position=entry.position, pk__gt=entry.pk)
    return Entry.objects.filter(later, category_id=entry.category_id).first()


@teacher_required
@require_POST
def accept(request: HttpRequest, list_id: int, entry_id: int) -> HttpResponse:
    """Takes the offer that the page showed."""
    word_list, form = editable_list(request, list_id), WordForm(request.POST)
    form.initial["picture"] = request.POST.get("picture", "")

    def write() -> str:
        edits.accept_offer(word_list, entry_id, form.item)
        messages.success(request, f"Saved “{form.item.text}”.")
        return Place.of(request.GET).url(word_list, at=f"word-{entry_id}")

    return submit(request, word_list, form, "", write)


@teacher_required
@require_POST
def accept_all(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = editable_list(request, list_id)

    def write() -> str:
        count = edits.accept_all_offers(word_list, teacher_of(request).pk)
        messages.success(request, f"Filled blanks of {counted(count, 'word')}.")
        return Place.of(request.GET).url(word_list, at="summary")

    return submit(request, word_list, ListForm(request.POST), "", write)


@teacher_required
@require_POST
def undo(request: HttpRequest, list_id: int, removal_id: int) -> HttpResponse:
    word_list, place = editable_list(request, list_id), Place.of(request.GET)

    def write() -> str:
        restored = edits.undo_removal(word_list, removal_id)
        messages.success(request, "It is back in the list.")
        there = place if place.only == restored.pk else place.at(restored)
        return there.url(word_list, at=f"category-{restored.pk}")

    return submit(request, word_list, ListForm(request.POST), "", write)
