"""The short cuts give just what Django's own templates give."""

from dataclasses import dataclass
from datetime import date
from types import SimpleNamespace

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.template import Context, Engine, TemplateDoesNotExist
from django.utils import translation
from django.utils.safestring import mark_safe

SOURCES = {
    "value": "{{ it }} {{ box.value }} {{ box.value|default:'none' }} {{ plain.value }}",
    "raw": "{% autoescape off %}{{ box.value }}{% endautoescape %}",
    "deeper": "{{ box.value.value }} {{ box.value.0 }} {{ box.value.upper }} {{ box.twice }}",
    "missing": "{{ gone.more }} {{ box.gone }} {% if box.value.gone is None %}-{% endif %}",
    "said": "{% load i18n %}{% translate 'Home' %} {% translate 'Play' as p %}{{ p }}",
    "route": "{% url 'home' %} {% url 'play:start' word %}",
    "named": "{% load i18n %}{% translate word %} {% translate '100% <b>' %}",
    "given": "{% load i18n %}{% blocktranslate with found=it goal=3 %}{{ found }} of {{ goal }}"
    "{% endblocktranslate %}{{ found }} {% blocktranslate %}{{ it }}!{% endblocktranslate %}",
    "counted": "{% load i18n %}{% for n in '012' %}{% blocktranslate count points=n|add:0 %}"
    "{{ points }} point!{% plural %}{{ points }} points!{% endblocktranslate %}{% endfor %}",
    "included": "{% include 'value' with it=box.value %} {% include 'said' only %}{{ p }}",
    "branches": "{% if it %}a{% elif box.value == 0 %}b{% elif gone|add:lost %}c{% endif %}"
    "{% if gone|default_if_none:1 %}e{% else %}f{% endif %}",
    "loop": "{% for x in box.twice %}{{ forloop.last }}{{ forloop.items|length }}{% endfor %}",
    "tongues": "{% load i18n %}{% include 'said' %}{% language 'pt' %}{% include 'said' %}"
    "{% endlanguage %}{% include 'said' %}{{ p }}",
    "turns": "{% cycle 'a' 'b' %}",
    "again": "{% for x in '123' %}{% include 'turns' %}{% endfor %}",
    "silent": "{{ box.deleted }}{{ box.deleted.more }}{% if box.deleted is None %}-{% endif %}",
}


@dataclass(frozen=True)
class Box:
    value: object

    @property
    def twice(self):
        return [self.value] * 2

    @property
    def deleted(self):
        raise ObjectDoesNotExist

    @property
    def faulty(self):
        return self.misspelt


VALUES = [
    *("<b>'&\"", mark_safe("<b>"), "", None, True, 1, 1.0, 0, 999, 12_345, -1, 2.5),
    *(date(2026, 1, 2), ["<i>"], {"value": 1}, Box("<u>"), lambda: "<called>"),
]


def engine(loader):
    loaders = [(loader, [("django.template.loaders.locmem.Loader", SOURCES)])]
    return Engine(loaders=loaders, libraries={"i18n": "django.templatetags.i18n"})


@pytest.mark.parametrize("name", SOURCES)
def test_the_output_is_djangos(name):
    ours = engine("classroom.site.templating.Loader").get_template(name)
    djangos = engine("django.template.loaders.cached.Loader").get_template(name)
    for language in ("en", "ar", "es", "en"):
        for it in VALUES:
            names = {"it": it, "box": Box(it), "plain": SimpleNamespace(value=it), "word": "Home"}
            with translation.override(language):
                assert ours.render(Context(names)) == djangos.render(Context(names))


def test_a_fault_in_a_property_is_not_hidden(monkeypatch):
    monkeypatch.setitem(SOURCES, "faulty", "{{ box.faulty }}")
    template = engine("classroom.site.templating.Loader").get_template("faulty")
    with pytest.raises(AttributeError, match="misspelt"):
        template.render(Context({"box": Box(1)}))


def test_a_missing_template_is_named():
    with pytest.raises(TemplateDoesNotExist, match="nowhere"):
        engine("classroom.site.templating.Loader").get_template("nowhere")
