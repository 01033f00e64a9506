"""The slowest odds of any shipped fight."""

import subprocess
from collections.abc import Iterator

from kit import HELPERS, Bench, Row, in_ms

FRAME_MS = 1000 / 60
OWN_GAME_MS = 50


def slowest(lines: list[list[str]], fights: str, most: float) -> Row:
    worst, _, _, scenario, order, _ = max(lines, key=lambda line: float(line[0]))
    tried, without = (sum(int(line[column]) for line in lines) for column in (1, 2))
    return Row(f"Odds of the slowest of {tried:,} {fights} (`{order}` in `{scenario}`)",
               in_ms(float(worst) / 1000), "", f"{without} without odds" if without else "",
               f"≤ {most:.1f} ms", float(worst) <= most and not without)


def measure(bench: Bench) -> Iterator[Row]:
    output = subprocess.check_output([HELPERS / "worst-odds"], text=True)
    lines = [line.split("\t") for line in output.splitlines()]
    yield slowest([line for line in lines if line[-1] == "0"], "fights", FRAME_MS)
    yield slowest([line for line in lines if line[-1] == "1"], "own games’ fights", OWN_GAME_MS)
