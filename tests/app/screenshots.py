#!/usr/bin/python3
"""Takes the pictures in data/screenshots and docs/first-turn again. Set MONTJOY and MONTJOY_CLI to
the two programs. One picture needs Chromium."""

import subprocess
from pathlib import Path

from driver import WindowTest, cli, main, xdotool

DATA = Path(__file__).resolve().parents[2] / "data"
SAMPLE = (DATA / "samples/agincourt.txt").read_text()
OPENING = "move F1-F14 ahead=full\nnext bound\nfire E1 F2 support=E2 pushes=F7 dice=5,2\n"


class Screenshots(WindowTest):
    def take(self, window, name, showing):
        window.find(showing)
        xdotool("mousemove", 0, 0)
        window.screenshot(DATA / "screenshots" / f"{name}.png")

    def test_battle(self):
        window = self.launch_battle("agincourt", "distance=6", field=True, orders=OPENING)
        window.type("e4 f3 62")
        self.take(window, "battle", "Apply")

    def take_step(self, window, name, showing, whole=False):
        path = DATA.parent / "docs/first-turn" / f"{name}.png"
        window.find(showing)
        xdotool("mousemove", 0, 0)
        window.screenshot(path)
        box = window.steady_box("Calculator")
        calculator = f"{box.width + 16}x{box.height + 8}+{box.x - 3}+{box.y + 1}"
        if not whole:
            subprocess.run(["mogrify", "-crop", calculator, "+repage", path], check=True)

    def test_first_turn(self):
        """Does as docs/first-turn.md says."""
        window = self.launch()
        window.click("Agincourt 1415", "list item")
        window.click("Play", "push button")
        self.take_step(window, "page", "Throw PIPs", whole=True)
        window.type("\n425")
        self.take_step(window, "pips", "French PIPs: *")
        window.type("\nf1-14\n")
        window.click("Next bound", "push button")
        window.pick("E1")
        window.pick("F2")
        self.take_step(window, "odds", "Roll for me")
        window.type("52")
        self.take_step(window, "result", "Put 1 cap on F2 and F7.", whole=True)
        window.type("\n61\n23\ne10 f5 12\n")
        window.click("E4 shoots at F3*", "list item")
        window.click("Amend 5", "push button")
        window.type("16")
        self.take_step(window, "amend", "F3: Casualty caps 1 → 0")
        window.key("Return")
        window.click("Next bound", "push button")
        window.find("Turn 2: French bound")

    def test_hit_boxes(self):
        window = self.launch_battle("jak", orders="draw\nset S3 hits=4\nset L2 hits=2\n")
        window.type("l5 s4 ")
        self.take(window, "hit-boxes", "S4 · Hits: *")

    def test_campaign(self):
        window = self.launch()
        window.click("Chevauchée", "list item")
        window.click("Play", "push button")
        self.take(window, "campaign", "End the English bound")

    def test_report(self):
        window = self.launch_battle("agincourt", "dry=yes", "distance=6", field=True, orders=SAMPLE)
        window.key("ctrl+r")
        self.take(window, "report", "Turning points")

    def test_story(self):
        """A web page in Chromium, cut into three columns."""
        cli("simulate", "--scenario", "two-bridges", "--games", 1, "--keep", self.home / "games")
        page, whole = self.home / "page.html", self.home / "page.png"
        cli("report", next((self.home / "games").iterdir()), "--format", "html", "-o", page)
        subprocess.run(["chromium", "--headless", "--no-sandbox", "--hide-scrollbars",
                        f"--user-data-dir={self.home / 'chromium'}", "--window-size=560,3300",
                        f"--screenshot={whole}", page.as_uri()], check=True)
        subprocess.run(["convert", whole, "-crop", "560x1100", "+repage", "-bordercolor", "#ddd6c8",
                        "-border", "2", "+append", "+dither", "-colors", "255",
                        DATA / "screenshots/story.png"], check=True)


main()
