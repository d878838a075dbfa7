"""Finding a class by its code, and slowing down those who guess.

A school is one address. So a browser is delayed after a few wrong codes, an address only after very
many, and even then the codes lately used at that address keep working.
"""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.accounts.throttling import Counter, Policy, address_of
from classroom.classes.models import KnownPlace, SchoolClass, new_class_code
from dictionary.text import normalise

PER_BROWSER = Policy("code by browser", 8, 5, 60, timedelta(minutes=10))
PER_ADDRESS = Policy("code by address", 150, 5, 60, timedelta(minutes=10))
KNOWN_FOR = timedelta(days=14)


def open_classes() -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(archived_at=None)


def class_with_code(request: HttpRequest, typed: str) -> SchoolClass | None:
    """In any case, with any spaces or dashes. Raises `Delayed` after too many wrong codes."""
    code = "".join(filter(str.isalnum, normalise(typed[:100]))).upper()
    address = address_of(request)
    by_address = Counter(PER_ADDRESS, address)
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    by_browser = [Counter(PER_BROWSER, browser)] if browser else []
    for counter in by_browser:
        counter.check()
    place = salted_hmac("known place", f"{address} {code}", algorithm="sha256").hexdigest()
    known = KnownPlace.objects.filter(digest=place, expires_at__gt=timezone.now()).first()
    if known is None:
        by_address.check()
    school_class = open_classes().filter(code=code).first()
    if school_class is None:
        with transaction.atomic():
            for counter in [*by_browser, by_address]:
                counter.charge()
    elif known is None or known.expires_at < timezone.now() + KNOWN_FOR - timedelta(days=1):
        expiry = {"expires_at": timezone.now() + KNOWN_FOR}
        KnownPlace.objects.update_or_create(digest=place, defaults=expiry)
    return school_class


def change_code(school_class: SchoolClass) -> None:
    while SchoolClass.objects.filter(code=school_class.code).exists():
        school_class.code = new_class_code()
    school_class.save(update_fields=["code"])
