"""The teacher's view of a round, and the join screen for the projector."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from classroom.accounts.http import SignedInRequest
from classroom.assignments import rounds, watching
from classroom.assignments.access import assignment_or_404
from classroom.assignments.models import Assignment
from classroom.site.links import is_local_only, public_url, to_type
from dictionary.permissions import teacher_required

ACTIONS = {
    "pause": rounds.pause,
    "resume": rounds.resume,
    "end": rounds.end_round,
    "reopen": rounds.reopen,
}


def _polled(request: SignedInRequest, assignment_id: UUID) -> Assignment:
    return get_object_or_404(Assignment.objects.taught_by(request.user).light(), pk=assignment_id)


def _context(assignment: Assignment, pulse: watching.Pulse) -> dict[str, Any]:
    """The pulse is taken first, so that a move made in between shows at the next poll."""
    rows = watching.rows(assignment, timezone.now())
    return {"assignment": assignment, "pulse": pulse, "rows": rows, "tally": watching.tally(rows)}


@teacher_required
@require_safe
def live(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    assignment = _polled(request, assignment_id)
    context = _context(assignment, watching.pulse(assignment, timezone.now()))
    return render(request, "assignments/live.html", context)


@teacher_required
@require_safe
def poll(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    return _changes(request, _polled(request, assignment_id), request.GET.get("seen", ""))


def _changes(request: SignedInRequest, assignment: Assignment, seen: str) -> HttpResponse:
    pulse = watching.pulse(assignment, timezone.now())
    if pulse.phase == "ending" and rounds.settle(assignment):
        pulse = watching.pulse(assignment, timezone.now())
    if seen == str(pulse):
        return HttpResponse(status=204)
    # Replacing a button can swallow a click, so the controls are sent only when they differ.
    context = _context(assignment, pulse) | {"new_phase": seen.partition(":")[0] != pulse.phase}
    return render(request, "assignments/live_changes.html", context)


@teacher_required
@require_POST
def control(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    assignment = _polled(request, assignment_id)
    action = ACTIONS.get(request.POST.get("action", ""))
    if action is None:
        return HttpResponseBadRequest("The action must be pause, resume, end or reopen.")
    action(assignment)
    if request.headers.get("HX-Request"):
        return _changes(request, _polled(request, assignment_id), "")
    return redirect("assignments:live", assignment.pk)


@teacher_required
@require_safe
def join_screen(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    assignment = assignment_or_404(request.user, assignment_id)
    address = public_url(request, reverse("classes:join"))
    join = reverse("classes:join_code", args=[assignment.school_class.code])
    onward = urlencode({"next": reverse("assignments:open", args=[assignment.pk])}, safe="/")
    context = {
        "assignment": assignment,
        "address": to_type(address),
        "qr_url": public_url(request, f"{join}?{onward}"),
        "local_only": is_local_only(address),
        "count": watching.headcount(assignment, timezone.now()),
    }
    return render(request, "assignments/join_screen.html", context)


@teacher_required
@require_safe
def headcount(request: SignedInRequest, assignment_id: UUID) -> HttpResponse:
    count = watching.headcount(_polled(request, assignment_id), timezone.now())
    if request.GET.get("seen") == "{present}/{total}".format(**count):
        return HttpResponse(status=204)
    return render(request, "assignments/headcount.html", {"count": count})
