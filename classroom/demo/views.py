from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classroom.accounts.http import SignedInRequest
from classroom.demo.school import add_demo, demo_teachers, remove_demo
from dictionary.permissions import admin_required


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def manage(request: SignedInRequest) -> HttpResponse:
    action = request.POST.get("action")
    if action == "remove":
        remove_demo(by=request.user)
        messages.success(request, "The demo school is removed.")
        return redirect("demo:manage")
    accounts = add_demo() if action == "add" else []
    context = {"accounts": accounts, "is_there": demo_teachers().exists()}
    return render(request, "demo/manage.html", context)
