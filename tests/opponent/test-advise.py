#!/usr/bin/env python3
"""The opponent from the command line. $MONTJOY_CLI is the program."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["MONTJOY_CLI"])
TOP = Path(__file__).resolve().parents[2]


class Advise(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.battle = self.folder / "b.montjoy"

    def cli(self, *arguments, status=0, text=""):
        done = subprocess.run(
            [PROGRAM, *arguments], input=text, capture_output=True, text=True, check=False,
            cwd=self.folder, env={**os.environ, "XDG_DATA_HOME": str(self.folder)},
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def new(self, scenario, *options, seed=1):
        self.battle.unlink(missing_ok=True)
        self.cli("new", self.battle, "--scenario", scenario, "--seed", str(seed), *options)

    def play(self, orders):
        return self.cli("play", self.battle, text=orders)

    def follow(self):
        """Gives the opponent's orders until it has none, and returns them."""
        orders = []
        while (advice := self.cli("advise", self.battle)) and not advice.startswith("#"):
            self.play(advice)
            orders.append(advice.splitlines()[0])
            self.assertLess(len(orders), 60)
        return orders

    def plan(self, battle=None):
        text = self.cli("report", battle or self.battle, "--format", "text")
        return re.findall(r"The sealed plan: ([^.]*)", text)

    def test_advice_changes_nothing_and_plays_a_whole_bound(self):
        self.new("auberoche", "--opponent", "english")
        before = self.battle.read_bytes()
        self.assertEqual(self.cli("advise", self.battle), self.cli("advise", self.battle))
        self.assertEqual(self.battle.read_bytes(), before)
        orders = self.follow()
        self.assertRegex(orders[-1], "^next.* # End the bound")
        for order in orders:
            self.assertRegex(order, r"^[^#]+ # .+\. .+\.$")
            self.assertNotIn("force", order)
        self.assertIn("French bound", self.cli("status", self.battle))

    def test_it_can_be_asked_about_the_players_own_side(self):
        self.new("agincourt", "--opponent", "english")
        self.assertEqual(self.cli("advise", self.battle), "")
        self.assertRegex(self.cli("advise", self.battle, "--side", "french"), "^pips #")

    def test_it_takes_one_command_in_mid_game_and_gives_it_back(self):
        self.new("agincourt")
        self.play("pips dice=3,3,3\nopponent boucicaut")
        orders = self.follow()
        moved = re.findall(r"F(\d+)", " ".join(order.split()[1] for order in orders))
        self.assertTrue(moved and all(int(number) <= 14 for number in moved), orders)
        self.assertIn("French bound", self.cli("status", self.battle))
        self.play("opponent boucicaut off")
        self.assertIn("not playing", self.cli("play", self.battle, "opponent french off", status=1))

    def test_the_plan_is_sealed_until_the_end(self):
        self.new("dba", "--opponent", "royal")
        self.assertEqual(self.plan(), [])
        self.play("end")
        self.assertTrue(self.plan())

    def test_a_stored_opponent_opens_whole(self):
        shutil.copy(TOP / "tests/formats/opponent-1.montjoy", self.battle)
        self.play("next bound")
        self.assertRegex(self.follow()[-1], "^next")
        self.play("end")
        self.assertEqual(set(self.plan()), {"Strike with the left wing"})

    def test_an_opponent_does_not_move_the_dice_on(self):
        thrown = []
        for options in ([], ["--opponent", "french"]):
            self.new("agincourt", *options)
            thrown.append(self.play("pips").split(". ", 1)[1])
        self.assertEqual(thrown[0], thrown[1])

    def test_a_scenario_weights_the_plans(self):
        text = (TOP / "data/scenarios/dba.xml").read_text()
        weighted = self.folder / "weighted.xml"
        weighted.write_text(text.replace('<side id="royal"', '<side id="royal" plan-hold="1"'))
        for seed in range(3):
            self.new(weighted, "--opponent", "royal", seed=seed)
            self.play("end")
            self.assertEqual(set(self.plan()), {"Hold and shoot"})

    def test_a_mistaken_side_is_named_and_makes_no_file(self):
        said = self.cli("new", self.battle, "--scenario", "dba", "--opponent", "rebels", status=1)
        self.assertIn("“rebels” is not a side. The sides are royal and league.", said)
        self.assertFalse(self.battle.exists())

    def test_it_marches_in_a_campaign_and_fights_its_battles(self):
        self.new("chevauchee", "--opponent", "french", "--opponent", "english")
        self.assertIn("It offers battle.", " ".join(self.follow()))
        self.play("fight file=first.montjoy")
        self.assertIn("Montjoy plays French", self.cli("report", "first.montjoy"))
        self.assertIn(" # ", self.cli("advise", "first.montjoy"))


if __name__ == "__main__":
    unittest.main()
