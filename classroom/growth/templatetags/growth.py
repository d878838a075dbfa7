from typing import Any

from django import template

from classroom.accounts.models import User
from classroom.growth.standing import evidence_of

register = template.Library()


@register.inclusion_tag("growth/practise_prompt.html")
def practise_prompt(user: User) -> dict[str, Any]:
    """Nothing when she has no shaky word."""
    slips = evidence_of(user).unmended_slips()
    return {"count": slips.values("language", "headword").distinct().count()}
