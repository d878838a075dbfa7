import secrets
from functools import lru_cache
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.db import models
from django.utils import timezone

from dictionary.languages import CODE_LENGTH
from dictionary.levels import Level
from dictionary.limits import MEGABYTE
from dictionary.permissions import MANAGE_SCHOOL, TEACH


class UserManager(BaseUserManager["User"]):
    def create_teacher(self, username: str, password: str | None, **fields: Any) -> "User":
        fields.setdefault("name", username)
        return self.create(
            username=username, role=User.Role.TEACHER, password=make_password(password), **fields
        )

    def teachers(self) -> models.QuerySet["User"]:
        return self.filter(role=User.Role.TEACHER).order_by("name", "id")

    def teacher_called(self, username: str) -> "User | None":
        """In any case: a phone's keyboard starts with a capital."""
        return self.teachers().filter(username__iexact=username).first()

    def build_player(self, role: str, **fields: Any) -> "User":
        """An unsaved student or guest, with no password and a username that says nothing."""
        username = f"{role}:{secrets.token_hex(12)}"
        return User(username=username, role=role, password=make_password(None), **fields)


@lru_cache(maxsize=2048)  # every request asks
def _session_hash(password: str, secret_key: str) -> str:
    return AbstractBaseUser.get_session_auth_hash(User(password=password))


class User(AbstractBaseUser):
    class Role(models.TextChoices):
        TEACHER = "teacher"
        STUDENT = "student"
        GUEST = "guest"
        RACER = "racer"  # a visitor in a race, who can reach nothing else

    username = models.CharField(max_length=150, unique=True)
    role = models.CharField(max_length=10, choices=Role, db_index=True)
    is_admin = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    is_demo = models.BooleanField(default=False)
    name = models.CharField(max_length=100, blank=True)
    short_name = models.CharField(max_length=100, blank=True)  # all that classmates see
    # Shown after her name while a classmate has the same one: see classes/names.py.
    distinction = models.CharField(max_length=100, blank=True)
    school_id = models.CharField(max_length=100, blank=True)
    level = models.PositiveSmallIntegerField(choices=Level, null=True, blank=True)
    language = models.CharField(max_length=10, choices=settings.LANGUAGES, blank=True)
    # Any language, as her teacher gave it. The one above is that of her pages.
    first_language = models.CharField(max_length=CODE_LENGTH, blank=True)
    read_aloud = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    USERNAME_FIELD = "username"

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(is_admin=False) | models.Q(role="teacher"),
                name="only_teachers_are_admins",
            )
        ]

    def __str__(self) -> str:
        name = self.name or self.role.capitalize()
        return f"{name} ({self.distinction})" if self.distinction else name

    @property
    def is_teacher(self) -> bool:
        return self.role == self.Role.TEACHER

    @property
    def is_student(self) -> bool:
        return self.role == self.Role.STUDENT

    @property
    def is_guest(self) -> bool:
        return self.role == self.Role.GUEST

    @property
    def is_racer(self) -> bool:
        return self.role == self.Role.RACER

    @property
    def home_language(self) -> str:
        """The language of the translations that she sees, or "" if nothing tells it."""
        return self.first_language or self.language

    def get_session_auth_hash(self) -> str:
        return _session_hash(self.password, settings.SECRET_KEY)

    def media_allowance(self) -> int:
        """The bytes of photos and recordings that a teacher may add."""
        return School.current().media_megabytes * MEGABYTE

    def has_perm(self, perm: str, obj: object = None) -> bool:
        """Rights follow from the role alone, so none can be granted to a student."""
        granted = {TEACH: self.is_teacher, MANAGE_SCHOOL: self.is_admin}
        return self.is_active and granted.get(perm, False)


class School(models.Model):
    """The admin's choices for the whole site. There is one row."""

    guests_allowed = models.BooleanField("visitors can play as guests", default=True)
    races_allowed = models.BooleanField(
        "teachers can run races, open to anyone with the code", default=True
    )
    retention_days = models.PositiveIntegerField(
        "days that an archived class is kept", default=365, null=True, blank=True
    )
    media_megabytes = models.PositiveIntegerField(
        "megabytes of photos and recordings for each teacher", default=500
    )

    def __str__(self) -> str:
        return "the school"

    @classmethod
    def current(cls) -> "School":
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    @classmethod
    def lock(cls) -> None:
        """Makes changes to the staff take turns. Call it inside a transaction."""
        cls.objects.select_for_update().get_or_create(pk=1)


class Invitation(models.Model):
    """A one-time link. Only its token's hash is kept."""

    class Purpose(models.TextChoices):
        FIRST_TEACHER = "first"
        NEW_TEACHER = "new"
        NEW_PASSWORD = "password"

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=10, choices=Purpose)
    name = models.CharField(max_length=100, blank=True)  # of the new teacher
    teacher = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"invitation {self.pk}"


class Throttle(models.Model):
    """The recent wrong tries at one secret, or from one place: see throttling.py."""

    digest = models.CharField(max_length=64, unique=True)
    student = models.ForeignKey(
        User, models.CASCADE, null=True, blank=True, related_name="wrong_tries"
    )
    failures = models.PositiveIntegerField(default=0)
    delayed_until = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.failures} wrong tries"


class AuditEntry(models.Model):
    """One export or deletion."""

    # None when Wordroom did it by itself.
    actor = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    actor_name = models.CharField(max_length=100, blank=True)
    action = models.CharField(max_length=100)
    subject = models.CharField(max_length=200, blank=True)
    # A student's name is never copied here, so that it goes when she does.
    student = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="audit_entries"
    )
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"{self.action}: {self.subject}"
