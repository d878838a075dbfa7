"""Between a list's rows and its `Material`."""

from collections import defaultdict
from collections.abc import Iterable

from dictionary.material import Group, Item, Material
from dictionary.models import Category, Entry, WordList
from dictionary.text import normalise


def material_of(word_list: WordList) -> Material:
    items = defaultdict(list)
    entries = Entry.objects.filter(category__word_list=word_list)
    for category_id, *item in entries.values_list(
        "category_id", "text", "picture", "meaning", "translation"
    ):
        items[category_id].append(Item(*item))
    groups = tuple(
        Group(name, tuple(items[category_id]), tuple(apart.split()))
        for category_id, name, apart in word_list.categories.values_list("id", "name", "apart")
    )
    return Material(word_list.name, groups, word_list.language)


def fill_list(word_list: WordList, groups: Iterable[Group]) -> None:
    """Writes the groups into an empty list. Call it inside a transaction."""
    groups = list(groups)
    categories = Category.objects.bulk_create(
        Category(
            word_list=word_list,
            name=group.name,
            key=normalise(group.name),
            apart=" ".join(group.apart),
            position=position,
        )
        for position, group in enumerate(groups)
    )
    Entry.objects.bulk_create(
        (
            Entry(
                category=category,
                text=item.text,
                key=normalise(item.text),
                picture=item.picture,
                meaning=item.meaning,
                translation=item.translation,
                position=position,
            )
            for category, group in zip(categories, groups, strict=True)
            for position, item in enumerate(group.items)
        ),
        batch_size=2000,
    )
