#!/usr/bin/python3
"""Every page, in large text on a small screen: it fits, its controls have names, and Tab reaches
them and comes round."""

import os
import re
import subprocess
import time

os.environ["MONTJOY_SCREEN"] = "1024x600"

from driver import PATIENCE, WindowTest, main, xdotool  # noqa: E402
from driver.atspi import State, take_in_events  # noqa: E402

LARGE_TEXT = "gtk-font-name=Cantarell 16\n"
CONTROLS = {"push button", "check box", "radio button", "combo box", "text", "entry",
            "password text", "spin button", "slider", "page tab", "list item", "link"}
# Arrow keys move within these, so Tab need only find a way in.
ARROWED = {"list", "list box", "page tab list", "table"}
# The window manager's keys do the work of these.
FRAME_BUTTONS = {"Minimize", "Maximize", "Close"}
MOST_STOPS = 400


def has_real_name(name):
    """GTK falls back on the name of the widget's class, or on the name for style sheets."""
    return bool(name and name.strip()) and not re.fullmatch(r"(Gtk|Adw|Mj)[A-Z]\w+", name)


def chosen_rows(frame):
    return [node.name for node in frame.walk()
            if node.role == "list item" and node.had(State.SELECTED)]


class Part:
    """A control, or a list of them."""

    def __init__(self, node, role, within):
        self.node, self.name, self.role, self.within = node, node.name, role, within
        self.paths = {node.path}  # its own, and those of all that it holds

    def holders(self):
        return [self.within, *self.within.holders()] if self.within else []

    def needs_name(self):
        """The parts of a control, such as the arrow of a drop-down, go by its name."""
        return all(part.role in ARROWED or part.role == "list item" for part in self.holders())

    def is_missed_by(self, stops):
        return (not any(part.paths & stops for part in [self, *self.holders()])
                and self.name not in FRAME_BUTTONS
                and self.node.had(State.SENSITIVE))

    def __str__(self):
        return f"{self.role} “{self.name}”" + (f" in {self.within}" if self.within else "")


def list_controls(node, within=None):
    for child in node.children:
        role = child.role
        part = Part(child, role, within) if role in CONTROLS | ARROWED else None
        for holder in [within, *within.holders()] if within else []:
            holder.paths.add(child.path)
        if role in CONTROLS:
            yield part
        if role != "label":
            yield from list_controls(child, part or within)


