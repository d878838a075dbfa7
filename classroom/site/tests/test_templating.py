"""Templates turned into Python give just what Django's own give."""

import re
from dataclasses import dataclass
from datetime import date
from random import Random
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.template import Context, Engine, TemplateDoesNotExist
from django.template.loader_tags import BlockNode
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
    "nested": "{% for a in box.twice reversed %}{% for a in 'xy' %}{{ forloop.parentloop.counter }}"
    "{{ a }}{% endfor %}{{ a }}{% ifchanged %}={% endifchanged %}{% endfor %}{{ a }}",
    "pairs": "{% for it, x in box.pairs %}{{ it }}{{ x }}{% endfor %}{{ it }}"
    "{% for x in gone %}a{% empty %}b{% endfor %}{% for x in box.lazily %}{{ x }}{% endfor %}",
    "set": "{{ word }}{% firstof 'a' as word %}{{ word }}{% for x in '12' %}{{ x }}"
    "{% firstof 'b' as x %}{{ x }}{% endfor %}",
    "itself": "{% if word %}{{ word }}{% include 'itself' with word=word|slice:'1:' %}{% endif %}"
    "{% if gone %}{% include 'nowhere' %}{% endif %}",
    "kept": "{{ box.erase }}{{ box.needs }}{{ box.class }}{{ box.kind.value }}{{ plain.0 }}",
    "quoted": "'\"\\ \n{{ '\\'' }}{{ _('Home') }}{{ 1.5 }}{{ 7 }}",
    "tags": "{% load site %}{% nav_link 'home' it exact=True %}{% art word as a %}{{ a }}",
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
    def pairs(self):
        return [(self.value, 1), "ab"]

    def lazily(self):
        yield self.value

    def erase(self):
        raise AssertionError

    erase.alters_data = True

    def needs(self, argument):
        return argument

    @property
    def faulty(self):
        return self.misspelt


VALUES = [
    *("<b>'&\"", mark_safe("<b>"), "", None, True, 1, 1.0, 0, 999, 12_345, -1, 2.5),
    *(date(2026, 1, 2), ["<i>"], {"value": 1}, Box("<u>"), lambda: "<called>"),
]


def engine(loader):
    loaders = [(loader, [("django.template.loaders.locmem.Loader", SOURCES)])]
    return Engine(loaders=loaders, libraries=Engine.get_default().libraries)


@pytest.mark.parametrize("name", SOURCES)
def test_the_output_is_djangos(name):
    ours = engine("classroom.site.templating.Loader").get_template(name)
    djangos = engine("django.template.loaders.cached.Loader").get_template(name)
    for language in ("en", "ar", "es", "en"):
        for it in VALUES:
            names = {"it": it, "box": Box(it), "plain": SimpleNamespace(value=it), "word": "Home"}
            with translation.override(language):
                assert ours.render(Context({**names})) == djangos.render(Context(names))


NAMES = ["it", "x", "y", "gone", "box.value", "box.twice", "it.value", "x.0", "forloop.counter"]
FILTERS = ["", "", "|length", "|default:x", "|upper", "|lower", "|safe", "|yesno", "|join:'<'"]
OPERATORS = ["and", "or", "and not", "==", "<", "in", "not in", "is not"]
PLAIN = ["{{ V }}", "{% firstof V as y %}", "{% include 'value' with it=V %}"]
AROUND = [
    "T,T",
    "{% if C %}T{% elif C %}T{% else %}-{% endif %}",
    "{% for x in V %}T{% empty %}T{% endfor %}",
    "{% with x=V y=x %}T{% endwith %}",
    "{% spaceless %}T{% endspaceless %}",
]


def mixture(rng, depth):
    def value():
        return rng.choice([*NAMES, "0", "'<'"]) + rng.choice(FILTERS)

    def condition():
        more = (f" {rng.choice(OPERATORS)} {value()}" for _ in range(rng.randrange(3)))
        return value() + "".join(more)

    parts = {"V": value, "C": condition, "T": lambda: mixture(rng, depth - 1)}
    return re.sub("[VCT]", lambda found: parts[found[0]](), rng.choice(AROUND if depth else PLAIN))


def test_any_mixture_gives_djangos_output_or_its_fault(monkeypatch):
    def outcomes(loader):
        template = engine(loader).get_template("mixture")
        for it in VALUES:
            try:
                yield template.render(Context({"it": it, "box": Box(it), "x": "<x>"}))
            except Exception as fault:
                yield type(fault)

    for seed in range(200):
        monkeypatch.setitem(SOURCES, "mixture", source := mixture(Random(seed), 3))
        ours = [*outcomes("classroom.site.templating.Loader")]
        assert ours == [*outcomes("django.template.loaders.cached.Loader")], source


def test_every_template_can_be_turned_into_python():
    """Python limits how deeply loops and conditions may nest."""
    folder = settings.ASSETS / "templates"
    for path in folder.rglob("*.html"):
        nodes = Engine.get_default().get_template(path.relative_to(folder).as_posix()).nodelist
        blocks = [node.nodelist for node in nodes.get_nodes_by_type(BlockNode)]
        assert all(callable(each._draw) for each in [nodes, *blocks])


def test_a_fault_in_a_property_is_not_hidden(monkeypatch):
    monkeypatch.setitem(SOURCES, "faulty", "{{ box.faulty }}")
    template = engine("classroom.site.templating.Loader").get_template("faulty")
    with pytest.raises(AttributeError, match="misspelt"):
        template.render(Context({"box": Box(1)}))


def test_a_missing_template_is_named():
    with pytest.raises(TemplateDoesNotExist, match="nowhere"):
        engine("classroom.site.templating.Loader").get_template("nowhere")
