from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from classroom.accounts.models import User
from classroom.site.lookups import SessionStore, UserBackend

pytestmark = pytest.mark.django_db


def test_the_user_is_the_one_that_the_orm_loads(admin):
    quick, plain = UserBackend().get_user(admin.pk), User.objects.get(pk=admin.pk)
    for field in User._meta.concrete_fields:
        assert repr(getattr(quick, field.attname)) == repr(getattr(plain, field.attname))


def test_a_disabled_user_is_signed_out(teacher):
    User.objects.update(is_active=False)
    assert UserBackend().get_user(teacher.pk) is None


def test_a_session_loads_until_it_expires():
    session = SessionStore()
    session["word"] = "café"
    session.save()
    assert SessionStore(session.session_key).load() == {"word": "café"}
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    expired = SessionStore(session.session_key)
    assert (expired.load(), expired.session_key) == ({}, None)


def test_a_junk_session_key_is_no_session():
    assert SessionStore("abcdefgh\x00").load() == {}
