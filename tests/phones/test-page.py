#!/usr/bin/python3
"""The page in real Chromium at a phone's size, served by montjoy-cli."""

import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from chromium import Phone
from served import Seat, Served, until
from wifi import Wifi

MARKUP = "<img src=x onerror=alert(1)>"


def orders_in(served):
    report = ElementTree.fromstring(served.cli("report", served.path))
    return [entry.get("order") for entry in report.findall("log/entry")]


def write_note(phone, text):
    phone.type(".writing input", text)
    phone.tap("Send the note")


class Page(unittest.TestCase):
    def test_it_catches_up_and_nothing_is_lost_or_doubled(self):
        served = Served(self, "agincourt", "--no-field")
        wifi = Wifi(self, served.links["french"])
        phone = Phone(self)
        phone.join(wifi.link, "Anne")
        phone.tap("Log")

        wifi.lose()
        served.umpire("note While away")
        phone.sees("cannot be reached")
        write_note(phone, "Never left")
        phone.sees("Sending: Note")
        wifi.restore()
        phone.sees("While away.*Done")

        wifi.lose(deaf=True)
        write_note(phone, "Never answered")
        until(lambda: len(orders_in(served)) == 3, "the note to arrive")
        phone.lacks("Done")
        wifi.restore()
        phone.sees("Done.*Never answered")

        phone.lock()
        served.umpire("undo")
        phone.unlock()
        phone.tap("Play", "Log")
        phone.lacks("Never answered")
        self.assertEqual(orders_in(served), ["note While away", "note Never left"])
        self.assertEqual(phone.faults(), [])

    def test_a_fight_in_hand_outlasts_a_restart_and_a_reload(self):
        served = Served(self, "agincourt", orders="move boucicaut\nnext bound\n")
        phone = Phone(self)
        phone.join(served.links["english"], "Hal")
        anne = Seat(served.links["french"], "Anne")
        phone.tap("Fire", "Shooter E1 .*", "Target F2 .*", "Declare")
        phone.sees("Roll for me")
        served.kill()
        phone.sees("cannot be reached")
        served.start()
        phone.lacks("cannot be reached")
        phone.visit(served.links["english"])
        phone.tap("E1 Longbows: 1", "Send 1")
        phone.sees("Hal · English.*Waiting for: F2")
        hand, = anne.listen().frames["hands"]["hands"]
        anne.ask("POST", "/die", hand=hand["id"], place=1, value=6)
        phone.sees("Done.*no effect")
        self.assertRegex(orders_in(served)[-1], "^fire E1 F2 .*dice=1,6$")

        served.kill()
        served.start("--new-links")
        phone.sees("This link no longer works")

    def test_a_second_pad_does_not_come_under_the_thumb(self):
        served = Served(self, "agincourt", orders="move boucicaut ahead=150 force\nnext bound\n")
        phone = Phone(self)
        phone.join(served.links["french"], "Anne")
        hal = Seat(served.links["english"], "Hal").listen()
        where = """return [...document.querySelectorAll(".pad")].map((pad) =>
            [pad.ariaLabel, Math.round(pad.getBoundingClientRect().bottom)]).pop()"""
        hal.order("fire E4 F3")
        phone.tap("F3 Men-at-arms: 2", "F3 Men-at-arms: 2")  # a slip, and taken back
        phone.lacks("Send 2")
        first = phone.run(where)
        hal.order("fire E10 F6")
        phone.sees("E10 shoots at F6")
        self.assertEqual(phone.run(where), first)

    def test_the_umpires_corrections_are_told(self):
        served = Served(self, "auberoche", orders="shoot E1 F5 dice=2\nshoot E2 F6 dice=3\n")
        phone = Phone(self)
        phone.join(served.links["french"], "Anne")
        phone.tap("Log")
        served.umpire("amend 1 shoot E1 F5 dice=6")
        phone.sees("The umpire has corrected this E1 shoots at F5 F5 takes 6 hits")
        served.umpire("undo")
        phone.sees("The umpire has corrected this E1 shoots at F5 F5 takes 2 hits")
        served.umpire("undo")
        phone.sees("The umpire has taken back: E2 shoots at F6")
        served.umpire("next")
        phone.sees("Turn 1: French bound")
        self.assertEqual(phone.faults(), [])

    def test_a_move_is_made_on_the_field(self):
        served = Served(self, "agincourt")
        phone = Phone(self)
        phone.join(served.links["french"], "Anne", "Boucicaut")
        phone.tap("Field")
        phone.tap_base("F3")
        phone.tap("Move")
        phone.sees("Tap where it is to go")
        phone.tap_base("F3", ahead=90)
        phone.sees("would go")
        phone.tap_base("F3", ahead=16)
        phone.lacks("would go")
        phone.tap("Send")
        phone.sees("Done")
        self.assertRegex(orders_in(served)[-1], r"^move F3 ahead=1[4-8]$")
        until(lambda: phone.run("return [...document.images].every((i) => i.naturalWidth)"),
              "the field to be drawn")
        self.assertEqual(phone.faults(), [])

    def test_names_notes_and_photographs_reach_a_television_as_they_are(self):
        served = Served(self, "auberoche")
        picture = served.home / "table.png"
        subprocess.run(["convert", "-size", "3200x2400", "gradient:green-tan", picture], check=True)
        phone, television = Phone(self), Phone(self, size=(1280, 720))
        television.visit(served.links["watch"])
        phone.join(served.links["english"], "<b>Hal</b>")
        phone.tap("Log")
        write_note(phone, MARKUP)
        phone.sees("Done")
        phone.type(".writing input", "The wood")
        phone.type("input[type=file]", picture)
        phone.sees("Done.*The wood")
        until(lambda: phone.run("return !document.querySelector('.writing input').value"),
              "the caption to be cleared")
        width = "return document.querySelector('.photo').naturalWidth"
        for screen in phone, television:
            self.assertIn(f"{MARKUP} Given by <b>Hal</b>", screen.sees("The wood.*").string)
            until(lambda: screen.run(width) == 1600, "the photograph")
            self.assertEqual(screen.faults(), [])
        self.assertEqual(television.run("return document.querySelectorAll('button').length"), 0)

    def test_every_screen_fits_in_french(self):
        phone = Phone(self, "fr-FR")
        for scenario, side in ("auberoche", "french"), ("dba", "royal"), ("retinue", "abbey"):
            served = Served(self, scenario)
            phone.join(served.links[side], "Aliénor", button="Rejoindre")
            self.assertEqual(phone.run("return document.documentElement.lang"), "fr")
            for tab, text in (("Armées", "unités|perte"), ("Terrain", "−"),
                              ("Journal", "encore rien"), ("Règles", "Aide de jeu"),
                              ("Aide de jeu", "Types d"), ("Jouer", "Plus")):
                phone.tap(tab)
                phone.sees(text)
                self.assertEqual(phone.faults(), [], f"{scenario}, {tab}")


if __name__ == "__main__":
    unittest.main()
