import pytest
from django.urls import reverse

from classroom.lesson.models import Projection
from classroom.lesson.projector.teams import standings
from dictionary.material import Item
from dictionary.models import WordList

KINDS = ("connections", "makewords", "memory")
ARABIC = {
    "فواكه": ["تفاحة", "موز", "برتقال", "عنب"],
    "حيوانات": ["قطة", "كلب", "حصان", "جمل"],
    "ألوان": ["أحمر", "أزرق", "أخضر", "أصفر"],
    "مدرسة": ["كتاب", "قلم", "مكتب", "حقيبة المدرسة"],
}
SENTENCE = "a place where many different people come together to learn something new "


def long_item(number):
    """At the limits, with marks at both ends of the word and of the meaning."""
    text = f"a{number:03}x Rumpelstiltskin SCHOOL CROSSING SIGN warning b{number:03}x"
    meaning = f"c{number:03}x {(SENTENCE * 5)[:288]} d{number:03}x"
    return Item(text, "🦊", meaning, f"translation {number}")


def long_categories(count=4, size=4):
    return {
        f"Category {group} {SENTENCE}".strip(): [long_item(group * size + at) for at in range(size)]
        for group in range(count)
    }


def starter_mix():
    from dictionary.builtin.starters import mix_slug

    return WordList.objects.get(starter=mix_slug(2))


def landed_on(response):
    """The game whose projector page the response leads to."""
    if response.status_code != 302:
        pytest.fail(response.text)
    return Projection.objects.get(pk=response.url.split("/")[-2]).game


def project(client, word_list, kind):
    return landed_on(client.post(reverse("lesson:project_list", args=[word_list.pk, kind])))


def post(client, route, game, **fields):
    return client.post(reverse(f"lesson:{route}", args=[game.pk]), fields)


def table(game):
    """The scores, and the place of the team whose turn it is."""
    teams = standings(Projection.objects.get(pk=game.pk))
    turn = next((place for place, team in enumerate(teams) if team.has_turn), None)
    return [team.score for team in teams], turn


def paper_url(word_list, sheet, query=""):
    return f"{reverse('lesson:printout', args=[word_list.pk, sheet])}?{query}"
