from typing import Any

from django import template

from classroom.accounts.models import User
from classroom.progress.notes import recent_notes

register = template.Library()


@register.inclusion_tag("progress/teacher_notes.html")
def teacher_notes(student: User) -> dict[str, Any]:
    """Her recent comments and stickers, or nothing."""
    return {"notes": recent_notes(student)}
