"""Read a word list: a source becomes a grid, its columns get roles, and its rows become entries."""

from collections.abc import Iterable
from dataclasses import replace

import dictionary.reading._cutting as cut
from dictionary.limits import ENTRY_TRANSLATIONS, LIST_UPLOAD_BYTES
from dictionary.reading._choosing import roles_named
from dictionary.reading._entries import read_entries
from dictionary.reading._plan import CATEGORY, SHEET_ROWS, WORD, WORDS, Choices, Plan
from dictionary.reading._planning import plan_of
from dictionary.reading._presets import LAYOUTS as LAYOUTS
from dictionary.reading._presets import layout_of
from dictionary.reading._typed_lines import cut_runs
from dictionary.reading.collecting import Collector
from dictionary.reading.delimited import NO_SEPARATOR, Row
from dictionary.reading.phrases import split_pair
from dictionary.reading.results import ListReading, ReadError, Skipped, excerpt
from dictionary.reading.table import check_size, plain_lines


def read_list(
    source: bytes | str,
    *,
    layout: str | None = None,
    default_category: str = "Words",
    columns: str | Iterable[str] | None = None,
    encoding: str | None = None,
) -> ListReading:
    """Read a file's bytes or a paste. `columns` gives their roles, as in "word,meaning,es"."""
    if layout and layout not in LAYOUTS:
        raise ReadError(
            f"There is no layout “{excerpt(layout)}”. Choose from {', '.join(LAYOUTS)}."
        )
    roles = roles_named(columns) if columns else ()
    plan = plan_of(source, Choices(encoding or "", layout=layout or "", columns=roles))
    plan.is_read_once = True
    reading = reading_of(plan, default_category)
    questions = (
        f"{text} Another layout fits too ({other})." if other else text
        for text, other in plan.questions
    )
    return replace(
        reading, layout=layout or reading.layout, warnings=(*questions, *reading.warnings)
    )


def reading_of(
    plan: Plan, default_category: str = "Words", keep_empty: bool = False
) -> ListReading:
    if plan.rows and not plan.columns_with(WORD, WORDS):
        raise ReadError("No words were found, as no column holds them. Choose “Word” for one.")
    if len({role for role in plan.roles if ":" in role}) > ENTRY_TRANSLATIONS:
        raise ReadError(
            f"The limit is {ENTRY_TRANSLATIONS} translations. Skip some of the columns."
        )
    into = Collector(default_category, list(dict.fromkeys(plan.notes)))
    layout = layout_of(plan)
    read_entries(plan, into, keep_empty=keep_empty)
    reading = into.reading(layout, keep_empty or plan.is_export)
    return replace(reading, skipped=tuple(_on_its_sheet(skip, plan) for skip in reading.skipped))


def _on_its_sheet(skip: Skipped, plan: Plan) -> Skipped:
    sheet, row = divmod(skip.row, SHEET_ROWS)
    where = f" (Sheet “{plan.sheets[sheet]}”.)" if len(plan.sheets) > 1 else ""
    return Skipped(row, skip.text, skip.reason + where)


def read_added(text: str, category: str = "Words") -> ListReading:
    """Read what was typed or pasted into the editor. Words under no category go into this one."""
    line = text.strip()
    if "\n" not in line and line.endswith(":"):
        return read_typed(line)
    plan = plan_of(text, Choices())
    # Here commas mostly part words, so "cat, dog" is no pair unless it plainly is one.
    is_unsure = "\n" not in line or any(question.layout for question in plan.questions)
    if is_unsure and plan.separator in (",", ";", cut.TIGHT, NO_SEPARATOR):
        plan = plan_of(text, Choices(separator=NO_SEPARATOR, layout="words"))
    return reading_of(plan, category)


def read_typed(text: str) -> ListReading:
    """Read only lines like "Fruits: apple, banana". "Fruits:" alone is an empty category."""
    check_size(text, LIST_UPLOAD_BYTES)
    into = Collector("")
    read_entries(_typed_plan(list(cut.lines_of(plain_lines(text)))), into, keep_empty=True)
    return into.reading("typed")


def _typed_plan(lines: list[Row]) -> Plan:
    plan = Plan(cut_runs(lines, takes_any_run=False), cut.MARK, [CATEGORY, WORDS], is_typed=True)
    for row in plan.rows:
        if len(row.cells) == 1 and not split_pair(row.cells[0]):
            plan.left_out[row.number] = "It needs a category, a colon and then the words."
    return plan
