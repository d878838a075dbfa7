"""A student's buddy, and the things that her words earn it. Nothing is bought, drawn or lost."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import User
from classroom.daily.models import Habit

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

ANIMALS = {
    "fox": _("Fox"),
    "panda": _("Panda"),
    "frog": _("Frog"),
    "owl": _("Owl"),
    "cat": _("Cat"),
    "rabbit": _("Rabbit"),
    "penguin": _("Penguin"),
    "lion": _("Lion"),
}
# From back to front. The animal is drawn after the first.
PLACES = ("back", "neck", "eyes", "head")


@dataclass(frozen=True, slots=True)
class Thing:
    slug: str
    name: "_StrOrPromise"
    place: str
    known: int = 0  # the words that she must have known at one time
    kept: int = 0

    def is_earned(self, habit: Habit) -> bool:
        return habit.most_known >= self.known and habit.most_kept >= self.kept


THINGS = {
    thing.slug: thing
    for thing in (
        Thing("bow", _("Bow tie"), "neck"),
        Thing("cap", _("Cap"), "head", known=5),
        Thing("glasses", _("Glasses"), "eyes", known=10),
        Thing("flower", _("Flower"), "head", known=20),
        Thing("scarf", _("Scarf"), "neck", known=35),
        Thing("party", _("Party hat"), "head", known=50),
        Thing("headphones", _("Headphones"), "head", known=75),
        Thing("sunglasses", _("Sunglasses"), "eyes", known=100),
        Thing("wizard", _("Magic hat"), "head", known=175),
        Thing("wings", _("Wings"), "back", known=300),
        Thing("medal", _("Medal"), "neck", kept=5),
        Thing("cape", _("Cape"), "back", kept=25),
        Thing("stars", _("Star glasses"), "eyes", kept=75),
        Thing("crown", _("Crown"), "head", kept=150),
    )
}


def earned(habit: Habit) -> list[Thing]:
    return [thing for thing in THINGS.values() if thing.is_earned(habit)]


def next_thing(habit: Habit) -> Thing | None:
    """The nearest that more known words would earn."""
    return next((thing for thing in THINGS.values() if thing.known > habit.most_known), None)


def animal_of(habit: Habit) -> str:
    """Until she chooses, one that is always the same for her."""
    return habit.animal if habit.animal in ANIMALS else list(ANIMALS)[habit.pk % len(ANIMALS)]


def put_on(habit: Habit, thing: Thing) -> None:
    others = [slug for slug in habit.wearing if THINGS[slug].place != thing.place]
    habit.wearing = sorted([*others, thing.slug])


def picture_url(animal: str, wearing: Iterable[str] = ()) -> str:
    """Public, and the same for everyone who looks alike: it tells nothing of its owner."""
    return reverse("daily:picture", args=["-".join([animal, *wearing])])


def picture_of(habit: Habit) -> str:
    return picture_url(animal_of(habit), habit.wearing)


def look_of(player: User | None) -> str:
    """Her animal and its things, joined by hyphens. Nothing in a class without buddies."""
    if player is None or not player.is_student:
        return ""
    classes = {"removed_at": None, "school_class__archived_at": None}
    if player.enrolments.filter(**classes, school_class__daily_choices__rewards=False).exists():
        return ""
    habit = Habit.of(player)
    return "-".join([animal_of(habit), *habit.wearing])


@lru_cache(maxsize=512)
def drawing(look: str) -> str | None:
    """The SVG for an animal and its things, joined by hyphens. None if there is no such look."""
    animal, *slugs = look.split("-")
    worn = {THINGS[slug].place: f"buddies/things/{slug}.svg" for slug in slugs if slug in THINGS}
    if animal not in ANIMALS or len(worn) != len(slugs):
        return None
    behind, *in_front = (worn.get(place) for place in PLACES)
    layers = filter(None, [behind, f"buddies/animals/{animal}.svg", *in_front])
    return render_to_string("buddies/buddy.svg", {"layers": list(layers)})
