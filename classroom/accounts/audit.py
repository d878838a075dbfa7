"""The log of exports and deletions."""

from classroom.accounts.models import AuditEntry, User
from dictionary.text import tidy


def record(actor: User | None, action: str, subject: object = "") -> AuditEntry:
    """Logs, for example, `record(teacher, "Exported a gradebook", school_class)`.

    Pass a student as her `User`, never by name: the log names her only for as long as she exists.
    """
    student = subject if isinstance(subject, User) and not subject.is_teacher else None
    return AuditEntry.objects.create(
        actor=actor,
        actor_name=str(actor or ""),
        action=action[:100],
        subject=f"Student {student.pk}" if student else tidy(str(subject))[:200],
        student=student,
    )
