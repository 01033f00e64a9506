"""Plays every scenario of ours with montjoy-cli simulate. scripts/balance has the usage."""

import csv
import math
import os
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/balance.md"
BEGIN, END = "<!-- scripts/balance page -->\n", "<!-- end -->\n"
SCENARIOS = [ET.parse(path).getroot() for path in sorted(ROOT.glob("data/scenarios/*.xml"))]
VARIANTS = {"distance=7": "7″ apart", "distance=6": "6″ apart", "dry=yes": "Dry ground",
            "open-woods=yes": "Open woods", "extra-archers=yes": "Extra archers",
            "fire-every-bound=yes": "Fire in every bound"}
Z = 1.96

Games = list[dict[str, str]]


@cache
def play(scenario: str, games: int, *options: str) -> Games:
    said = subprocess.run([sys.argv[1], "simulate", "--scenario", scenario, "--games", str(games),
                           "--format", "csv", *options], env={**os.environ, "LC_ALL": "C.UTF-8"},
                          stdout=subprocess.PIPE, text=True, check=True).stdout
    return list(csv.DictReader(said.splitlines()))


def wins(games: Games, winner: str) -> list[bool]:
    return [game["winner"] == winner for game in games]


# The margins are those of "simulate", worked out here so that the variants share one baseline.
def share(won: list[bool]) -> str:
    n, count = len(won), sum(won)
    middle = (count + Z * Z / 2) / (n + Z * Z)
    half = Z * math.sqrt(count * (1 - count / n) + Z * Z / 4) / (n + Z * Z)
    return f"{count / n:.0%} ± {math.ceil(100 * (abs(middle - count / n) + half))}"


def change(before: list[bool], after: list[bool]) -> str:
    n, net = len(before), sum(after) - sum(before)
    differing = sum(one != other for one, other in zip(before, after))
    margin = Z * math.sqrt(differing + 1 - net * net / (n + 2)) / (n + 2)
    return f"{100 * net / n:+.0f} ± {math.ceil(100 * margin)}".replace("-", "−")


def length(games: Games) -> str:
    capped = sum(game["capped"] == "yes" for game in games)
    return f"{sum(int(game['turns']) for game in games) / len(games):.1f} | {capped}"


def tables(count: int) -> Iterator[str]:
    yield f"Each row is {count} games between two `best` players, from seed 1.\n"
    yield "| Scenario | First side | Second side | Drawn | Mean turns | At the cap |"
    yield "|---|---|---|---|---|---|"
    for scenario in SCENARIOS:
        games = play(scenario.attrib["id"], count)
        sides = [f"{side.attrib['name']} {share(wins(games, side.attrib['id']))}"
                 for side in scenario.findall("side")]
        yield (f"| {scenario.attrib['title']} | {' | '.join(sides)} | "
               f"{sum(wins(games, 'draw')) / count:.0%} | {length(games)} |")
    yield "\n| Agincourt, with | English wins | Change, in points | Mean turns | At the cap |"
    yield "|---|---|---|---|---|"
    plain = wins(play("agincourt", count), "english")
    for setting, label in VARIANTS.items():
        games = play("agincourt", count, "--set", setting)
        won = wins(games, "english")
        yield f"| {label} | {share(won)} | {change(plain, won)} | {length(games)} |"


def write_page(count: int = 400) -> None:
    text = "\n".join(tables(count)) + "\n"
    before, rest = PAGE.read_text().split(BEGIN)
    PAGE.write_text(before + BEGIN + text + END + rest.split(END)[1])


def endure(count: int = 10000) -> None:
    """Each player has each side in half of the games."""
    for scenario in SCENARIOS:
        sides = [side.attrib["id"] for side in scenario.findall("side")]
        games = [game for random, simple in (sides, sides[::-1])
                 for game in play(scenario.attrib["id"], count // 2, f"--player={random}=random",
                                  f"--player={simple}=simple")]
        capped = sum(game["capped"] == "yes" for game in games)
        print(f"{scenario.attrib['id']}: {len(games)} games ended, {capped} at the cap", flush=True)


if __name__ == "__main__":
    task = {"page": write_page, "endurance": endure}.get(sys.argv[2] if sys.argv[2:] else "")
    if not task:
        sys.exit("Usage: scripts/balance page|endurance [GAMES]")
    task(*map(int, sys.argv[3:4]))
