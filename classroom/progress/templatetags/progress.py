from typing import Any

from django import template

from classroom.accounts.models import User
from classroom.progress.notes import notes_at_home

register = template.Library()


@register.inclusion_tag("progress/teacher_notes.html")
def teacher_notes(student: User) -> dict[str, Any]:
    """Her recent comments and stickers, or nothing."""
    return {"notes": notes_at_home(student)}
