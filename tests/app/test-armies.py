#!/usr/bin/python3
"""The library of armies, the editor and the import page, in the real window."""

import os
import shutil
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from driver import WindowTest, cli, main

SOURCE = Path(__file__).resolve().parents[2]


def sketch(unit):
    return unit.get("type") + "*" * (unit.get("general") == "1")


class Armies(WindowTest):
    def shelf(self, name="armies"):
        folder = self.home / ".local/share/montjoy" / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def stored(self):
        """Each army's commands as lists of types, with a star for the general."""
        armies = [ElementTree.parse(path).getroot() for path in self.shelf().glob("*.army")]
        return {army.get("name"): [[sketch(unit) for unit in command] for command in army]
                for army in armies}

    def expect(self, window, name, *commands):
        window.wait(lambda: self.stored().get(name) == list(commands), f"{name} to be {commands}")

    def open_tab(self):
        window = self.launch()
        window.click("Armies", "page tab")
        window.click("Import…", "push button")
        window.find("The list")
        return window

    def paste(self, window, text):
        """From the import page, puts text on the clipboard and pastes it into the library."""
        window.type(text)
        window.key("ctrl+a", "ctrl+x", "alt+Left")
        window.find("New army", "push button")
        window.key("ctrl+v")

    def test_two_pasted_armies_fight_with_a_changed_factor(self):
        window = self.open_tab()
        self.paste(window, 'French <b>&"\n3 x Mounted Men at Arms\n2 yeomen')
        window.find("5 units")
        window.click("Add to armies", "push button")
        window.click("Import…", "push button")
        window.find("The list")
        self.paste(window, "The English have two archers")
        window.find("2 units")
        window.key("ctrl+Return")

        window.click("Rules", "page tab")
        window.click("Make house rules for One-Hour medieval variant")
        window.click("Mounted men-at-arms, Melee*", "text")
        window.key("ctrl+a")
        window.type("7")
        window.find("Changed from “2” to “7”.")
        window.key("alt+Left")

        window.click("Armies", "page tab")
        window.click('French <b>&"', "list item")
        window.click("Rules", "combo box")
        window.find("One-Hour medieval, by the book")
        window.key("End", "Return")
        window.gone("One-Hour medieval, by the book")
        window.click("Fight The English", "list item")
        window.find("B2, *", "push button")
        window.key("ctrl+l")
        window.type("melee A1 B1 dice=1 force\n")
        window.logged("melee A1 B1*")
        window.wait(lambda: any(node.name == "7 + die 1 = 8"
                                for log in window.nodes() if log.name == "Turn log"
                                for node in log.walk()),
                    "the changed factor in the log")

    def test_twelve_units_by_keyboard_with_undo(self):
        cli("import", SOURCE / "tests/import/armies/dba-lines.txt", "--rules", "dba",
            "-o", self.shelf() / "greeks.army")
        window = self.launch()
        window.click("Armies", "page tab")
        window.find("Edit", "push button")
        window.key("ctrl+n")
        window.find("Add units")
        window.type("English\nkn (gen)\n3 bd\n")
        window.find("Elements: the rules ask for 12, and this army has 4.")
        window.type("6 bw\nart\nps\n")
        twelve = ["Kn*"] + ["Bd"] * 3 + ["Bw"] * 6 + ["Art", "Ps"]
        self.expect(window, "English", twelve)
        window.gone("Elements: *")

        window.key("ctrl+n")
        window.type("Reserve\ncv\n")
        window.key("Escape", "ctrl+d", "Up", "Up", "Up", "alt+Up", "alt+Next", "Up", "Delete")
        self.expect(window, "English", twelve[:-1], ["Cv", "Ps"])
        window.key("ctrl+z", "ctrl+z")
        self.expect(window, "English", twelve[:-2] + ["Ps", "Art"], ["Cv", "Cv"])
        window.key("ctrl+y", "Home", "Down", "Down", "Return")
        window.type("Household\n")
        window.find("1, Household, Knights · General", "list item")
        window.key("ctrl+z")
        window.find("1, Knights, General", "list item")
        self.expect(window, "English", twelve[:-1], ["Cv", "Cv", "Ps"])

    def test_the_largest_army_is_edited_at_both_ends(self):
        path = self.shelf() / "host.army"
        path.write_text('<army version="1" rules="dba" name="Host"><command/></army>')
        window = self.launch(path)
        window.find("Add units")
        window.type("299 x Bd\n")
        window.find("299, Blades", "list item")
        window.type("4700 x Bd\n")
        window.find("4999, Blades", "list item")
        window.type("1 x Kn\n")
        window.find("5000, Knights", "list item")
        window.key("Escape", "alt+Up", "End", "Delete", "Home", "Down", "Down", "ctrl+g")
        self.expect(window, "Host", ["Bd*"] + ["Bd"] * 4997 + ["Kn"])
        window.find("1, Blades, General", "list item")
        self.assertIsNone(window.look_for("4999, Knights", "list item"))

    def test_a_file_that_is_replaced_while_it_is_edited_keeps_both_versions(self):
        path = self.shelf() / os.fsdecode(b"cr\xe9cy.army")
        army = '<army version="1" rules="dba" name="Host"><command>{}</command></army>'
        path.write_text(army.format(""))
        window = self.launch(path)
        window.find("Add units")
        window.type("kn\n")
        self.expect(window, "Host", ["Kn"])
        theirs = army.format('<unit type="Ps"/>')
        (self.home / "synced").write_text(theirs)
        (self.home / "synced").replace(path)
        window.find("Another program has changed “cr\ufffdcy.army”.*")
        window.type("bw\n")
        ours = self.shelf() / "cr\ufffdcy (my version).army"
        window.wait(lambda: 'type="Bw"' in ours.read_text(), "the change to be saved")
        self.assertEqual(path.read_text(), theirs)
        window.click("Open the other version", "push button")
        window.find("1, Psiloi", "list item")
        window.key("alt+Left", "alt+Left")
        window.click("Armies", "page tab")
        window.find(ours.name + "*")
        path.unlink()
        window.gone(ours.name + "*")

    def test_an_unknown_type_is_asked_once(self):
        window = self.open_tab()
        window.type("Italians\n2 yeomen\n3 Genoese crossbows")
        window.find("2 units · 1 entry not read")
        window.click("Use Bowmen", "push button")
        window.find("5 units")
        window.click("Add to armies", "push button")
        self.expect(window, "Italians", ["yeomen"] * 2 + ["bowmen"] * 3)
        window.close()

        window = self.open_tab()
        window.type("1 genoese crossbow")
        window.find("“genoese crossbow” is remembered as Bowmen.")

    def choose(self, window, question, *keys):
        window.click(question, "combo box")
        window.settle()
        window.key(*keys, "Return")

    def test_two_armies_in_one_paste_with_a_choice(self):
        window = self.open_tab()
        self.paste(window, "Normans\nGeneral (Cv or Kn)\n2 x Ps (archers)\nversus\nSaxons\n3 Sp")
        window.find("2 armies · 6 units")
        window.find("“archers” is kept as a note.")
        self.choose(window, "“General (Cv or Kn)” offers a choice. Which*", "End")
        window.find("1 × Knights · General")
        window.click("Add 2 armies", "push button")
        self.expect(window, "Normans", ["Kn*", "Ps", "Ps"])
        self.expect(window, "Saxons", ["Sp"] * 3)

    def test_an_answer_does_not_pass_to_another_entry(self):
        window = self.open_tab()
        window.type("1 Kn\n4Bd")
        self.choose(window, "“4Bd” may be one element*", "End")
        window.find("5 units")
        window.click("The list")
        window.key("ctrl+a")
        window.type("1 Kn\n3Ps")
        window.find("1 unit · 1 entry not read")

    def test_costs_are_asked_about_and_a_workbook_opens(self):
        window = self.launch(SOURCE / "tests/import/files/host.xlsx")
        window.find("12 units")
        window.click("The list")
        window.key("ctrl+a")
        window.type("Fenfolk\n\nChieftain (130)\nEel Riders (180)")
        window.find("2 units")
        self.choose(window, "What do numbers after a name*", "Home")
        window.find("310 units")

    def test_an_encoding_is_picked(self):
        sent = self.home / "czech.txt"
        sent.write_text("Táboři\n4 x Střelci (Bw)", encoding="cp1250")
        window = self.launch(sent)
        window.find("4 × Støelci (Bows)")
        self.choose(window, "Encoding", "Home", "Down")
        window.find("4 × Střelci (Bows)")
        window.click("Add to armies", "push button")
        self.expect(window, "Táboři", ["Bw"] * 4)

    def test_files_open_and_deleting_is_undone(self):
        (self.shelf() / "torn.army").write_text('<army version="1" rules="dba">\n<command>')
        sent = shutil.copy(SOURCE / "tests/formats/army-1.army", self.home)
        name = ElementTree.parse(sent).getroot().get("name")
        window = self.launch(sent)
        window.find("Add units")
        window.key("alt+Left")
        window.click("Armies", "page tab")
        window.click("torn.army", "list item")
        window.find("*torn.army:2: *")
        window.click("Delete", "push button")
        window.gone("torn.army", "list item")
        window.key("Delete")
        window.find("No armies yet")
        window.key("ctrl+z")
        window.find(name, "list item")
        self.assertEqual(list(self.stored()), [name])


main()
