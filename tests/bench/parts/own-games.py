"""The odds of own games: the slowest worked example of twelve games, and forty dice."""

import subprocess
from collections.abc import Iterator

from kit import HELPERS, Bench, Row, in_ms

MOST_MS = 50
FORTY = "forty dice through hit, wound and save"


def row(what: str, took: float) -> Row:
    return Row(what, in_ms(took / 1000), "", "", f"≤ {MOST_MS} ms", took <= MOST_MS)


def measure(bench: Bench) -> Iterator[Row]:
    output = subprocess.check_output([HELPERS / "example-odds"], text=True)
    times: dict[str, float] = {}
    for line in output.splitlines():
        took, example, _ = line.split("\t")
        times[example] = max(times.get(example, 0), float(took))
    forty = times.pop(FORTY)
    slowest = max(times, key=times.__getitem__)
    yield row(f"Odds of the slowest example of twelve clubs’ games ({slowest})", times[slowest])
    yield row(f"Odds of {FORTY}", forty)
