#!/usr/bin/python3
"""Campaigns through the command line: `chevauchee` to its end, its reports and its map."""

import os
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

SCHEMA = Path(__file__).resolve().parents[2] / "data/schemas/campaign-report.xsd"


class Campaign(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.path = self.home / "club/raid.montjoy"
        self.path.parent.mkdir()
        self.cli("new", self.path, "--scenario", "chevauchee", "--seed", 1)

    def cli(self, *arguments, orders=None, status=0):
        done = subprocess.run([os.environ["MONTJOY_CLI"], *map(str, arguments)], input=orders,
                              text=True, capture_output=True,
                              env=dict(os.environ, XDG_DATA_HOME=str(self.home)))
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def play(self, orders, path=None, status=0):
        return self.cli("play", path or self.path, orders=orders.replace("; ", "\n"), status=status)

    def report(self, path=None):
        self.cli("report", path or self.path, "-o", self.home / "report.xml")
        return ElementTree.parse(self.home / "report.xml").getroot()

    def counter(self, piece, name, path=None):
        return self.report(path).find(f".//*[@id='{piece}']/counter[@name='{name}']").get("value")

    def fight(self, order="fight"):
        return Path(self.play(order).split("The battle is in ")[1].splitlines()[0])

    def units(self, battle, force):
        units = self.report(battle).findall(f"side/command[@id='{force}']/unit")
        return [unit.get("type") for unit in units]

    def counters(self, pieces, name, path=None):
        return [self.counter(piece, name, path) for piece in pieces.split()]

    def test_both_campaigns_are_listed(self):
        ids = [line.split("\t")[0] for line in self.cli("scenarios").splitlines()]
        self.assertLessEqual({"chevauchee", "relief"}, set(ids))

    def test_odds_of_a_march(self):
        self.assertEqual(self.cli("odds", self.path, "move philip airaines"),
                         "0.500000\tgets there\n0.500000\tstays at Beauvais\n")

    def test_chevauchee_to_its_end(self):
        self.play("move prince bray dice=3; move king rouen dice=4; move arundel lyons dice=2; "
                  "next; move godemar eu dice=4; next; move prince eu dice=5")
        first = self.fight()
        self.assertEqual(first.parent, self.home / "montjoy/battles")
        self.play("set E2 hits=17; set F14 hits=17; end", first)
        self.assertIn("A draw", self.play("count"))
        self.assertEqual(self.counters("prince godemar", "square"), ["c2", "c2"])

        # Neither marches away, so they fight again, behind stakes and pavises.
        self.assertIn("The armies meet at Eu", self.play("next; next; next"))
        second = self.fight("fight dice=1,1,1,1,5,2")
        self.assertEqual(self.counters("english french", "defences", second), ["5", "2"])
        self.assertEqual(len(self.units(second, "prince")), 6)
        self.play("set F13 hits=17; end", second)
        said = self.play("count")
        self.assertIn("A major English victory", said)
        self.assertIn("the English side chooses where", said)
        self.assertIn("has yet to retreat", self.play("next", status=1))
        self.play("retreat caux")
        self.assertEqual(self.counter("godemar", "square"), "b2")

        # The third battle is fought away from the computer, and attrition follows it.
        self.play("next; move king bray dice=6; move arundel rouen dice=6; next; "
                  "move godemar rouen dice=6")
        self.assertIn("except King with the baggage", self.play("result english; retreat lisieux"))
        self.assertEqual(self.counters("king prince arundel philip", "worn"), ["0", "1", "1", "1"])
        self.play("next; move king eu dice=6; next; move philip airaines dice=6; next; "
                  "move king oisemont dice=6; move prince oisemont dice=6; next; "
                  "move philip abbeville dice=6; next; move king abbeville dice=6")
        fourth = self.fight("fight dice=6,1,1,1,1")
        self.assertEqual([len(self.units(fourth, force)) for force in ("king", "prince", "philip")],
                         [6, 5, 5])
        self.play("set F2 hits=17; end", fourth)
        self.play("count; retreat airaines; next; next; move king le-crotoy dice=6")
        self.assertEqual(self.counter("english", "vp"), "2")

        # With the baggage gone, the English are short of a bowman and a yeoman.
        self.play("move prince abbeville dice=6; next; move philip abbeville dice=6")
        fifth = self.fight("fight dice=1,1,1")
        self.assertEqual(self.units(fifth, "prince"), ["men-at-arms", "mounted", "men-at-arms"])
        self.play("set F2 hits=17; end", fifth)
        self.play("count; retreat airaines; next; move prince le-crotoy dice=6")
        said = self.play("; ".join(["next"] * 8))
        self.assertIn("Campaign points: English 3, French 1.", said)

        report = self.report()
        subprocess.run(["xmllint", "--noout", "--schema", SCHEMA, self.home / "report.xml"],
                       check=True, capture_output=True)
        self.assertEqual(report.get("finished"), "yes")
        self.assertEqual(report.find("result").get("winner"), "english")
        self.assertEqual([battle.get("result") for battle in report.findall("battles/battle")],
                         ["draw", "major", "minor", "major", "major"])
        self.assertEqual(len(report.findall("battles/battle/battle-report")), 4)

    def test_a_campaign_moves_with_its_battles_and_says_when_one_changes(self):
        self.play("set prince square=d2")
        battle = self.fight(f'fight file="{self.path.parent}/first.montjoy"')
        self.play("end", battle)
        self.play("count")
        moved = self.path.parent.rename(self.home / "stick")
        self.path = moved / self.path.name
        self.assertIn("a campaign", self.cli("check", self.path))
        self.play("undo", moved / battle.name)
        self.assertIn("“keep 1”", self.cli("check", self.path, status=1))
        for said in (self.cli("status", self.path), self.play("next"),
                     self.cli("report", self.path, "--format", "html")):
            self.assertIn("Battle 1 at Oisemont has been reopened", said)
        (moved / battle.name).unlink()
        self.assertIn("first.montjoy", self.cli("check", self.path, status=1))
        self.play("keep 1")
        self.cli("check", self.path)

    def test_the_web_page_holds_the_map_and_the_battles(self):
        self.play('add-command english cayeux "<b>&Alençon"; set prince square=d2')
        self.play("note Arrows <i>fly</i>; end", self.fight())
        self.play("count")
        page = ElementTree.fromstring(self.cli("report", self.path, "--format", "html"))
        self.assertEqual([article.get("id") for article in page.iter("article")],
                         ["campaign", "battle-1"])
        self.assertTrue(page.find(".//image").get("href").startswith("data:image/png"))
        anchors = {f"#{node.get('id')}" for node in page.iter()}
        self.assertLessEqual({link.get("href") for link in page.iter("a")}, anchors)
        self.assertEqual(len(page.findall(".//h1")), 1)
        for words in ("<b>&Alençon", "Arrows <i>fly</i>", "Battle 1 at Oisemont, turn 1: A draw"):
            self.assertIn(words, "".join(page.itertext()))

    def test_paper_and_text_tell_the_campaign_and_then_its_battles(self):
        self.play("set prince square=d2")
        self.play("note Arrows fly; end", self.fight())
        self.play("count")
        self.cli("report", self.path, "--format", "pdf", "-o", self.home / "raid.pdf")
        paper = subprocess.check_output(["pdftotext", self.home / "raid.pdf", "-"], text=True)
        self.assertIn("River crossing", paper)
        for text in (paper, self.cli("report", self.path, "--format", "text")):
            self.assertRegex(text, "(?s)The campaign goes on.*at Beauvais.*Oisemont, turn 1: A draw"
                                   ".*The course of the campaign.*Arrows fly")
            self.assertNotIn("The battle goes on", text)

    def test_the_map_prints_on_one_page(self):
        self.cli("print", self.path, "--what", "map", "-o", self.home / "map.pdf")
        text = subprocess.check_output(["pdftotext", self.home / "map.pdf", "-"], text=True)
        for words in ("Le Crotoy", "Alençon", "River crossing", "page 1 of 1"):
            self.assertIn(words, text)


if __name__ == "__main__":
    unittest.main()
