from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dictionary.lists.access import teacher_of, usable_list
from dictionary.lists.checks import review
from dictionary.material import Material
from dictionary.permissions import teacher_required
from dictionary.snapshots import material_of
from games.readiness import Readiness, readiness

SAMPLE_CATEGORIES = 200


@teacher_required
@require_safe
def check(request: HttpRequest, list_id: int) -> HttpResponse:
    """Which games a list can make, and what is worth a look in it."""
    word_list = usable_list(request, list_id)
    material = material_of(word_list)
    teacher_ids = [teacher_of(request).pk]
    context = {
        "word_list": word_list,
        "games": _quick_readiness(material, teacher_ids),
        "findings": review(material.groups, material.language, teacher_ids),
    }
    is_partial = "HX-Request" in request.headers
    return render(request, "lists/check.html" if is_partial else "lists/check_page.html", context)


def _quick_readiness(material: Material, teacher_ids: list[int]) -> list[Readiness]:
    """The check runs after every edit, so a long list is first tried by its beginning alone."""
    if len(material.groups) > SAMPLE_CATEGORIES:
        games = readiness(
            replace(material, groups=material.groups[:SAMPLE_CATEGORIES]), teacher_ids
        )
        if all(game.ready for game in games):
            note = f"The first {SAMPLE_CATEGORIES} categories are enough. Games draw on them all."
            return [replace(game, note=note) for game in games]
    return readiness(material, teacher_ids)
