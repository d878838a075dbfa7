import json
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


def expected_results(folder):
    """Each sample's name with its group from expected.json."""
    groups = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return {name: group for group in groups for name in group["files"]}


def words_of(reading):
    return {c.name: [entry.text for entry in c.entries] for c in reading.categories}


def meanings_of(reading):
    return {e.text: e.meaning for c in reading.categories for e in c.entries if e.meaning}
