"""How well and how quickly the opponent plays, with equal armies in each system."""

import copy
import os
import subprocess
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kit import HELPERS, Bench, Row, in_ms, ratio

ROOT = Path(__file__).resolve().parents[3]
EQUAL = sorted((ROOT / "tests/opponent/equal").glob("*.xml"))
DEAREST = ROOT / "data/scenarios/brigade.xml"  # of the starter games, for its pools of dice
GAMES = int(os.environ.get("MONTJOY_BENCH_GAMES", 1000))
TARGETS = {"random": 0.95, "simple": 0.70}
MOST_UNDECIDED = 0.1
UNITS, BOUNDS = 200, 24


def play(*arguments: object) -> dict[str, float]:
    printed = subprocess.run([HELPERS / "play-matches", *map(str, arguments)], check=True,
                             capture_output=True, text=True).stdout
    return {name: sum(map(float, figure.split("+")))
            for name, figure in (pair.split("=") for pair in printed.split())}


def match(scenario: Path, enemy: str) -> Row:
    figures = play(scenario, GAMES, "best", enemy)
    share = figures["won"] / max(figures["won"] + figures["lost"], 1)
    undecided = figures["drawn"] + figures["capped"]
    return Row(f"`best` against `{enemy}` in {GAMES:,} games: {scenario.stem}",
               f"{figures['won']:.0f} won",
               f"{figures['lost']:.0f} lost, {figures['drawn']:.0f} drawn; "
               f"{figures['capped']:.0f} at the cap",
               f"{share:.1%}", f"≥ {TARGETS[enemy]:.0%}",
               share >= TARGETS[enemy] and undecided <= MOST_UNDECIDED * GAMES)


def enlarged(scenario: Path, folder: Path) -> Path:
    """The same commands over again, up to UNITS in all, on a table as much wider as it may be."""
    root = ET.parse(scenario).getroot()
    times = UNITS / len(root.findall("side/command/unit"))
    for side in root.findall("side"):
        commands, count = side.findall("command"), 0
        del side[:]
        while count < UNITS // 2:
            command = copy.deepcopy(commands[len(side) % len(commands)])
            command.set("id", f"{side.get('id')}-{len(side) + 1}")
            del command[UNITS // 2 - count:]
            for unit in command:
                count += 1
                unit.set("id", f"{side.get('letter')}{count}")
            side.append(command)
    for objective in root.findall("objective") if scenario == DEAREST else []:
        root.remove(objective)
    for field in root.findall("field"):
        if scenario == DEAREST:
            del field[:]
        widest = 350 if field.get("unit") == "in" else 9000
        field.set("width", str(min(round(int(field.attrib["width"]) * times), widest)))
    path = folder / f"large-{scenario.name}"
    ET.ElementTree(root).write(path)
    return path


def measure(bench: Bench) -> Iterator[Row]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from list(pool.map(lambda pair: match(*pair),
                                 [(scenario, enemy) for enemy in TARGETS for scenario in EQUAL]))
    for scenario in [*EQUAL, DEAREST]:
        seconds = play(enlarged(scenario, bench.home), 1, "best", "best", "--bounds",
                       BOUNDS)["ms"] / 1000
        yield Row(f"The slowest bound of `best` with {UNITS} units: {scenario.stem}",
                  in_ms(seconds), "", "", "< 1 s", seconds < 1)
    for scenario in EQUAL:
        figures = play(scenario, 100, "simple", "simple", "--replay")
        yield ratio(f"A game between `simple` players, against replaying it: {scenario.stem}",
                    figures["ms"] / 1000, figures["replay-ms"] / 1000, 10)
