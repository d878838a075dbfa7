"""Setting, changing, copying and deleting an assignment."""

from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom.accounts.http import SignedInRequest
from classroom.assignments import refreshing
from classroom.assignments.access import assignment_or_404
from classroom.assignments.adjusting import AdjustmentForm
from classroom.assignments.copying import CopyForm
from classroom.assignments.forms import EditForm, NewForm
from classroom.assignments.game_choice import fit_to_list
from classroom.assignments.setting import change_assignment, delete_assignment
from classroom.assignments.standing import standing_of
from classroom.classes.access import classes_taught, enrolment_or_404
from classroom.classes.models import SchoolClass
from classroom.site.views import safe_next
from dictionary.models import WordList
from dictionary.permissions import teacher_required
from games.dealing import DealError
from games.registry import GAMES


def _asked_class(request: SignedInRequest, classes: list[SchoolClass]) -> SchoolClass | None:
    asked = request.POST.get("class") or request.GET.get("class")
    if not asked:
        return classes[0] if classes else None
    for school_class in classes:
        if str(school_class.pk) == asked:
            return school_class
    raise Http404


def _suggested_list(request: SignedInRequest) -> WordList | None:
    """The one asked for, or else her latest if it can be played."""
    lists, asked = WordList.objects.usable_by(request.user), request.GET.get("list", "")
    if asked:
        is_number = asked.isascii() and asked.isdigit() and len(asked) < 10
        return lists.filter(pk=asked).first() if is_number else None
    hers = lists.filter(owner=request.user).alias(words=Count("categories__entries"))
    return hers.filter(words__gt=1).order_by("updated_at").last()


@teacher_required
def new(request: SignedInRequest) -> HttpResponse:
    classes = list(classes_taught(request.user).filter(archived_at=None))
    school_class = _asked_class(request, classes)
    if school_class is None:
        return render(request, "assignments/no_class.html")
    data = request.POST if request.method == "POST" else None
    initial = {} if data else {"list": _suggested_list(request)}
    form = NewForm(request.user, school_class, data, initial)
    if assignment := form.save():
        when = "from its opening time" if assignment.opens_at else "now"
        messages.success(request, f"Assigned. Your students can play it {when}.")
        if also := [form.other_classes[pk].name for pk in form.cleaned_data["also"]]:
            messages.info(request, f"Each of these has its own copy and link: {', '.join(also)}.")
        return redirect("assignments:detail", assignment.pk)
    fit_to_list(
        form, form.cleaned_data.get("list") if form.is_bound else initial["list"], request.user
    )
    context = {
        "form": form,
        "classes": classes,
        "school_class": school_class,
        "games": [(game, form.option_forms[kind]) for kind, game in GAMES.items()],
    }
    return render(request, "assignments/new.html", context)


@teacher_required
def edit(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    assignment = assignment_or_404(request.user, assignment_id)
    word_list = refreshing.source_list(assignment, request.user)
    form = EditForm(assignment, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            if word_list and form.cleaned_data["refresh"]:
                refreshing.refresh(assignment, word_list)
        except DealError as error:
            form.add_error("refresh", f"The list as it is now cannot be used. {error}")
        else:
            change_assignment(assignment, **form.terms())
            messages.success(request, "Saved. The link and the results so far are unchanged.")
            return redirect("assignments:detail", assignment.pk)
    context = {
        "assignment": assignment,
        "school_class": assignment.school_class,
        "form": form,
        "word_list": word_list,
        "list_changed": word_list and refreshing.is_out_of_date(assignment, word_list),
    }
    return render(request, "assignments/edit.html", context)


@teacher_required
def copy(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    assignment = assignment_or_404(request.user, assignment_id)
    if assignment.is_review:  # its words are its own students'
        raise Http404
    classes = list(classes_taught(request.user).filter(archived_at=None))
    form = CopyForm(assignment, classes, request.POST if request.method == "POST" else None)
    if form.is_valid():
        copies = form.save()
        names = ", ".join(each.school_class.name for each in copies)
        messages.success(request, f"Copied to {names}.")
        return redirect("assignments:detail", copies[0].pk)
    return render(request, "assignments/copy.html", {"assignment": assignment, "form": form})


@teacher_required
def adjust(request: SignedInRequest, assignment_id: UUID, student_id: int) -> HttpResponse:
    assignment = assignment_or_404(request.user, assignment_id)
    student = enrolment_or_404(request.user, assignment.school_class_id, student_id).student
    back = safe_next(request, reverse("progress:gradebook", args=[assignment.school_class_id]))
    form = AdjustmentForm(assignment, student, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save(one_more_try="one_more_try" in request.POST)
        messages.success(request, f"Saved for {student}.")
        return redirect(back)
    context = {
        "assignment": assignment,
        "student": student,
        "standing": standing_of(assignment, student),
        "form": form,
        "back": back,
    }
    return render(request, "assignments/adjust.html", context)


@teacher_required
def delete(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    assignment = assignment_or_404(request.user, assignment_id)
    if request.method == "POST":
        delete_assignment(assignment, request.user)
        messages.success(request, f"Deleted “{assignment}”.")
        return redirect("assignments:index", assignment.school_class_id)
    context = {"assignment": assignment, "game_count": assignment.games().count()}
    return render(request, "assignments/delete.html", context)
