#!/usr/bin/python3
"""The field under fingers. The touch screen has no accessibility tree, so each test first sees
where things are in a window of the same size under X, and afterwards reads the battle's file."""

import os
import subprocess
import time
import xml.etree.ElementTree as ElementTree

BORDER = 5  # that a window has under X
os.environ["MONTJOY_SCREEN"] = f"{1024 + 2 * BORDER}x{768 + 2 * BORDER}"

import driver  # noqa: E402
from driver.touch import TouchScreen, line  # noqa: E402


class Touch(driver.WindowTest):
    def open(self, *units, orders=""):
        """Returns the middle and the width of each unit's base."""
        window = self.launch_battle("agincourt", orders=orders, field=True)
        bases = [(x - BORDER, y - BORDER, width) for x, y, width in map(window.base, units)]
        self.path = window.battle_path()
        window.kill()
        self.screen = TouchScreen(self.home)
        self.addCleanup(self.screen.stop)
        self.process = subprocess.Popen(
            [*driver.program(), self.path], stderr=subprocess.DEVNULL,
            env=dict(driver.prepare_home(self.home), **self.screen.environment))
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.wait(lambda: self.screen.frames > 1)
        self.screen.settle()
        return bases

    def wait(self, condition):
        deadline = time.monotonic() + driver.PATIENCE
        while not condition() and time.monotonic() < deadline:
            self.assertIsNone(self.process.poll())
            time.sleep(0.1)

    def orders(self):
        report = ElementTree.fromstring(driver.cli("report", self.path))
        return [entry.get("order") for entry in report.findall("log/entry")]

    def enter(self, keys=""):
        """Returns the orders that the keys and Enter add."""
        before = len(self.orders())
        self.screen.type(keys + "\n")
        self.wait(lambda: len(self.orders()) > before)
        return "; ".join(self.orders()[before:])

    def test_two_taps_pick_a_fight(self):
        for x, y, _ in self.open("E1", "F13", orders="next bound"):
            self.screen.stroke([(x, y)])
        self.assertEqual(self.enter("33"), "fire E1 F13 support=E2 dice=3,3")

    def test_a_line_is_dragged(self):
        (x, y, width), = self.open("F13")
        self.screen.stroke(line(x, y, 0, width * 0.7))
        self.assertEqual(self.enter(), f"move {' '.join(f'F{n}' for n in range(1, 15))} ahead=full")

    def test_a_corner_is_pulled_to_wheel(self):
        (x, y, width), = self.open("F13", orders="put F13 at=300,350")
        self.screen.stroke([(x, y)])
        self.screen.stroke(line(x - width // 2 - 13, y + width * 3 // 8 + 6, 0, width / 2))
        self.assertRegex(self.enter(), r"^move F13 wheel=-\d+$")

    def test_a_pinch_doubles_the_scale_and_moves_nobody(self):
        (x, y, width), = self.open("F13", orders="put F13 at=300,350")
        self.screen.stroke(line(x - 10, y, -10, 0), line(x + 10, y, 10, 0))
        self.screen.stroke(line(x, y, 0, width))
        self.assertRegex(self.enter(), r"^move F13 ahead=(19|20|21)$")

    def test_a_finger_on_open_ground_slides_the_view(self):
        (x, y, width), = self.open("F13", orders="put F13 at=300,350")
        self.screen.stroke(line(x - 10, y, -10, 0), line(x + 10, y, 10, 0))
        self.screen.stroke(line(x + 2 * width, y, 0, 2 * width))
        self.screen.stroke([(x, y + 2 * width)])
        self.assertEqual(self.enter(">")[:19], "move F13 ahead=full")

    def test_a_long_touch_is_no_pick(self):
        held, tapped = self.open("E1", "F13", orders="next bound")
        self.screen.stroke([held[:2]], hold=2)
        self.screen.stroke([tapped[:2]])
        self.assertNotIn("fire", self.enter("33/next bound"))


if __name__ == "__main__":
    driver.main()
