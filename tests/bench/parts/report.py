"""The report of a battle of 5,000 units, against one a tenth of its size."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import driver
import stopwatch
from kit import CLI, RUNS, Bench, Row, ratio, side_by_side
from stopwatch import Cost

TABS = "charts", "turn-by-turn", "orders of battle", "luck", "rules"
FRENCH_SHARE = 0.7  # of make-battle's units, at least


def busy_battle(bench: Bench, units: int) -> Path:
    """It ends in one bound that has a line for most of its units, each of them overruled."""
    path = Path(shutil.copy(bench.battle((units, 2 * units)), bench.home / f"busy-{units}.montjoy"))
    orders = (f"set F{n} caps=0 status=active\nfire E1 F{n} dice=6,2 force # Arrows\n"
              for n in range(1, int(units * FRENCH_SHARE)))
    driver.cli("play", path, orders="".join(orders))
    return path


def open_tabs(bench: Bench, path: Path) -> list[float]:
    """From the key to the drawn frame, for each tab after the first."""
    with bench.playing(path) as (pid, _):
        driver.xdotool("key", "ctrl+r")
        stopwatch.wait_for_threads(pid)
        bench.settle()
        return [bench.time_until_drawn(pid, lambda: bench.screen.press("Right")).seconds
                for _ in TABS]


def exporter(path: Path, kind: str) -> Callable[[], Cost]:
    return lambda: stopwatch.run(CLI, "report", path, "--format", kind)


def measure(bench: Bench) -> Iterator[Row]:
    large, small = busy_battle(bench, 5000), busy_battle(bench, 500)
    rounds = [(open_tabs(bench, large), open_tabs(bench, small)) for _ in range(RUNS)]
    for index, tab in enumerate(TABS):
        yield ratio(f"The report's {tab} tab with 5,000 units, against a tenth",
                    *(median(times[index] for times in size) for size in zip(*rounds)), 12)
    for kind in "html", "pdf":
        ours, tenth = side_by_side(exporter(large, kind), exporter(small, kind))
        yield ratio(f"The same two reports as {kind.upper()}", ours.seconds, tenth.seconds, 12)
