"""Drives the real window: X events from xdotool go in, and the accessibility tree is read back."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from . import atspi, session

# Seconds; only ever waited out by a test that fails.
PATIENCE = int(os.environ.get("MONTJOY_PATIENCE", 60))
# GTK 4.8 now and then says this of a click in a new window on a busy machine. Twice is a failure.
GTK_LOST_A_CLICK = "Broken accounting of active state"
KEY_DELAY = 8  # milliseconds


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True,
                          text=True, timeout=PATIENCE).stdout


def walk(frames):
    for frame in reversed(frames):
        yield frame
        yield from frame.walk()


def prepare_home(home, settings=""):
    """Returns the environment in which a program runs there."""
    config = Path(home) / ".config/gtk-4.0"
    config.mkdir(parents=True, exist_ok=True)
    (config / "settings.ini").write_text(
        "[Settings]\ngtk-font-name=Cantarell 11\ngtk-enable-animations=false\n"
        "gtk-print-backends=file\ngtk-cursor-blink=false\ngtk-hint-font-metrics=true\n"
        + settings)
    variables = {name: value for name, value in os.environ.items()
                 if not name.startswith("XDG_") or name in ("XDG_RUNTIME_DIR", "XDG_DATA_DIRS")}
    variables.update(HOME=str(home), G_DEBUG="fatal-warnings", GSK_RENDERER="cairo",
                     GDK_DEBUG="gl-disable,no-portals", GDK_DISABLE="gl",
                     GSETTINGS_BACKEND="memory", GTK_USE_PORTAL="0", GIO_USE_VFS="local",
                     ADW_DISABLE_PORTAL="1", LC_ALL="C.UTF-8")
    return variables


def program():
    """The command for the window. See true-bounds.c."""
    library = os.environ.get("MONTJOY_TRUE_BOUNDS")
    return [*(["env", f"LD_PRELOAD={library}"] if library else []), os.environ["MONTJOY"]]


class Window:
    """One run of montjoy, in a home folder that may outlive it."""

    def __init__(self, home, *arguments, settings="", environment=None, through=()):
        self.home = Path(home)
        variables = prepare_home(home, settings)
        variables.update(environment or {})
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([*through, *program(), *map(str, arguments)],
                                        cwd=home, env=variables, stdout=self.errors,
                                        stderr=self.errors)
        self.inputs = 0
        self.program = None
        try:
            self.program = self.wait(lambda: atspi.Program.with_pid(self.process.pid),
                                     "the program to start")
            self.focus()
        except BaseException:
            self.kill()
            raise

    def wait(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self.process.poll() is not None:
                self.errors.seek(0)
                raise AssertionError(f"montjoy ended with {self.process.returncode} while waiting "
                                     f"for {what}:\n{self.errors.read()}")
            try:
                result = condition()
                if result:
                    return result
            except atspi.Gone:
                pass
            time.sleep(0.05)
        raise AssertionError(f"gave up waiting for {what}; showing: {self.names()}")

    def _windows(self, title="."):
        found = subprocess.run(["xdotool", "search", "--all", "--onlyvisible", "--pid",
                                str(self.process.pid), "--name", title],
                               capture_output=True, text=True)
        return found.stdout.split()

    def focus(self, title="."):
        """There is no window manager to give a new window the keyboard."""
        self.window = self.wait(lambda: self._windows(title), f"a window called {title}")[-1]
        xdotool("windowfocus", "--sync", self.window)

    def frames(self):
        return self.wait(lambda: [self.program.frames()], "the program to answer")[0]

    def nodes(self):
        return walk(self.program.frames() if self.program else [])

    def search(self, fits):
        """A widget on show. The tree is read afresh only if the last reading has none."""
        def first(nodes):
            return next((node for node in nodes if fits(node) and node.box().width > 0), None)
        try:
            known = first(walk(self.program.known_frames()))
        except atspi.Gone:
            known = None
        return known or first(self.nodes())

    def names(self):
        return [node.name for node in self.nodes()
                if node.name and not node.name.startswith(("Gtk", "Adw"))]

    def look_for(self, name, role=None):
        """The widget with this name; one that ends in * is a prefix, and *text* a part."""
        def matches(text):
            if name.startswith("*"):
                return name.strip("*") in text
            return text.startswith(name[:-1]) if name.endswith("*") else text == name
        return self.search(lambda node: matches(node.name) and role in (None, node.role))

    def find(self, name, role=None):
        return self.wait(lambda: self.look_for(name, role), f"“{name}”")

    def gone(self, name, role=None):
        self.wait(lambda: not self.look_for(name, role), f"“{name}” to go")

    def steady_box(self, name, role=None):
        def steady():
            node = self.look_for(name, role)
            if not node:
                return None
            first = node.box()
            self.settle(2)
            return first if node.box() == first else None
        return self.wait(steady, f"“{name}”")

    def settle(self, frames=3):
        """Each question is answered only when the program has come back to its main loop."""
        for _ in range(frames):
            time.sleep(0.02)
            self.wait(self.program.frame_paths, "the program to answer")

    def scroll_to(self, name, role=None):
        """Turns the wheel until the widget is on the screen, and returns where it is."""
        height = session.HEIGHT

        def in_view():
            box = self.steady_box(name, role)
            middle = box.y + min(box.height, height) // 2
            top = self.program.top_of_pane(self.look_for(name, role))
            if top < middle < height - 10:
                return box
            xdotool("mousemove", "--window", self.window, box.x + 4, height * 2 // 3,
                    "click", "--repeat", 3, "--delay", 10, 5 if middle > top else 4)
            return None
        return self.wait(in_view, f"“{name}” to come into view")

    def click(self, name, role=None, across=0.5, down=0.5, button=1, held=None):
        box = self.scroll_to(name, role)
        x, y = int(box.x + box.width * across), int(box.y + box.height * down)
        # GTK finds what is under the pointer when it moves, and finds nothing while a layout is
        # due. So arrive first, as a hand would, and let the window catch up.
        xdotool("mousemove", "--window", self.window, x + 1, y)
        self.settle()
        press = ["keydown", held, "click", button, "keyup", held] if held else ["click", button]
        xdotool("mousemove", "--window", self.window, x, y, *press)
        self.inputs += 1
        self.settle(1)

    def pick(self, unit, held=None):
        """Clicks a card above its counters, or the middle of a base."""
        is_card = self.find(f"{unit}, *", "push button").box().height > 24
        self.click(f"{unit}, *", "push button", down=0.2 if is_card else 0.5, held=held)

    def base(self, unit):
        """The middle of a unit's base on the field, in the window's pixels, and its width."""
        box = self.steady_box(f"{unit}, *", "push button")
        return box.x + box.width // 2, box.y + box.height // 2, box.width + 2

    def drag(self, x, y, right, down, while_held=None):
        xdotool("mousemove", "--window", self.window, x + 1, y)
        self.settle()
        xdotool("mousemove", "--window", self.window, x, y, "mousedown", 1)
        for share in 0.5, 1:
            self.settle()
            xdotool("mousemove", "--window", self.window, round(x + right * share),
                    round(y + down * share))
        self.settle()
        if while_held:
            while_held()
        xdotool("mouseup", 1)
        self.inputs += 1
        self.settle()

    def die(self, unit, face):
        """Clicks a face of the die that is thrown for a unit, or its number of hits."""
        name = re.compile(rf".*\b{unit}\b.*, (die|hits): {face}")
        button = self.wait(lambda: self.search(lambda node: name.fullmatch(node.name)),
                           f"a {face} for {unit}")
        self.click(button.name, "push button")

    def key(self, *keys):
        xdotool("key", "--delay", KEY_DELAY, *keys)
        self.inputs += len(keys)

    def type(self, text):
        xdotool("type", "--delay", KEY_DELAY, "--", text.replace("\n", "\r"))

    def choose_file(self, dialog, path):
        main = self.window
        self.focus(dialog)
        self.find("*ancel", "push button")
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        time.sleep(0.5)
        # Fast typing can leave the rest of the chooser's own completion after the cursor.
        xdotool("key", "--delay", KEY_DELAY, "shift+End", "Delete")
        self.key("Return")
        self.wait(lambda: not self._windows(dialog), "the file chooser to close")
        self.window = main
        xdotool("windowfocus", "--sync", main)

    def screenshot(self, path):
        time.sleep(0.4)
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    def battle_path(self):
        folder = self.home / ".local/share/montjoy/battles"
        return self.wait(lambda: max(folder.glob("*.montjoy"), default=None,
                                     key=lambda path: path.stat().st_mtime_ns), "a battle's file")

    def report(self):
        return ElementTree.fromstring(cli("report", self.battle_path()))

    def orders(self):
        return [entry.get("order") for entry in self.report().findall("log/entry")]

    def logged(self, order):
        """Waits until this is the last order in the battle's file."""
        def last():
            text = ["", *self.orders()][-1]
            return text.startswith(order[:-1]) if order.endswith("*") else text == order
        self.wait(last, f"the order “{order}”")

    def counter(self, piece, name):
        return self.report().find(f".//*[@id='{piece}']/counter[@name='{name}']").get("value")

    def close(self):
        self.key("ctrl+w")
        status = self.process.wait(PATIENCE)
        self.errors.seek(0)
        assert status == 0, f"montjoy ended with {status}:\n{self.errors.read()}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.errors.close()


