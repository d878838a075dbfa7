"""Read one sheet of an xlsx, ods or xls workbook.

calamine allocates a sheet's whole range and aborts the process when it cannot, so a tiny file
with one far-off cell could end the server. It therefore runs in a process of its own.
"""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from dictionary.limits import MEGABYTE, WORKBOOK_UNPACKED_BYTES
from dictionary.reading.delimited import Row, clean_cells
from dictionary.reading.results import ReadError, excerpt

SECONDS_ALLOWED = 60

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PACKAGES = Path(__file__).parents[2]
_WORKER = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from dictionary.reading.workbook_worker import main; main(sys.argv[2:])"
)
_FAULTS = {
    "damaged": "This file is damaged, or is not a workbook. Save it again as xlsx or CSV.",
    "damaged or large": (
        "This workbook is damaged, or spreads over too many cells to read. "
        "Copy the cells you need into a new workbook, or paste them."
    ),
    "password": "This workbook has a password. Save a copy without one.",
    "empty": "This workbook is empty. Check that you chose the right file.",
    "large": (
        "This workbook spreads over too many cells to read; there may be a stray one far down or "
        "far to the right. Copy the cells you need into a new workbook, or paste them."
    ),
}


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_sheet(data: bytes, preferred: tuple[str, ...], warnings: list[str]) -> Iterator[Row]:
    """The rows of the first preferred sheet that has any, else of the first such visible sheet."""
    if data.startswith(_ZIP):
        _check_archive(data)
    lines = io.BytesIO(_run_worker(data, preferred))
    about = json.loads(lines.readline())
    if "fault" in about:
        raise ReadError(_FAULTS[about["fault"]])
    if about["guessed"]:
        warnings.append(
            f"Only the sheet “{excerpt(about['sheet'])}” was read. "
            "To read another, move it to the front or paste its cells."
        )
    if about["formatted_row"]:
        warnings.append(
            f"Dates and decimals, as in row {about['formatted_row']}, may not look as they "
            "did in the workbook: check them, or paste the cells instead."
        )
    rows = (Row(number, clean_cells(cells)) for number, *cells in map(json.loads, lines))
    return (row for row in rows if row.cells)


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_kind(archive.namelist())
            _check_unpacked_size(archive)
    except ReadError:
        raise
    except Exception as error:  # zipfile raises a dozen kinds of error on a damaged archive
        raise ReadError(_FAULTS["damaged"]) from error


def _check_kind(names: list[str]) -> None:
    if any(name.startswith(("word/", "ppt/", "Index/")) for name in names):
        raise ReadError(
            "This is a Word, PowerPoint, Pages or Numbers document. "
            "Open it, copy the text and paste that instead."
        )
    if not any(name.lower().startswith(("xl/", "xl\\", "content.xml")) for name in names):
        raise ReadError("This is a zip archive, not a workbook. Unpack it and choose one file.")


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > WORKBOOK_UNPACKED_BYTES:
        raise ReadError(
            f"This workbook unpacks to more than the limit of {WORKBOOK_UNPACKED_BYTES // MEGABYTE}"
            " MB. Copy the cells you need into a new workbook, or save the sheet as CSV."
        )
    # The sizes are only claims. Reading one byte further fails a longer part's checksum.
    for member in archive.infolist():
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ReadError(_FAULTS["damaged"])
        member.file_size += 1
        with archive.open(member) as part:
            while part.read(MEGABYTE):
                pass


def _run_worker(data: bytes, preferred: tuple[str, ...]) -> bytes:
    command = [sys.executable, "-P", "-c", _WORKER, str(_PACKAGES), *preferred]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS_ALLOWED)
    except subprocess.TimeoutExpired:
        raise ReadError(_FAULTS["large"]) from None
    except OSError as error:
        raise ReadError("The server cannot open workbooks just now. Paste the cells.") from error
    if done.returncode:
        raise ReadError(_FAULTS["large"])
    return done.stdout
