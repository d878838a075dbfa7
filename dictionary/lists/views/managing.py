"""What is done to a list outside its editor."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from dictionary.lists import lifecycle
from dictionary.lists.access import can_edit, editable_list, usable_list
from dictionary.lists.additions import add_groups
from dictionary.lists.editor import Place
from dictionary.lists.edits import group_of
from dictionary.lists.fitness import allow_entry, left_out
from dictionary.lists.forms import SettingsForm
from dictionary.lists.revisions import Refusal
from dictionary.models import Category, Entry, WordList
from dictionary.permissions import MANAGE_SCHOOL, teacher_required
from dictionary.text import normalise, tidy
from dictionary.words.rules import RuleError


@teacher_required
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = editable_list(request, list_id)
    data = request.POST if request.method == "POST" else None
    form = SettingsForm(data, word_list, request.user.has_perm(MANAGE_SCHOOL))
    if form.is_valid():
        values = form.cleaned_data
        try:
            lifecycle.change_settings(word_list, request.user, values["seen"], values)
        except Refusal as refusal:
            form.refuse(refusal)
        else:
            messages.success(request, "Settings saved.")
            # The admin may just have handed a public list back to its owner.
            is_hers = can_edit(request, word_list)
            return redirect("lists:detail", list_id) if is_hers else redirect("lists:index")
    return render(request, "lists/settings.html", {"word_list": word_list, "form": form})


@teacher_required
@require_POST
def allow(request: HttpRequest, list_id: int) -> HttpResponse:
    """Lets games use an entry that they leave out. In a public list the admin speaks for all."""
    word_list, text = usable_list(request, list_id), tidy(request.POST.get("text", ""))
    is_public = word_list.visibility == WordList.Visibility.PUBLIC
    owner_id = None if is_public and request.user.has_perm(MANAGE_SCHOOL) else request.user.pk
    if not Entry.objects.filter(category__word_list=word_list, key=normalise(text)).exists():
        messages.error(request, "That word is no longer in this list.")
        return redirect("lists:detail", list_id)
    try:
        if left_out([text], word_list.language, [owner_id] if owner_id else []):
            allow_entry(text, word_list.language, owner_id)
    except RuleError as error:
        messages.error(request, str(error))
    else:
        whom = "your classes" if owner_id else "the whole school"
        messages.success(request, f"“{text}” is played by {whom}, from the next game on.")
    return redirect("lists:detail", list_id)


@teacher_required
@require_POST
def duplicate(request: HttpRequest, list_id: int) -> HttpResponse:
    copy = lifecycle.duplicate_list(usable_list(request, list_id), request.user)
    messages.success(request, "This is your own copy. Change it as you like.")
    return redirect("lists:detail", copy.pk)


@teacher_required
@require_POST
def delete(request: HttpRequest, list_id: int) -> HttpResponse:
    lifecycle.delete_list(editable_list(request, list_id))
    return redirect("lists:detail", list_id)


@teacher_required
@require_POST
def restore(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = editable_list(request, list_id)
    lifecycle.restore_list(word_list)
    messages.success(request, f"“{word_list.name}” is back.")
    return redirect("lists:detail", list_id)


@teacher_required
@require_POST
def copy_category(request: HttpRequest, list_id: int, category_id: int) -> HttpResponse:
    word_list = editable_list(request, list_id)
    sources = Category.objects.filter(word_list__in=WordList.objects.usable_by(request.user))
    category = get_object_or_404(sources, pk=category_id)
    try:
        messages.success(request, f"“{category}”: {add_groups(word_list, [group_of(category)])}")
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(f"{reverse('lists:library', args=[list_id])}?{Place.of(request.GET).query()}")
