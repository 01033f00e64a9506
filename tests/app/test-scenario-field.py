#!/usr/bin/python3
"""Laying out a scenario's field, and fitting a battle to the players' own table."""

import subprocess
import xml.etree.ElementTree as ElementTree

from driver import WindowTest, cli, main, xdotool

WIDTH, DEPTH = 600, 750  # of the usual table for these rules, in mm
MARGIN = 12  # round it on the page, in pixels
SKIRMISH = """<scenario version="1" id="skirmish" title="Skirmish" rules="agincourt">
  <side id="red" letter="R"><command id="red-1">
    <unit id="R1" type="Bd"/><unit id="R2" type="Bd"/></command></side>
  <side id="blue" letter="B"><command id="blue-1"><unit id="B1" type="Bd"/></command></side>
  <objective id="mill" name="The mill" points="1"/>
</scenario>"""


def point_at(window, x, y):
    """Moves the pointer to a place on the table."""
    box = window.steady_box("The field", "image")
    scale = min((box.width - 2 * MARGIN) / WIDTH, (box.height - 2 * MARGIN) / DEPTH)
    xdotool("mousemove", "--window", window.window,
            round(box.x + box.width / 2 + (x - WIDTH / 2) * scale),
            round(box.y + box.height / 2 - (y - DEPTH / 2) * scale))
    window.settle()


def drag(window, start, end):
    point_at(window, *start)
    xdotool("mousedown", 1)
    point_at(window, *end)
    xdotool("mouseup", 1)
    window.settle()


class ScenarioField(WindowTest):
    def saved(self, window, path):
        """The element at this path in the scenario on the shelf, once there is one."""
        def look():
            file, = (self.home / ".local/share/montjoy/scenarios").glob("*.xml")
            return ElementTree.parse(file).findall(path)
        return window.wait(look, path)[0]

    def open_field(self):
        path = self.home / "skirmish.xml"
        path.write_text(SKIRMISH)
        window = self.launch(path)
        window.click("Field", "page tab")
        window.click("Play on a field", "check box")
        self.saved(window, "field")
        return window

    def test_a_field_is_laid_out_by_mouse_and_keys_and_then_played(self):
        window = self.open_field()
        window.click("Draw")
        drag(window, (50, 300), (200, 450))
        self.saved(window, "field/terrain[@kind='wood']")
        window.click("Name", "text")
        window.type("Hob's <wood>\n")
        self.saved(window, "field/terrain[@name=\"Hob's <wood>\"]")

        drag(window, (320, 240), (280, 240))
        window.find("Not changed. The bases of R2 and R1 overlap.")
        drag(window, (320, 240), (320, 340))
        moved = self.saved(window, "field/place[@id='R2']")
        self.assertAlmostEqual(float(moved.get("y")), 350, delta=3)
        window.key(*["r"] * 6)
        self.saved(window, "field/place[@id='R2'][@facing='90']")
        window.key("ctrl+z")
        self.saved(window, "field/place[@id='R2'][@facing='0']")

        window.key("Next", "Next")
        window.find("The mill has no place yet*")
        window.key("Right", "shift+Up", "space")
        self.saved(window, "field/place[@id='mill'][@x='310'][@y='376']")

        window.click("Draw")
        window.key("space", "Right", "space", "Return")
        window.find("Not changed. An area needs three corners at least.")
        window.key("Up", "space", "Return")
        self.saved(window, "field/terrain[@points='310,376 320,376 320,386']")

        window.key("ctrl+t")
        unit = window.wait(lambda: window.report().findall(".//unit[@id='R2']"), "the battle")[0]
        self.assertEqual(unit.get("y"), moved.get("y"))

    def test_a_photograph_lies_under_the_editors_field(self):
        self.lay_photograph(self.open_field(), "Trace a photograph…")

    def test_a_photograph_lies_under_a_battles_field(self):
        window = self.launch_battle("agincourt", field=True)
        self.lay_photograph(window, "Lay a photograph under the field…")
        path = window.battle_path()
        window.kill()
        window = self.launch(path)
        self.assert_photograph_shows(window)
        window.click("Take the photograph away", "push button")
        window.wait(lambda: not list(self.home.glob(".local/share/montjoy/tables/*")), "it to go")

    def lay_photograph(self, window, button):
        photo = self.home / "table.png"
        subprocess.run(["convert", "-size", "400x300", "xc:#ff00ff", photo], check=True)
        window.click(button, "push button")
        window.choose_file("Choose a photograph of the table", photo)
        window.focus("Mark the table")
        window.find("Photograph of the table")
        window.key("Return")
        self.assert_photograph_shows(window)

    def assert_photograph_shows(self, window):
        window.find("Take the photograph away", "push button")
        window.screenshot(self.home / "screen.png")
        share = subprocess.check_output(
            ["convert", self.home / "screen.png", "-scale", "10%",
             "-fx", "r > g + .2 && b > g + .2", "-format", "%[fx:mean]", "info:"])
        self.assertGreater(float(share), .1)

    def test_a_battle_is_fitted_to_the_players_table(self):
        window = self.launch()
        window.click("Agincourt 1415", "list item")
        window.click("Base width", "text")
        window.key("ctrl+a")
        window.type("2\n")
        window.find("Bases can be from a tenth*")
        window.key("ctrl+a")
        window.type("6 cm")
        window.click("Play", "push button")
        field = window.report().find("field")
        self.assertEqual((field.get("width"), field.get("depth")), ("900", "1125"))

    def test_the_command_line_fits_it_alike(self):
        path = self.home / "own.montjoy"
        cli("new", path, "--scenario", "agincourt", "--base-width", "6", "--table", "1.2x1.2m",
            "--unit", "cm")
        report = ElementTree.fromstring(cli("report", path))
        self.assertEqual(report.find("field").get("width"), "120")
        self.assertEqual(report.find(".//unit[@id='E1']").get("x"), "42")


if __name__ == "__main__":
    main()
