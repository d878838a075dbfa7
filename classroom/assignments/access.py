from uuid import UUID

from django.shortcuts import get_object_or_404

from classroom.accounts.models import User
from classroom.assignments.models import Assignment


def assignment_or_404(teacher: User, assignment_id: UUID) -> Assignment:
    assignments = Assignment.objects.taught_by(teacher).select_related("school_class", "activity")
    return get_object_or_404(assignments.defer("activity__material"), pk=assignment_id)
