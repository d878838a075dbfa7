from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters

from classroom.accounts import invitations
from classroom.accounts.forms import NewPasswordForm, NewTeacherForm
from classroom.accounts.passwords import remember_browser
from classroom.accounts.sessions import sign_in
from classroom.accounts.staff import StaffError


@login_not_required
@sensitive_post_parameters()
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return _fill_in(request, token)
    except invitations.LinkUsed:
        return render(request, "accounts/link_used.html", status=404)


def _fill_in(request: HttpRequest, token: str) -> HttpResponse:
    link = invitations.invitation_for(token)
    form_class = NewPasswordForm if link.teacher else NewTeacherForm
    form = form_class(
        request.POST if request.method == "POST" else None, initial={"name": link.name}
    )
    if form.is_valid():
        username, name = (form.cleaned_data.get(field, "") for field in ("username", "name"))
        try:
            teacher = invitations.accept(token, form.password_hash(), username, name)
        except StaffError as error:
            form.add_error("username", str(error))
        else:
            response = sign_in(request, teacher)
            remember_browser(response, teacher)
            return response
    return render(request, "accounts/invitation.html", {"form": form, "invitation": link})
