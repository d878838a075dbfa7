from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from dictionary.models import Entry, WordList
from dictionary.snapshots import material_of

SQUARE = b"a,b,c,d,e\nf,g,h,i,j\nk,l,m,n,o\np,q,r,s,t\nu,v,w,x,y\n"


def url(name, *rows):
    return reverse(f"lists:{name}", args=[row.pk for row in rows])


def text_of(response):
    return unescape(response.text)


def words_in(word_list):
    return {g.name: [item.text for item in g.items] for g in material_of(word_list).groups}


def entry(word_list, text):
    return Entry.objects.get(category__word_list=word_list, text=text)


def revision(word_list):
    return WordList.objects.get(pk=word_list.pk).revision


def form_values(response):
    """What a browser would send back from the page's form."""
    values = {field.name: field.value() for field in response.context["form"]}
    return {name: value for name, value in values.items() if value and name != "file"}


def open_form(client, word_list, row):
    """The values of a word's or a category's form, as one tab sees them."""
    slot = f"{'word' if isinstance(row, Entry) else 'category'}-{row.pk}"
    return form_values(client.get(url("detail", word_list), {"edit": slot}))


def preview(client, text="", file=None, **fields):
    """`file` is (name, bytes)."""
    upload = {"file": SimpleUploadedFile(*file)} if file else {}
    return client.post(url("new"), {"text": text, **upload, **fields})


def save(client, previewed, **fields):
    return client.post(url("new"), {**form_values(previewed), "save": "", **fields})


def imported(client, text="", file=None, **fields):
    response = save(client, preview(client, text, file, **fields))
    assert response.status_code == 302, response.context["error"]
    return WordList.objects.get(pk=response.url.split("/")[-2])
