#!/usr/bin/env python3
"""montjoy-cli simulate, as a script would use it. With --long, the checks that need many games."""

import csv
import math
import os
import re
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

CLI = os.environ["MONTJOY_CLI"]
TYPES = ["men-at-arms", "bowmen", "yeomen", "mounted"]


def run(*arguments):
    return subprocess.run([CLI, *map(str, arguments)], capture_output=True, text=True)


def rows(*arguments):
    done = run("simulate", "--format", "csv", *arguments)
    assert done.returncode == 0, done.stderr
    return list(csv.DictReader(done.stdout.splitlines()))


def players(**kinds):
    return [f"--player={side}={kind}" for side, kind in kinds.items()]


QUICK = ["--scenario", "auberoche", *players(english="simple", french="simple")]


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def scenario(self, name, red, blue, first="red"):
        """Two lines of (id, type, x) that face each other."""
        def side(id_, units):
            return (f'<side id="{id_}" name="{id_}" letter="{id_[0].upper()}">'
                    f'<command id="{id_}-1" name="{id_}">'
                    + "".join(f'<unit id="{unit}" type="{kind}"/>' for unit, kind, _ in units)
                    + "</command></side>")
        places = "".join(f'<place id="{unit}" x="{x}" y="8" facing="0"/>' for unit, _, x in red)
        places += "".join(f'<place id="{unit}" x="{36 - x}" y="28" facing="180"/>'
                          for unit, _, x in blue)
        path = self.folder / f"{name}.xml"
        path.write_text(f'<scenario version="2" id="{name}" rules="one-hour" title="Lines" '
                        f'first="{first}">{side("red", red)}{side("blue", blue)}'
                        f'<field width="36" depth="36" unit="in">{places}</field></scenario>')
        return path


def line(letter, numbers=(1, 2, 3, 4)):
    return [(f"{letter}{n}", kind, 4.5 + 9 * i)
            for i, (n, kind) in enumerate(zip(numbers, TYPES))]


class Short(Case):
    def test_the_rows_depend_on_the_seed_and_not_on_the_jobs(self):
        first = rows(*QUICK, "--games", 4, "--seed", 7, "--jobs", 1)
        self.assertEqual(list(first[0])[:3], ["game", "winner", "turns"])
        self.assertEqual([row["game"] for row in first], ["1", "2", "3", "4"])
        self.assertEqual(rows(*QUICK, "--games", 4, "--seed", 7, "--jobs", 3), first)
        self.assertNotEqual(rows(*QUICK, "--games", 4, "--seed", 8), first)

    def test_kept_games_are_the_ones_counted_and_are_never_written_over(self):
        keep = ["--games", 2, "--keep", self.folder / "games"]
        counted = rows(*QUICK, *keep)
        self.assertEqual(counted, rows(*QUICK, "--games", 2))
        for row, path in zip(counted, sorted((self.folder / "games").iterdir()), strict=True):
            report = ET.fromstring(run("report", path).stdout)
            self.assertEqual((report.get("finished"), report.get("turn")), ("yes", row["turns"]))
            self.assertEqual(report.find("result").get("winner", "draw"), row["winner"])
        self.assertIn("game-0001", run("simulate", *QUICK, *keep).stderr)

    def test_a_variant_has_the_games_that_it_would_have_alone(self):
        both = rows(*QUICK, "--games", 3, "--versus", "flank-first=yes")
        alone = rows(*QUICK, "--games", 3, "--set", "flank-first=yes")
        self.assertEqual([{name: row["versus_" + name] for name in list(alone[0])[1:]}
                          for row in both],
                         [{name: row[name] for name in list(row)[1:]} for row in alone])
        text = run("simulate", *QUICK, "--games", 3, "--versus", "flank-first=yes").stdout
        self.assertRegex(text, r"(?s)The difference, on the same seeds.*Won by French: \S+ ± \d")
        self.assertIn("a machine’s games", text)

    def test_a_game_with_no_limit_ends_at_the_cap(self):
        text = run("simulate", "--scenario", "cove", "--games", 2).stdout
        self.assertRegex(text, r"stopped after turn \d+ .*: \d reached|ends by turn \d+")

    def test_slips_are_named(self):
        for arguments, cause in [
                (["--scenario", self.scenario("empty", line("R"), [])], "“blue” has no units"),
                (["--scenario", "relief"], "campaign"),
                ([*QUICK, "--games", 0], "--games"),
                ([*QUICK, "--games", 10**7], "1000000"),
                ([*QUICK, "--jobs", "many"], "--jobs"),
                ([*QUICK, "--player", "scots=best"], "english and french"),
                ([*QUICK, "--player", "french=clever"], "simple"),
                ([*QUICK, "--versus", "fog=yes"], "fog"),
                ([*QUICK, "--versus-rules", "dba"], ""),
                ([], "--scenario")]:
            done = run("simulate", *arguments)
            self.assertNotEqual(done.returncode, 0, arguments)
            self.assertEqual(done.stdout, "")
            self.assertIn(cause, done.stderr)


class Long(Case):
    GAMES = 300

    def share(self, path, side, kind):
        played = rows("--scenario", path, "--games", self.GAMES, *players(red=kind, blue=kind))
        return sum(row["winner"] == side for row in played) / self.GAMES

    def test_names_order_and_sides_change_nothing_beyond_the_margin(self):
        margin = 1.96 * math.sqrt(2 * 0.25 / self.GAMES)
        for kind in "simple", "best":
            plain = self.share(self.scenario("plain", line("R"), line("B")), "red", kind)
            for name, red, blue, first in [
                    ("renamed", line("R", (9, 3, 7, 1)), line("B", (2, 8, 4, 6)), "red"),
                    ("reordered", line("R")[::-1], line("B")[1:] + line("B")[:1], "red"),
                    ("swapped", line("R"), line("B"), "blue")]:
                with self.subTest(kind=kind, change=name):
                    share = self.share(self.scenario(name, red, blue, first), first, kind)
                    self.assertAlmostEqual(share, plain, delta=margin)

    def test_every_scenario_plays_to_its_end(self):
        for id_ in re.findall(r"^\S+", run("scenarios").stdout, re.MULTILINE):
            battle = self.folder / f"{id_}.montjoy"
            run("new", battle, "--scenario", id_)
            report = ET.fromstring(run("report", battle).stdout)
            if report.tag != "battle-report":
                continue
            sides = [side.get("id") for side in report.findall("side")]
            with self.subTest(scenario=id_):
                self.assertEqual(len(rows("--scenario", id_, "--games", 2,
                                          *players(**dict(zip(sides, ["random", "simple"]))))), 2)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], "Long" if "--long" in sys.argv else "Short"])
