"""Allowing, blocking and rewording a word. With no owner, a rule is the whole school's."""

from django.db import transaction

from dictionary.models import Dictionary, WordRule


def set_ruling(dictionary: Dictionary, owner_id: int | None, text: str, ruling: str) -> None:
    """An empty ruling undoes an allow or a block."""
    _change(dictionary, owner_id, text, ruling=ruling)


def set_meaning(dictionary: Dictionary, owner_id: int | None, text: str, meaning: str) -> None:
    """An empty meaning brings back the one that it replaced."""
    _change(dictionary, owner_id, text, meaning=meaning)


def remove_rule(dictionary: Dictionary, owner_id: int | None, text: str) -> None:
    dictionary.rules.filter(owner=owner_id, text=text).delete()


@transaction.atomic
def _change(dictionary: Dictionary, owner_id: int | None, text: str, **fields: str) -> None:
    rule, _ = WordRule.objects.update_or_create(
        dictionary=dictionary, owner_id=owner_id, text=text, defaults=fields
    )
    if not rule.ruling and not rule.meaning:
        rule.delete()
