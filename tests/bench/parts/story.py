"""The story and maps of a game of 100 turns, against one of ten."""

from collections.abc import Callable, Iterator
from pathlib import Path

import stopwatch
from kit import CLI, HELPERS, Bench, Row, in_mib, ratio, side_by_side
from stopwatch import Cost

UNITS = 104
ENTRIES_A_TURN = 100  # as make-battle plays them


def game(bench: Bench, turns: int) -> Path:
    path = bench.home / f"turns-{turns}.montjoy"
    stopwatch.run(HELPERS / "make-battle", UNITS, turns * ENTRIES_A_TURN, path, "--field")
    return path


def exporter(path: Path, kind: str) -> Callable[[], Cost]:
    return lambda: stopwatch.run(CLI, "report", path, "--format", kind,
                                 "-o", path.with_suffix(f".{kind}"))


def measure(bench: Bench) -> Iterator[Row]:
    long, short = game(bench, 100), game(bench, 10)
    for kind, name in ("html", "HTML"), ("pdf", "PDF"), ("markdown", "Markdown"):
        ours, tenth = side_by_side(exporter(long, kind), exporter(short, kind))
        yield ratio(f"The report of 100 turns with their maps as {name}, against 10 turns",
                    ours.seconds, tenth.seconds, 12)
        yield ratio("Its memory", ours.memory, tenth.memory, 12, in_mib)
