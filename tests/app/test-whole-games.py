#!/usr/bin/python3
"""Whole games in the real window, typed at speed and with the slips that people make. The log must
say what happened on the table, which is given as orders."""

import itertools
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from driver import WindowTest, cli, main
from driver.atspi import State

AGINCOURT = (Path(__file__).resolve().parents[2] / "data/samples/agincourt.txt").read_text()

# What happened, and what the umpire did about it: text is typed, [this] is clicked and <this> is a
# shortcut. Nothing waits for the window unless it has to be clicked.
AUBEROCHE = [
    ("shoot E1 F3 dice=5", "e1 f3 5\n\n"),  # an Enter too many
    ("shoot E2 F4 dice=6", "[Hits of E2][Hits of F4]6"),  # on the boxes, and no Enter
    ("melee E3 F2 dice=4", "e3 f2 4\n"),
    ("next", "<ctrl+n>"),
    ("activate F2 dice=3; melee F2 E3 dice=1", "f2 3\n1\n"),  # Enter between the two dice
    ("next", "<ctrl+n>"),
    ("shoot E1 F3 dice=6", "e1 f3 7\n6\n"),  # no such face
    ("shoot E2 F4 dice=5", "e2 f5 f4 5\n"),  # the wrong target at first
    ("melee E3 F2 reroll dice=1,6", "e3 1[*Throw again]6\n"),
    ("next", "<ctrl+n>"),
    ("activate F2 dice=2", "f2 2\n"),  # it fails and retires
    ("next", "<ctrl+n>"),
    ("shoot E1 F3 dice=6", "e1 f3 3\n<ctrl+e>6\n"),  # misread, and amended at once
    ("shoot E2 F2 dice=4", "e2 f2 4"),  # a kill, and no Enter
    ("move E3", "/move E3\n"),
    ("next", "<ctrl+n>"),
    ("activate F4 dice=4; shoot F4 E1 b.cover dice=5", "f4 e1 45\n"),  # cover is forgotten
    ("move F5 F6", "f5-6\n[F4 shoots at E1*][Amend 19][E1: In cover]\n"),
    ("next", "<ctrl+n>"),
    ("shoot E1 F4 dice=6", "e1 f4 6\n<ctrl+z><ctrl+shift+z>"),
    ("shoot E2 F5 dice=5", "e2 f5 2<BackSpace>5\n"),
    ("melee E3 F6 b.flank dice=5", "e3 f6 5[F6: Hit in flank]\n"),  # the die came first
    ("next", "<ctrl+n>"),
    ("activate F6 dice=5; melee F6 E3 dice=2", "f6 e3 52"),
    ("melee F1 E1 dice=3", "f1 e2 6<Escape>f1 e1 3"),
    ("next", "<ctrl+n>"),
    ("activate E3 dice=3; melee E3 F6 dice=6", "e3 36\n"),
    ("shoot E2 F5 dice=6", "e2 f5 6\n<ctrl+n>"),  # Next, with E1's melee still to fight
    ("activate E1 dice=4; melee E1 F1 dice=6", "e1 46\n"),
    ("next", "<ctrl+n>"),
    ("melee F1 E1 dice=4", "f1 4\n"),
    ("next", "<ctrl+n>"),
    ("shoot E2 F5 dice=6", "e2 f5 6\n"),
    ("activate E1 dice=3; melee E1 F1 dice=4", "e1 f1 3 4\n"),
    ("melee E4 F1 b.rear dice=6", "e4 f1 [F1: Hit in rear]6\n"),
    ("activate E3 dice=2; melee E3 F1 b.flank dice=5", "e3 f1 2[F1: Hit in flank]5\n"),
    ("next", "<ctrl+n>"),
    ("activate F1 dice=4; melee F1 E1 dice=2", "f1 e1 42\n"),
    ("next", "<ctrl+n>"),
    ("melee E4 F1 b.rear dice=3", "e4 3\n"),
]


def perform(window, inputs):
    for click, key, text in re.findall(r"\[(.*?)\]|<(.*?)>|([^[<]+)", inputs):
        if click:
            window.click(click)
        elif key:
            window.key(key)
        else:
            window.type(text)


def plain(order):
    """The stands of a group may be named in any order."""
    return " ".join(sorted(order.split(), reverse=True)) if order.startswith("move") else order


