from collections import Counter
from pathlib import Path

from dictionary import reading
from dictionary.words import importing
from dictionary.words.uploads import stage

SAMPLES = Path(reading.__file__).parent / "tests" / "samples" / "dictionaries"
# "compañía" spells the first thirteen. "mía" needs its "í", so "mia" and "cima" are out of reach.
IN_COMPANIA = [
    *("ama", "amo", "año", "cama", "campo", "capa", "caña", "coma", "copa", "mapa", "mía"),
    *("paño", "pío"),
]
SPANISH = ["compañía", *IN_COMPANIA, "cima", "mano", "mia", "sol"]


def install(words, name="Español", language="es", owner=None):
    upload = stage(reading.read_dictionary("\n".join(words)), name, language, owner and owner.pk)
    importing.begin_import(upload)
    importing.import_words(upload.dictionary)
    upload.dictionary.refresh_from_db()
    return upload.dictionary


def spelt_by(root, words):
    """The plain reference for a root's sub-words."""
    letters = Counter(root)
    usable = (word for word in words if letters.keys() >= set(word))
    return sorted(w for w in usable if len(w) > 1 and w != root and Counter(w) <= letters)
