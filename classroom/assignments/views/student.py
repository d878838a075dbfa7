"""The student's home, and the link that leads to her game."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from classroom.accounts.http import SignedInRequest
from classroom.accounts.models import User
from classroom.assignments.access import assignment_or_404
from classroom.assignments.finding import given_or_404
from classroom.assignments.models import Assignment
from classroom.assignments.standing import standing_of
from classroom.assignments.starting import CannotStartError, obstacle, start_attempt
from classroom.assignments.tasks import Task as Task  # released here
from classroom.assignments.tasks import plainly_done, task_of, tasks_of
from dictionary.prepared import prepared
from games.dealing import DealError
from games.registry import GAMES

DONE_PAGE_SIZE = 5


@prepared
def _singles(student: int, now: datetime) -> QuerySet[Assignment, Any]:
    """Her open assignments outside any unit, each with whether it is plainly done."""
    her = User(pk=student)
    is_open = Q(opens_at=None) | Q(opens_at__lte=now) | Q(activity__in=her.games.values("activity"))
    singles = Assignment.objects.given_to(her).filter(is_open, step=None)
    return singles.annotate(plain=plainly_done(her)).values_list("pk", "plain")


@prepared
def _light(ids: list[UUID]) -> QuerySet[Assignment]:
    return Assignment.objects.filter(pk__in=ids).light()


def _worth_reading(is_plain: dict[UUID, bool], page: str | None) -> list[UUID]:
    """On the first page, the plainly done ones past its end need only be counted."""
    unread = set([] if page else [pk for pk in is_plain if is_plain[pk]][DONE_PAGE_SIZE:])
    return [pk for pk in is_plain if pk not in unread]


@require_safe
def home(request: SignedInRequest) -> HttpResponse:
    if not request.user.is_student:
        return redirect("home")
    student, now = request.user, timezone.now()
    is_plain = dict(_singles(student.pk, now))
    read = _light(_worth_reading(is_plain, request.GET.get("page")))
    found = {task.assignment.pk: task for task in tasks_of(student, read, now)}
    by_urgency = sorted(found.values(), key=lambda task: task.urgency)
    finished = {pk for pk, it in found.items() if it.standing.is_done and not it.standing.playing}
    done = [
        found.get(pk) for pk in is_plain if pk in finished or (is_plain[pk] and pk not in found)
    ]
    context = {
        "in_progress": [task for task in by_urgency if task.standing.playing],
        "to_do": [
            task
            for task in by_urgency
            if task.standing.status == "not_started" and not task.assignment.closed_at
        ],
        "page": Paginator(done, DONE_PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "assignments/home.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def open_link(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    """Only a POST starts a try: a link preview or a reload must not use one up."""
    user = request.user
    if user.is_guest:
        return redirect_to_login(request.path)
    if user.is_teacher:
        return redirect("assignments:detail", assignment_or_404(user, assignment_id).pk)
    assignment = given_or_404(user, assignment_id)
    refusal = ""
    if request.method == "POST":
        try:
            return redirect("play:board", start_attempt(assignment, user).pk)
        except CannotStartError as error:
            refusal = str(error)
        except DealError:
            refusal = _("This game could not be made. Please tell your teacher.")
    standing, now = standing_of(assignment, user), timezone.now()
    if standing.playing:
        return redirect("play:board", standing.playing.pk)
    task = task_of(assignment, standing, now)
    context = {
        "task": task,
        "assignment": assignment,
        "game_kind": GAMES[assignment.activity.kind],
        "refusal": refusal or obstacle(assignment, user, now),
        "tries_left": task.assignment.tries and task.assignment.tries - standing.tries,
    }
    return render(request, "assignments/open.html", context)


@require_safe
def wait(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    """Polled by a student who came during a pause."""
    if not request.user.is_student:
        raise Http404
    assignment = get_object_or_404(Assignment.objects.given_to(request.user), pk=assignment_id)
    return HttpResponse(status=204) if assignment.paused else HttpResponseClientRefresh()