class Accessibility(WindowTest):
    def setUp(self):
        super().setUp()
        self.faults = []
        self.focused = []

    def tearDown(self):
        if self.faults:
            self.fail("\n" + "\n".join(self.faults))

    def launch(self, *arguments, **options):
        window = super().launch(*arguments, settings=LARGE_TEXT, **options)
        self.addCleanup(window.program.listen("focused", self.focused.append))
        return window

    def hear(self, window):
        """Takes in the events that the window has sent by the time that it answers a question."""
        window.wait(window.program.frame_paths, "the program to answer")
        take_in_events()

    def go_round(self, window):
        """The stops of one whole round, or None if the focus sticks or never comes back."""
        self.hear(window)
        self.focused.clear()
        while len(self.focused) < MOST_STOPS:
            heard = len(self.focused)
            xdotool("key", "--delay", 0, *["Tab"] * 12)
            deadline = time.monotonic() + PATIENCE
            while len(self.focused) == heard:
                if time.monotonic() > deadline:
                    return None
                self.hear(window)
            window.settle()
            self.hear(window)
            # One key may pass the focus through a widget twice, so look for a move made twice.
            moves = [move for move in zip(self.focused, self.focused[1:]) if move[0] != move[1]]
            if moves and moves[-1] in moves[:-1]:
                return {stop for stop, _ in moves[moves.index(moves[-1]):]}
        return None

    def check(self, window, page, excused=None):
        """Tab need not reach the controls whose names match the excused pattern."""
        faults = []
        window.settle()
        if os.environ.get("MONTJOY_PICTURES"):
            window.screenshot(f"{os.environ['MONTJOY_PICTURES']}/{page}.png")
        size = xdotool("getwindowgeometry", window.window).split()[-1]
        width, height = map(int, size.split("x"))
        if width > 1024 or height > 600:
            faults.append(f"the window is {size}")

        title = xdotool("getwindowname", window.window).strip()

        def read_frame():
            frames = window.frames()
            return next((frame for frame in frames if frame.name == title), frames[-1])
        controls = window.wait(lambda: list(list_controls(read_frame())), f"the controls of {page}")
        faults += [f"{control} has no name" for control in controls
                   if control.needs_name() and not has_real_name(control.name)]

        own = [control for control in controls if control.name not in FRAME_BUTTONS]
        chosen = chosen_rows(read_frame())
        stops = self.go_round(window) if len(own) > 1 else {control.node.path for control in own}
        after = read_frame()
        if stops is None:
            faults.append("Tab does not come round")
        else:
            faults += [f"Tab misses {control}" for control in controls
                       if control.is_missed_by(stops)
                       and not (excused and re.match(excused, control.name))]
            # Tab goes to the button inside a drop-down, so that part does need a name.
            faults += [f"Tab stops at a {stop.role} with no name" for stop in after.walk()
                       if stop.path in stops and not has_real_name(stop.name)]
        if chosen_rows(after) != chosen:
            faults.append(f"Tab changes the choice from {chosen} to {chosen_rows(after)}")
        self.faults += [f"{page}: {fault}" for fault in faults]

    def check_each(self, window, page, role, *parts):
        for part in parts:
            window.click(part, role)
            self.check(window, f"{page}, {part}")

    def open_tab(self, tab, window=None):
        window = window or self.launch()
        window.click(tab, "page tab")
        window.find("Import…", "push button")
        self.check(window, f"{tab}, empty")
        return window

    def check_shelf(self, window, tab):
        """Goes back from an editor to the tab that lists its file, and gives the list a second."""
        window.key("alt+Left")
        window.click("Duplicate", "push button")
        self.check(window, tab)

    def test_home_and_armies(self):
        window = self.launch()
        window.find("Play", "push button")
        self.check(window, "start")
        self.open_tab("Armies", window)
        window.click("Import…", "push button")
        window.find("The list")
        window.type("2 x Knights\n1 x Dragons\n")
        window.find("*1 entry not read*")
        self.check(window, "import")
        window.key("alt+Left")
        window.click("New army", "push button")
        window.find("Add units")
        window.key("ctrl+l")
        window.type("2 Knights\n")
        window.find("*Knights*", "list item")
        # The line above these buttons takes the same types by name.
        self.check(window, "army editor", excused="Add [A-Z]")
        window.click("Unnamed army, *", "list item")
        self.check(window, "army editor, the army", excused="Add [A-Z]")
        self.check_shelf(window, "Armies")

    def test_scenarios(self):
        window = self.open_tab("Scenarios")
        window.click("Edit a copy of Smugglers’ Cove")
        self.check_each(window, "scenario editor", "page tab",
                        "Game", "Sides and arrivals", "Field", "Briefing")
        self.check_shelf(window, "Scenarios")

    def test_rules(self):
        window = self.open_tab("Rules")
        window.click("Make house rules for Agincourt*")
        for sheet in ("Troop types", "How to play"):
            window.click(sheet, "list item")
            # These act on the row that has the keyboard, so each has a key of its own.
            self.check(window, f"rules editor, {sheet}", excused="Move|Duplicate|Remove")
        self.check_each(window, "rules editor", "list item", "Options", "All changes")
        self.check_shelf(window, "Rules")

    def test_own_game(self):
        window = self.open_tab("Rules")
        window.click("Make house rules for Retinue")
        window.click("Calculators", "list item")
        window.click("Hits: Throw 12 dice*")
        self.check(window, "a stage", excused="Move|Duplicate|Remove")

    def test_campaign_editor(self):
        window = self.open_tab("Campaigns")
        window.click("Edit a copy of Chevauchée")
        window.click("b3, *", "push button", down=0.2)
        self.check_each(window, "campaign editor", "page tab",
                        "Square", "Sides", "Rules", "Terrain")
        self.check_shelf(window, "Campaigns")

    def test_campaign(self):
        window = self.launch_battle("chevauchee", orders=(
            "move prince bray dice=6\nnext\nmove godemar eu dice=6\nnext\n"
            f'move prince eu dice=6\nfight file="{self.home}/eu.montjoy"\n'))
        self.check_each(window, "campaign", "page tab", "Map", "Forces", "Battles", "Briefing")

    def test_battle(self):
        window = self.launch_battle("auberoche", orders="set F2 hits=7\nnote Rain\n")
        window.find("F2, Mounted men-at-arms, 7 of 17 hits*", "push button")
        self.check(window, "battle")
        window.key("ctrl+0")
        window.type("e1 f2 ")
        window.find("Roll for me")
        self.check(window, "shot")
        window.key("ctrl+0")
        window.find("End the game")
        self.check(window, "other orders")
        window.key("ctrl+b")
        window.find("Set-up")
        self.check(window, "briefing")
        window.key("ctrl+b", "ctrl+l")
        window.type("end\n")
        window.find("Battle report…", "push button")
        self.check(window, "ending")

    def test_paper_report_and_replay(self):
        window = self.launch_battle("auberoche", orders="shoot E1 F2 dice=4\n")
        window.key("ctrl+p")
        window.find("Page 1 of *")
        self.check(window, "print")
        window.key("alt+Left", "ctrl+r")
        self.check_each(window, "report", "page tab",
                        "Story", "Charts", "Turn by turn", "Orders of battle", "Luck",
                        "Rules in force")
        window.key("alt+Left", "ctrl+shift+r")
        window.find("Entry 0 of 1")
        self.check(window, "replay")

    def test_other_windows(self):
        picture = self.home / "table.png"
        subprocess.run(["convert", "-size", "300x200", "xc:green", picture], check=True)
        window = self.launch_battle("auberoche")
        window.key("ctrl+i")
        window.choose_file("Choose a photograph", picture)
        window.focus("Add a photograph")
        window.find("Caption")
        self.check(window, "photograph")
        window.key("Escape")
        window.gone("Caption")
        window.focus("Auberoche")
        window.key("F1")
        window.focus("Shortcuts")
        self.check(window, "shortcuts")

    def test_players_screen(self):
        window = self.launch_battle("auberoche")
        window.key("F5")
        window.focus("Players")
        self.check(window, "players’ screen")


main()
