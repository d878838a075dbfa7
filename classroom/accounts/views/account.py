"""A teacher's own name and password."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from classroom.accounts.forms import ChangePasswordForm, NameForm
from classroom.accounts.http import SignedInRequest
from classroom.accounts.staff import set_password
from dictionary.permissions import teacher_required


@teacher_required
@sensitive_post_parameters()
def account(request: SignedInRequest) -> HttpResponse:
    teacher, posted = request.user, request.POST
    name_form = NameForm(posted if "name" in posted else None, initial={"name": teacher.name})
    password_form = ChangePasswordForm(teacher, posted if "password" in posted else None)
    if name_form.is_valid():
        teacher.name = name_form.cleaned_data["name"]
        teacher.save(update_fields=["name"])
        messages.success(request, "Your name is saved.")
    elif password_form.is_valid():
        set_password(teacher, password_form.password_hash())
        update_session_auth_hash(request, teacher)
        messages.success(request, "Your password is changed, and other devices are signed out.")
    else:
        context = {"name_form": name_form, "password_form": password_form}
        return render(request, "accounts/account.html", context)
    return redirect("accounts:account")
