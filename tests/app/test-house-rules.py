#!/usr/bin/python3
"""The Rules tab and the editor of tables."""

import os
import subprocess
import xml.etree.ElementTree as ElementTree

from driver import WindowTest, main


class HouseRules(WindowTest):
    def open_tab(self):
        window = self.launch()
        window.click("Rules", "page tab")
        window.find("No rules of your own yet")
        return window

    def shelf(self):
        return sorted((self.home / ".local/share/montjoy/rules").glob("*.xml"))

    def saved(self, window, sheet, row, **cells):
        def agrees():
            table = ElementTree.parse(self.shelf()[0])
            found = table.find(f"sheet[@id='{sheet}']/row[@id='{row}']")
            return found is not None and {name: found.get(name) for name in cells} == cells
        window.wait(agrees, f"{row} to have {cells}")

    def fill(self, window, cell, text):
        window.click(cell, "text")
        window.key("ctrl+a")
        window.type(text)

    def add_row(self, window, sheet, name):
        window.click(sheet, "list item")
        window.click("Name of a new row")
        window.type(name + "\n")
        window.find(f"Name of {name}")

    def try_first_battle(self, window, title):
        window.key("ctrl+t")
        window.find(title, "list item")
        window.key("Return")

    def test_a_changed_factor_and_a_new_modifier_reach_the_fight(self):
        window = self.open_tab()
        window.click("Make house rules for Agincourt*")
        self.fill(window, "Crossbows, Shoots", "7")
        window.find("Changed from “2” to “7”.")
        self.add_row(window, "House modifiers", "Wet <b>& cold")
        window.find("“Applies to” is empty.")
        window.click("Applies to: Fire")
        self.fill(window, "Wet <b>& cold, Figure", "-2")
        self.saved(window, "modifiers", "wet-b-cold", order="fire", value="-2")

        self.try_first_battle(window, "Agincourt 1415")
        window.pick("F31")
        window.pick("E1")
        window.find("*Wet <b>& cold*")
        window.type("62\n")
        window.logged("fire F31 E1*")
        window.find("*7 + die 6*")

        # The battle keeps its own copy.
        window.key("alt+Left")
        window.click("Options", "list item")
        window.click("Dry ground", "list item")
        window.wait(lambda: ElementTree.parse(self.shelf()[0]).find(
            "option[@id='dry'][@default='yes']") is not None, "the option’s default")
        window.click("All changes", "list item")
        window.click("Put back Crossbows, Shoots")
        self.saved(window, "types", "Xb", shoot="2")
        self.assertEqual(window.report().find(".//edit[@row='Xb']").get("value"), "7")

    def test_a_figure_is_confirmed_refused_and_undone(self):
        window = self.open_tab()
        window.click("Make house rules for One-Hour medieval, by the book")
        window.click("Yeomen, Move*", "text")
        window.click("Confirm", "push button")
        self.saved(window, "types", "yeomen", move="6", unconfirmed=None)
        window.key("ctrl+a")
        window.type("9x")
        window.find("*takes a whole number*")
        window.key("Tab")
        window.find("Not changed.*")
        self.saved(window, "types", "yeomen", move="6")
        window.key("ctrl+z")
        self.saved(window, "types", "yeomen", move="6", unconfirmed="move")

    def test_tab_passes_a_list_of_rows_without_choosing_another(self):
        window = self.open_tab()
        window.click("Make house rules for DBA 2.2")
        window.click("Rear support", "list item")
        window.click("Warband in depth", "list item")
        window.key("Tab")
        window.type("Wedge\t ")
        window.find("Name of Wedge")
        window.click("All changes", "list item")
        window.find("*Changed from “Warband in depth” to “Wedge”.")
        window.find("*Emptied. It was “Warband”.")

    def test_a_row_that_the_keyboard_comes_back_to_can_be_removed(self):
        window = self.open_tab()
        window.click("Make house rules for Agincourt*")
        window.click("How to play", "list item")
        window.click("Name of these rules", "text")
        window.click("A turn", "list item")
        window.key("alt+Delete")
        window.gone("A turn", "list item")
        window.find("PIPs", "list item")

    def test_a_game_is_made_from_nothing(self):
        window = self.open_tab()
        window.click("New game")
        window.find("Name of these rules")
        window.type("Duel <b>&")
        window.click("Add a column")
        window.find("Name of a new column")
        window.type("Skill\n")
        window.find("Name of Skill")
        window.key("Escape")
        self.fill(window, "Unit, Skill", "2")
        self.add_row(window, "How to play", "Seconds")
        self.fill(window, "Seconds, Text", "Fop\nRake")
        window.key("ctrl+a", "ctrl+x")
        window.click("Unit types", "list item")
        window.key("ctrl+n", "ctrl+v")
        window.find("2 rows are added.")
        window.click("Calculators", "list item")
        window.key("ctrl+n")
        window.find("Name of a new calculator")
        window.type("Lunge\n\n")
        window.find("Harm: For the enemy, mark Unsaved on Hits.")
        window.find("B1 Hits +6: 3%")
        window.click("Hits scored: *")
        window.type("Thrusts\t\tSki")
        window.find("*called “Ski”*")
        problems = subprocess.run([os.environ["MONTJOY_CLI"], "check", self.shelf()[0]], check=True,
                                  capture_output=True, text=True).stderr
        self.assertRegex(problems, r"\.xml:\d+: Stages, Thrusts: .*“Ski”")
        window.type("\t\t4+")
        window.find("Unsaved: For the enemy, throw to save Thrusts, needing Save.")
        window.find("B1 Hits +2: 11%")
        self.saved(window, "stages", "hits-scored", dice="Skill", need="4+")

        self.try_first_battle(window, "One unit of each type a side")
        window.pick("A1")
        window.pick("B1")
        window.type("10\n")
        window.logged("lunge A1 B1 dice=1h,0h")
        self.assertEqual(window.report().get("title"), "Duel <b>&")
        hits = window.report().find(".//unit[@id='B1']/counter[@name='hits']")
        self.assertEqual(hits.get("value"), "1")

    def test_a_list_of_names_closes_before_its_box_leaves_the_window(self):
        window = self.open_tab()
        window.click("Make house rules for Banners")
        window.click("Calculators", "list item")
        window.key("ctrl+n")
        window.find("Name of a new calculator")
        window.type("Lunge\n\n")
        window.click("Harm: *")
        self.fill(window, "Harm, Amount", "Hits sc")
        window.find("Hits scored", "list item")
        window.click("Name and settings*")
        window.find("Lunge, Several units")
        window.gone("Hits scored", "list item")

    def test_rules_are_exported_deleted_restored_and_imported(self):
        window = self.open_tab()
        window.click("Make house rules for Armour value")
        window.click("Export…", "push button")
        sent = self.home / "sent.xml"
        window.choose_file("Export the rules", sent)
        window.wait(sent.exists, "the exported file")
        window.key("alt+Left")
        window.click("Delete", "push button")
        window.wait(lambda: not self.shelf(), "the file to go")
        window.find("Deleted “Our Armour value”")
        window.key("ctrl+z")
        window.wait(self.shelf, "the file to come back")

        window.click("Import…")
        window.choose_file("Import a file", sent)
        window.find("Name of these rules")
        self.assertEqual(len(self.shelf()), 1)
        window.key("alt+Left")
        window.click("Duplicate", "push button")
        window.find("Our Armour value (copy)", "list item")
        lines = sent.read_text(encoding="utf-8").replace('impact="', 'impact="x', 1).splitlines()
        sent.write_text("\n".join(lines), encoding="utf-8")
        line = next(number for number, text in enumerate(lines, 1) if 'impact="x' in text)
        window.click("Import…")
        window.choose_file("Import a file", sent)
        window.find(f"*sent.xml:{line}: *")
        self.assertEqual(len(self.shelf()), 2)


main()
