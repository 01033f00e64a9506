"""The balance test: what a second thread gains, and how long the opponent's games take."""

from collections.abc import Callable, Iterator

import stopwatch
from kit import CLI, Bench, Row, in_ms, side_by_side
from stopwatch import Cost


def simulator(games: int, jobs: int) -> Callable[[], Cost]:
    return lambda: stopwatch.run(CLI, "simulate", "--scenario", "auberoche", "--games", games,
                                 "--jobs", jobs)


def measure(bench: Bench) -> Iterator[Row]:
    one, two = side_by_side(simulator(100, 1), simulator(100, 2))
    gain = one.seconds / two.seconds
    yield Row("100 games of Auberoche on two threads, against one", in_ms(two.seconds),
              in_ms(one.seconds), f"{gain:.2f} × as many", "≥ 1.8 ×", gain >= 1.8)
    yield Row("100 games of Auberoche by `best`, on two threads", in_ms(two.seconds), "",
              f"{two.seconds:.1f} s", "≤ 5 s", two.seconds <= 5)