def figures(report):
    return [(piece.get("id"), piece.get("status"),
             [counter.attrib for counter in piece.findall("counter")])
            for piece in report.iter() if piece.tag in ("side", "command", "unit")]


class Game(WindowTest):
    def on_the_table(self, scenario, settings, orders):
        """The report of the same game, played as orders."""
        path = self.home / "table.montjoy"
        cli("new", path, "--scenario", scenario, "--seed", 1, "--no-field",
            *(f"--set={item}" for item in settings))
        cli("play", path, orders=orders)
        return ElementTree.fromstring(cli("report", path))

    def assert_same_game(self, window, table):
        self.maxDiff = None
        happened = [plain(entry.get("order")) for entry in table.findall("log/entry")]
        try:
            window.find("Battle report…", "push button")
        finally:
            self.assertEqual([plain(order) for order in window.orders()], happened)
        self.assertEqual(figures(window.report()), figures(table))
        self.assertEqual(window.report().find("result").get("winner"), "english")
        for sentence in table.find("result"):
            window.find(sentence.text)
        self.assertIsNone(window.look_for("Not applied*"))


class Auberoche(Game):
    def test_to_the_last_french_unit(self):
        orders = "".join(f"{orders}\n" for orders, _ in AUBEROCHE).replace("; ", "\n")
        table = self.on_the_table("auberoche", (), orders)
        window = self.launch_battle("auberoche")
        for _, inputs in AUBEROCHE:
            perform(window, inputs)
        self.assert_same_game(window, table)
        self.assertEqual([window.counter(unit, "hits") for unit in ("E1", "E2", "E3", "E4")],
                         ["12", "0", "5", "0"])


class Agincourt(Game):
    """The sample game. Each fight has the next of these slips."""
    SLIPS = ("{pair}{facts}{a}{b}\n",
             "{pair}{facts}{a}{b}",  # no Enter
             "{pair}{facts}{b}{a}\n<ctrl+e>{a}{b}\n",  # the dice the wrong way round
             "{pair}{a}{b}{facts}\n",  # the dice before the facts
             "{pair}{facts}{a}9{b}\n",  # a stray key
             "{pair}{facts}{a}{b}\n\n",
             "{pair}<Escape>{pair}{facts}{a}1<BackSpace>{b}\n",
             "{pair}{facts}{a}{b}\n<ctrl+z><ctrl+shift+z>")

    def set_facts(self, window, first, facts):
        """Stakes and charges are left to Montjoy. Overlaps may have lasted from the last bound."""
        if "support" in facts:
            window.click("Supporting stands (pick the units)")
            window.pick(facts["support"])
        if "a.overlaps" in facts:
            name = f"{first}: Overlaps {facts['a.overlaps']}"
            window.steady_box(name)
            if not window.find(name).has(State.PRESSED):
                window.click(name)

    def fight(self, window, words, slip):
        facts = dict(word.split("=") for word in words[3:] if "=" in word)
        a, b = facts["dice"].split(",")
        pair = f"{words[1]} {words[2]} ".lower()
        before, after = slip.format(pair=pair, facts="|", a=a, b=b).split("|")
        perform(window, before)
        self.set_facts(window, words[1], facts)
        perform(window, after)

    def test_to_the_rout_of_the_french(self):
        settings = "dry=yes", "distance=6"
        table = self.on_the_table("agincourt", settings, AGINCOURT)
        entries = table.findall("log/entry")
        window = self.launch_battle("agincourt", *settings)
        slips = itertools.cycle(self.SLIPS)
        for number, entry in enumerate(entries, 1):
            words = entry.get("order").split()
            if words[0] == "next":
                window.key("ctrl+shift+n")
                if "not been fought" in "".join(entry.itertext()):
                    window.key("Return")
            elif words[0] == "pips":
                window.type(words[1].removeprefix("dice=").replace(",", "") + "\n")
            elif words[0] == "move":
                stands = sorted(int(word[1:]) for word in words[1:])
                window.type(f"f{stands[0]}-{stands[-1]}\n")
            else:
                self.fight(window, words, next(slips) if number < len(entries) else self.SLIPS[0])
            if words[0] == "next" and entry.get("turn") == "7":  # the battery gives out
                window.wait(lambda: len(window.orders()) == number, "the bound to end")
                window.kill()
                window = self.launch()
                window.find("Calculator")
        self.assert_same_game(window, table)


main()
