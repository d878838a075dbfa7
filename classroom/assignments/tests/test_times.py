from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from classroom.assignments.times import as_typed, moment


@pytest.mark.parametrize(
    ("zone", "day", "at", "is_end", "in_utc"),
    [
        # The hour that comes twice: it opens at the first and is due at the second.
        ("America/Los_Angeles", "2024-11-03", "01:30", False, "2024-11-03T08:30"),
        ("America/Los_Angeles", "2024-11-03", "01:30", True, "2024-11-03T09:30"),
        # Santiago skips midnight in September, and repeats the day's last hour in April.
        ("America/Santiago", "2024-09-08", None, False, "2024-09-08T04:00"),
        ("America/Santiago", "2024-09-07", None, True, "2024-09-08T03:59:59.999999"),
        ("America/Santiago", "2024-04-06", None, True, "2024-04-07T03:59:59.999999"),
    ],
)
def test_clock_changes(zone, day, at, is_end, in_utc):
    typed = date.fromisoformat(day), at and time.fromisoformat(at)
    found = moment(*typed, ZoneInfo(zone), is_end=is_end)
    assert found == datetime.fromisoformat(in_utc).replace(tzinfo=UTC)
    assert as_typed(found, ZoneInfo(zone), is_end=is_end) == typed
