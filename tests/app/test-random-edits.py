#!/usr/bin/python3
"""Seeded random keys in each editor, while another program changes its file: no warning, and
nothing on the shelves that cannot be read."""

import random
from pathlib import Path

from driver import WindowTest, cli, main, xdotool

SOURCE = Path(__file__).resolve().parents[2]
KEYS = ["Tab"] * 10 + ["shift+Tab", "space", "Down", "Up", "Right", "Delete", "BackSpace", "ctrl+z",
                       "ctrl+z", "ctrl+y", "ctrl+d", "Escape", *"a27"]


class RandomEdits(WindowTest):
    def hammer(self, source, *clicks):
        window = self.launch(SOURCE / source)
        window.find("Undo", "push button")
        dice = random.Random(source + "".join(clicks))

        def shelved():
            files = (self.home / ".local/share/montjoy").glob("*/*")
            return [path for path in files if path.suffix in (".army", ".xml")]
        for name in clicks:
            window.click(name)
        for _ in range(3):
            xdotool("key", "--delay", 20, *dice.choices(KEYS, k=60))
            window.settle()
            for path in shelved():
                path.write_text(path.read_text() + "\n")
        window.wait(lambda: len(shelved()) > 1, "both versions")
        window.settle()
        for path in shelved():
            cli("check", path)

    def test_army(self):
        self.hammer("tests/formats/army-1.army")

    def test_rules(self):
        self.hammer("data/rules/dba.xml")

    def test_stages(self):
        self.hammer("data/rules/retinue.xml", "Calculators", "Hits: Throw 12 dice*")

    def test_scenario(self):
        self.hammer("data/scenarios/cove.xml", "Add an objective")

    def test_sides(self):
        self.hammer("data/scenarios/agincourt.xml", "Sides and arrivals")

    def test_briefing(self):
        self.hammer("data/scenarios/cove.xml", "Briefing")

    def test_army_in_a_scenario(self):
        self.hammer("data/scenarios/cove.xml", "Sides and arrivals", "Edit the units of *")

    def test_map(self):
        self.hammer("tests/formats/campaign-1.xml", "Place baggage")

    def test_campaign_rules(self):
        self.hammer("tests/formats/campaign-1.xml", "Rules")


main()
