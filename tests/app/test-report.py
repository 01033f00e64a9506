#!/usr/bin/python3
"""The report page, photographs, replay and “what if”."""

import subprocess

from driver import WindowTest, cli, main

GAME = """melee F13 E1 charge stakes dice=5,5
set marle banked=20
flank-march F33 dice=4
next bound
next bound
note <b>&"Alençon
"""


class Report(WindowTest):
    def test_a_photograph_reaches_the_exported_page(self):
        picture = self.home / "table.png"
        subprocess.run(["convert", "-size", "300x200", "xc:green", picture], check=True)
        window = self.launch_battle("agincourt", orders=GAME)
        window.click("Add a photograph", "push button")
        window.choose_file("Choose a photograph", picture)
        window.focus("Add a photograph")
        window.find("Caption")
        window.type("<i>Mud & stakes\n")
        window.logged("note <i>Mud & stakes")
        window.focus("Agincourt")
        window.find("<i>Mud & stakes", "image")

        window.key("ctrl+r")
        window.find("The battle goes on, in turn 2")
        window.find('<b>&"Alençon', "label")
        self.assertFalse(window.look_for("*It is due*"))
        window.key("ctrl+s")
        page = self.home / "page.html"
        window.choose_file("Export the battle report", page)
        window.wait(page.exists, "the web page")
        self.assertIn("<figcaption>&lt;i&gt;Mud &amp; stakes</figcaption>", page.read_text())
        window.close()

    def test_a_rewritten_paragraph_is_kept_and_posted(self):
        window = self.launch_battle("agincourt", orders=GAME, field=True)
        path = window.battle_path()
        window.key("ctrl+r")
        window.click("Rewrite: Turning point 1", "push button")
        window.focus("Turning point 1")
        window.key("ctrl+a")
        window.type("The *knights* came on")
        window.key("Escape")
        window.focus("Agincourt")
        window.find("Turn 1. The *knights* came on", "label")
        self.assertIn("The *knights* came on", cli("report", path, "--format", "text"))
        window.click("Export", "push button")
        window.find("Markdown*")
        window.key("m")
        post = self.home / "post.md"
        window.choose_file("Export the battle report", post)
        window.wait((self.home / "post-pictures" / "ending.png").exists, "the last map")
        self.assertIn(r"The \*knights\* came on", post.read_text())
        window.close()

    def test_replay_leaves_the_battle_alone(self):
        window = self.launch_battle("agincourt", orders=GAME)
        path = window.battle_path()
        before = path.read_bytes()
        window.key("ctrl+shift+r")
        window.find("Entry 0 of 6")
        window.key("Next")
        window.find("Entry 5 of 6")
        window.key("Left", "Left", "ctrl+z")
        window.find("Entry 3 of 6")
        window.find("*takes this game’s secrets*")
        self.assertFalse(window.look_for("*It is due*"))
        window.key("alt+w")
        window.find("What if: Agincourt 1415")
        self.assertNotEqual(window.battle_path(), path)
        window.logged("flank-march F33 dice=?")
        self.assertEqual(path.read_bytes(), before)
        window.close()

    def test_play_goes_on_while_a_report_is_written(self):
        window = self.launch_battle("agincourt", orders="roll 2d6\n" * 3000)
        window.key("ctrl+r", "Escape")
        window.type("/note Meanwhile\n")
        window.logged("note Meanwhile")
        window.key("ctrl+r")
        window.close()

    def test_a_long_story_reads_on(self):
        orders = "roll 2d6\n" * 600 + "roll 2d6 # The last word\n"
        window = self.launch_battle("agincourt", orders=orders)
        window.key("ctrl+r")
        window.find("The battle goes on*")
        window.key("Right", "Right")
        window.find("Read On", "push button")
        self.assertFalse(window.look_for("*. “The last word”*", "label"))
        window.key("alt+o")
        window.find("*. “The last word”*", "label")
        window.gone("Read On", "push button")

    def test_an_xml_report_is_exported_as_it_was_read(self):
        battle, report, again = (self.home / name for name in ("a.montjoy", "a.xml", "b.xml"))
        cli("new", battle, "--scenario", "agincourt")
        cli("play", battle, orders=GAME)
        cli("report", battle, "-o", report)
        window = self.launch(report)
        window.click("Report", "push button")
        window.find("The battle goes on, in turn 2")
        window.click("Export", "push button")
        window.find("XML, for Replay*")
        window.key("x")
        window.choose_file("Export the battle report", again)
        window.wait(again.exists, "the report")
        self.assertEqual(again.read_text(), report.read_text())

    def test_an_xml_report_opens_as_a_replay(self):
        battle, report = self.home / "game.montjoy", self.home / "game.xml"
        cli("new", battle, "--scenario", "agincourt")
        cli("play", battle, orders=GAME + "end\n")
        cli("report", battle, "-o", report)
        window = self.launch(report)
        self.assertNotIn("aptured", window.find("F13, *").name)
        window.find("The field: English: 12 bases · French: 40 bases")
        window.click("Next entry", "push button")
        window.find("The field: English: 12 bases · French: 39 bases · *")
        window.wait(lambda: "aptured" in window.find("F13, *").name, "F13 to be captured")
        window.key("Right", "Right")
        window.find("*It is due in turn 5*")
        window.key("alt+w")
        window.find("What if: Agincourt 1415")
        window.logged("flank-march F33 dice=?")
        window.close()


main()
