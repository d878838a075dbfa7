from dataclasses import dataclass
from math import ceil

HEADER = "| Measure | Target | Figure | Result |\n|---|---|---|---|"


class MeasureError(Exception):
    """The server did something that makes the figure meaningless."""


@dataclass(frozen=True)
class Row:
    measure: str
    target: str
    figure: str
    met: bool | None = None  # None where there is no target
    faulty: bool = False

    def markdown(self, judged: bool) -> str:
        result = "" if self.met is None or not judged else "met" if self.met else "**missed**"
        cells = (self.measure, self.target, self.figure, "**failed**" if self.faulty else result)
        return f"| {' | '.join(cells)} |"


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f} ms"


def timed_row(measure: str, seconds: float, limit: float, remark: str = "") -> Row:
    target = f"under {limit:g} s" if limit >= 1 else f"under {1000 * limit:g} ms"
    figure = milliseconds(seconds) + (f" ({remark})" if remark else "")
    return Row(measure, target, figure, seconds < limit)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]
