"""The home languages of a whole class, on one page."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classroom.accounts.http import SignedInRequest
from classroom.accounts.models import User
from classroom.classes import managing
from classroom.classes.access import class_or_404
from classroom.classes.home_languages import home_language_fields, home_language_name
from classroom.classes.names import in_name_order
from classroom.site.merging import MergingForm
from dictionary.languages import is_known, language_name
from dictionary.lists.forms import LanguageField
from dictionary.permissions import teacher_required


class HomeLanguagesForm(MergingForm):
    """A field `student-ID` for each student."""

    def __init__(self, students: list[User], data: Any) -> None:
        self.students = {f"student-{student.pk}": student for student in students}
        super().__init__(data, initial={n: home_language_name(s) for n, s in self.students.items()})
        for name, student in self.students.items():
            self.fields[name] = LanguageField(label=str(student), required=False)
            self.fields[name].widget.attrs["placeholder"] = student.language and language_name(
                student.language
            )

    def chosen(self) -> list[tuple[User, str]]:
        """A student who joined after the page was opened is left as she is."""
        return [
            (s, self.cleaned_data[name]) for name, s in self.students.items() if name in self.data
        ]


@teacher_required
@require_http_methods(["GET", "HEAD", "POST"])
def languages(request: SignedInRequest, class_id: int) -> HttpResponse:
    school_class = class_or_404(request.user, class_id)
    students = in_name_order(school_class.students())
    form = HomeLanguagesForm(students, request.POST if request.method == "POST" else None)
    if form.is_valid():
        changed = [(each, code) for each, code in form.chosen() if code != each.first_language]
        with transaction.atomic():
            for student, code in changed:
                managing.update(student, **home_language_fields(student, code))
        messages.success(request, "Saved. Your lists now show which translations they lack.")
        warn_of_unknown(request, [code for _, code in changed])
        return redirect("classes:detail", class_id)
    return render(request, "classes/languages.html", {"school_class": school_class, "form": form})


def warn_of_unknown(request: SignedInRequest, codes: list[str]) -> None:
    """It may be a rare language, or a slip of the finger."""
    for code in dict.fromkeys(code for code in codes if code and not is_known(code)):
        messages.warning(
            request,
            f"Wordroom does not know a language called “{language_name(code)}”. If that is how "
            "you spell it, it works all the same.",
        )
