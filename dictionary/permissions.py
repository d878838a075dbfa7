"""The two permissions by which the lower layers guard teachers' pages."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.http import Http404, HttpRequest

TEACH = "dictionary.teach"
MANAGE_SCHOOL = "dictionary.manage_school"

P = ParamSpec("P")
Request = TypeVar("Request", bound=HttpRequest)
Response = TypeVar("Response")
View = Callable[Concatenate[Request, P], Response]


def _guard(permission: str, view: View[Request, P, Response]) -> View[Request, P, Response]:
    @wraps(view)
    def guarded(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> Response:
        if not request.user.has_perm(permission):
            raise Http404  # not 403, which would tell an outsider what exists
        return view(request, *args, **kwargs)

    return guarded


def teacher_required(view: View[Request, P, Response]) -> View[Request, P, Response]:
    return _guard(TEACH, view)


def admin_required(view: View[Request, P, Response]) -> View[Request, P, Response]:
    return _guard(MANAGE_SCHOOL, view)
