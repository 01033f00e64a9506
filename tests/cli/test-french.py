#!/usr/bin/python3
"""Battles played in French, in a locale that writes 0,5 for a half, and then read in English."""

import os
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
FRENCH, ENGLISH = "fr_FR.UTF-8", "C.UTF-8"
# Between them, each system's own dice, draws and sentences.
GAMES = {
    "auberoche": "melee E1 F1 dice=6\nnext\nend\n",
    "cove": "set R1 hits-max=5\nnext bound\nroll 2d6\nend\n",
    "dba": "pips\nmelee R2 L3 force\nend\n",
    "five-contingents": "deal\nnext force\nend\n",
    "jak": "draw\ndraw\nend\n",
    "chevauchee": "move prince bray dice=3\nnext\nend\n",
}
TO_CONTACT = "move prince bray dice=6\nnext\nmove godemar eu dice=6\nnext\nmove prince eu dice=6\n"
SIXES = ",".join("6" * 12)


class French(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.home = Path(scratch.name)
        subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", cls.home / FRENCH], check=True)
        sample = (DATA / "samples/agincourt.txt").read_text(encoding="utf-8")
        settings = ("--set", "dry", "--set", "distance=6")
        cls.battle, cls.log = cls.play(FRENCH, "agincourt", sample, *settings)
        cls.twin, _ = cls.play(ENGLISH, "agincourt", sample, *settings)

    @classmethod
    def cli(cls, locale, *arguments, orders=""):
        variables = dict(os.environ, LC_ALL=locale, LANGUAGE="", XDG_DATA_HOME=str(cls.home))
        if locale == FRENCH:
            variables["LOCPATH"] = str(cls.home)
        done = subprocess.run([os.environ["MONTJOY_CLI"], *map(str, arguments)], input=orders,
                              capture_output=True, encoding="utf-8", env=variables)
        assert done.returncode == 0, done.stderr
        return done.stdout

    @classmethod
    def play(cls, locale, scenario, orders, *settings):
        path = Path(tempfile.mkdtemp(dir=cls.home)) / "battle.montjoy"
        cls.cli(locale, "new", path, "--scenario", scenario, "--seed", 1, *settings)
        return path, cls.cli(locale, "play", path, orders=orders)

    def report(self, locale, form, battle=None):
        return self.cli(locale, "report", battle or self.battle, "--format", form)

    def test_play_is_in_french(self):
        self.assertIn("E1 tire sur F19\u00a0: F19 éliminé", self.log)  # a rule's sentence
        self.assertIn("Arcs longs au tir 3", self.log)  # a table's label within one
        self.assertIn("3 pions de perte", self.log)  # a plural
        self.assertIn("Azincourt 1415", self.cli(FRENCH, "status", self.battle))  # a scenario

    def test_prose_has_decimal_commas(self):
        """Without this, the other tests could pass because the locale was never loaded."""
        self.assertRegex(self.report(FRENCH, "text"), r"attendu\u00a0: \d+,\d")

    def test_the_story_gives_names_their_genders(self):
        for scenario, orders, right, wrong in (
                ("brigade", "set C1 status=eliminated\nend\n", "la Couronne", "[dl][ue] Couronne"),
                ("platoon", "set G1 status=eliminated\n", "un groupe de", "unité de groupe"),
                ("retinue", "end\n", "l’Abbaye", "[dl][ue] Abbaye"),
                ("battle-line", "end\n", "la Côte", "[dl][ue] Côte")):
            with self.subTest(scenario):
                battle, _ = self.play(FRENCH, scenario, orders)
                text = " ".join(self.report(FRENCH, "text", battle).split())
                self.assertRegex(text, f"(?i){right}")
                self.assertNotRegex(text, f"(?i){wrong}")

    def test_odds_keep_their_decimal_point(self):
        battle, _ = self.play(FRENCH, "agincourt", "next bound\n")
        self.assertEqual(self.cli(FRENCH, "odds", battle, "fire E1 F2"),
                         "0.833333\tsans effet\n0.166667\tF2 recule, 1 pion\n")

    def test_the_file_is_the_same_in_either_language(self):
        self.assertEqual(self.battle.read_bytes(), self.twin.read_bytes())

    def test_the_xml_report_has_the_same_figures(self):
        def figures(locale):
            root = ElementTree.fromstring(self.report(locale, "xml"))
            return [(node.tag, name, value) for node in root.iter() for name, value in node.items()
                    if re.fullmatch(r"[-\d.,]+", value)]
        french = figures(FRENCH)
        self.assertIn(("die", "mean", "3.500"), french)
        self.assertEqual(french, figures(ENGLISH))

    def test_charts_keep_their_decimal_points(self):
        french, english = (re.findall(r'points="([^"]*)"', self.report(locale, "html"))
                           for locale in (FRENCH, ENGLISH))
        self.assertEqual(len(french), len(english))
        self.assertTrue(french)
        for points in french:
            self.assertRegex(points, r"^(-?\d+\.\d+,-?\d+\.\d+ ?)+$")

    def test_the_english_reading_holds_no_french(self):
        self.assertIn("E1 shoots at F19: F19 eliminated", self.report(ENGLISH, "xml"))
        for form in ("xml", "text", "html"):
            self.assertEqual(self.report(ENGLISH, form), self.report(ENGLISH, form, self.twin))

    def test_every_other_system_keeps_french_out_of_its_file(self):
        for scenario, orders in GAMES.items():
            with self.subTest(scenario):
                french, french_log = self.play(FRENCH, scenario, orders)
                english, english_log = self.play(ENGLISH, scenario, orders)
                self.assertNotEqual(french_log, english_log)
                self.assertEqual(french.read_bytes(), english.read_bytes())

    def assert_reads_in_both(self, french, english, in_french, in_english):
        """The two files were made in those languages."""
        self.assertEqual(french.read_bytes(), english.read_bytes())
        for locale, parts in ((FRENCH, in_french), (ENGLISH, in_english)):
            briefing = french.with_suffix(".pdf")
            self.cli(locale, "print", french, "--what", "briefing", "-o", briefing)
            printed = subprocess.check_output(["pdftotext", briefing, "-"], encoding="utf-8")
            text = " ".join((self.report(locale, "text", french) + printed).split())
            for part in parts:
                self.assertIn(part, text)

    def test_a_battle_between_armies_is_named_in_the_readers_language(self):
        army = self.home / "unnamed.army"
        army.write_text('<army version="1" rules="dba"><command><unit type="Kn"/></command>'
                        '<command><unit type="Bd"/></command></army>', encoding="utf-8")

        def begin(locale):
            path = self.home / f"armies-{locale}.montjoy"
            self.cli(locale, "new", path, "--rules", "dba", "--army", army, "--army", army,
                     "--seed", 1)
            self.cli(locale, "play", path, "add a-2 Bw")
            return path
        self.assert_reads_in_both(begin(FRENCH), begin(ENGLISH),
                                  ["Armée A contre Armée B", "rejoint Corps 2"],
                                  ["Army A v Army B", "joins Command 2"])

    def test_a_stored_files_phrases_are_translated(self):
        stored = DATA.parent / "tests/formats/armies-1.montjoy"
        self.assertIn("Armée A contre Armée B", self.report(FRENCH, "text", stored))
        self.assertIn("Army A v Army B", self.report(ENGLISH, "text", stored))

    def test_a_campaigns_battle_is_briefed_in_the_readers_language(self):
        def fight(locale):
            path = self.home / f"clash-{locale}.montjoy"
            self.play(locale, "chevauchee", f'{TO_CONTACT}fight file="{path}" dice={SIXES}\n')
            return path
        self.assert_reads_in_both(fight(FRENCH), fight(ENGLISH),
                                  ["Bataille 1", "en défense", "À placer"],
                                  ["Battle 1 at Eu", "Fought in turn 2", "French, defending",
                                   "Set out"])


if __name__ == "__main__":
    unittest.main()