def cli(*arguments, orders=None):
    done = subprocess.run([os.environ["MONTJOY_CLI"], *map(str, arguments)], input=orders,
                          capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="montjoy-home-"))
        self.addCleanup(shutil.rmtree, self.home, ignore_errors=True)

    def launch(self, *arguments, **options):
        window = Window(self.home, *arguments, **options)
        self.addCleanup(window.kill)
        return window

    def play(self, title, **options):
        """Begins a scenario from the start page, and puts its field away."""
        window = self.launch(**options)
        window.click(title, "list item")
        window.click("Play", "push button")
        window.find("This bound")
        window.type("/field off\n")
        window.gone("This bound")
        window.key("Escape")
        return window

    def launch_battle(self, scenario, *settings, orders="", field=False, seed=1, **options):
        """Opens a seeded battle that the command line has begun, with its field if asked."""
        path = self.home / ".local/share/montjoy/battles/test.montjoy"
        path.parent.mkdir(parents=True, exist_ok=True)
        cli("new", path, "--scenario", scenario, "--seed", seed,
            *([] if field else ["--no-field"]), *(f"--set={item}" for item in settings))
        cli("play", path, orders=orders)
        window = self.launch(path, **options)
        window.find("Calculator")
        return window


def main():
    """Runs the calling module's tests, or those with an argument in their names, and prints TAP."""
    suites = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    tests = [test for suite in suites for test in suite
             if all(part in test.id() for part in sys.argv[1:])]
    print(f"1..{len(tests)}", flush=True)
    failed = False
    for number, test in enumerate(tests, 1):
        result = test.run(unittest.TestResult())
        if any(GTK_LOST_A_CLICK in text for _, text in result.failures):
            print("#", GTK_LOST_A_CLICK, "- trying once more")
            result = test.run(unittest.TestResult())
        for _, text in result.errors + result.failures:
            print("\n".join("# " + line for line in text.splitlines()))
        failed |= not result.wasSuccessful()
        verdict = "ok" if result.wasSuccessful() else "not ok"
        print(verdict, number, test.id().split(".", 1)[1], flush=True)
    sys.exit(failed)
