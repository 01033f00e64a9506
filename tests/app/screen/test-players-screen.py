#!/usr/bin/python3
"""The players' screen follows the game, keeps its secrets, and closes with it."""

import re
import subprocess

from driver import WindowTest, main, xdotool

TITLE = "Players’ Screen"


def frame_of(window):
    return next((frame for frame in window.frames() if frame.name == TITLE), None)


def open_screen(window):
    window.key("F5")
    window.wait(lambda: frame_of(window), "the players’ screen")
    window.wait(lambda: window._windows("Players"), "the players’ screen to show")
    xdotool("windowfocus", "--sync", window.window)


def field_of(window):
    return next((node.name for node in frame_of(window).walk()
                 if node.name.startswith("The field: ")), None)


def showing(window, *names):
    """Waits until the screen has all these names, and returns every name on it."""
    def look():
        shown = [node.name for node in frame_of(window).walk() if node.name]
        return shown if all(name in shown for name in names) else None
    return window.wait(look, f"{names} on the players’ screen")


def steady_pixels(window):
    """A digest of the window that has the keyboard."""
    def digest():
        window.settle(5)
        return subprocess.check_output(["import", "-window", window.window, "-format", "%#",
                                        "info:"], text=True)
    return window.wait(lambda: (first := digest()) == digest() and first, "the picture to settle")


def give(window, order):
    window.key("ctrl+l")
    window.type(order + "\n")
    window.logged(order.split()[0] + "*")


class PlayersScreen(WindowTest):
    def test_it_follows_fights_and_undo_and_closes_with_the_battle(self):
        window = self.launch_battle("agincourt", orders="next bound\n")
        open_screen(window)
        showing(window, "Turn 1 · English bound", "No fighting yet", "0 VP",
                "F40, Peasants")
        give(window, "fire E1 F13 support=1 dice=5,1")
        showing(window, "Fire", "E1 shoots at F13", "d6: 5", "d6: 1",
                "8 against 4: F13 eliminated", "1 VP", "F13, Knights, eliminated")
        window.key("Escape", "ctrl+z")
        undone = showing(window, "No fighting yet", "0 VP", "F13, Knights")
        self.assertNotIn("d6: 5", undone)

        window.key("ctrl+p")
        window.find("Page 1 of 2")
        self.assertTrue(window._windows("Players"))
        window.key("Escape")
        window.gone("Page 1 of 2")
        window.key("alt+Left")
        window.wait(lambda: not window._windows("Players"), "the players’ screen to close")
        window.close()

    def test_it_shows_the_field_with_the_last_fight(self):
        window = self.launch_battle("agincourt", orders="next bound\n", field=True)
        open_screen(window)
        showing(window, "The field: English: 12 bases · French: 40 bases", "0 VP")
        give(window, "fire E1 F13 support=1 dice=5,1")
        give(window, "note Tea")
        showing(window, "The field: English: 12 bases · French: 39 bases · E1 shoots at F13")
        battle = window.window
        window.focus("Players")
        window.key("f")
        showing(window, "F13, Knights, eliminated")
        window.key("f")
        window.wait(lambda: field_of(window), "the field to come back")
        window.window = battle
        xdotool("windowfocus", "--sync", battle)
        give(window, "field off")
        showing(window, "F40, Peasants")
        self.assertIsNone(field_of(window))

    def test_it_reopens_and_does_not_keep_the_program_running(self):
        window = self.launch_battle("three-battles")
        battle = window.window
        open_screen(window)
        showing(window, "In the bag", "4 × English")
        window.focus("Players")
        window.key("ctrl+w")
        window.wait(lambda: not frame_of(window), "the players’ screen to close")
        window.window = battle
        xdotool("windowfocus", "--sync", battle)
        give(window, "end")
        open_screen(window)
        showing(window, "Ended in turn 1")
        window.close()

    def test_it_shows_what_was_thrown_for_or_changed_the_table(self):
        window = self.launch_battle("auberoche", orders="set F2 hits=12 ready=0\n"
                                    "melee E3 F2 dice=1 force\nnext\n")
        open_screen(window)
        showing(window, "Last fight, in turn 1", "E3 attacks F2", "★ Earl of Derby")
        give(window, "activate F2 dice=1")
        shown = showing(window, "Activation of F2", "d6: 1", "E3 attacks F2: F2 takes 3 hits")
        self.assertTrue(any("F2 fails and retires" in name for name in shown))
        self.assertTrue(any("12″" in name for name in shown))
        give(window, "note Tea")
        give(window, "next")
        showing(window, "Turn 2 · Anglo-Gascon bound", "Activation of F2")
        give(window, "set F5 hits=2")
        self.assertNotIn("Activation of F2", showing(window, "F5 set by hand"))

    def test_reinforcements_stay_off_it_until_they_are_due(self):
        for scenario, command, unit in ("cove", "crew gang", "S6"), ("dba", "king Kn", "R14"):
            window = self.launch_battle(scenario, orders=f"add {command} name=Late arrives=2\n")
            open_screen(window)
            told = [name for name in showing(window, "No fighting yet")
                    if re.search(f"{unit}|Late|arrive|Tidesmen|Turn 2", name)]
            self.assertEqual(told, [])
            give(window, f"set {unit} status=active")
            showing(window, unit)
            window.close()
            next(self.home.rglob("*.montjoy")).unlink()

    def test_a_battle_with_too_many_units_to_name_is_shown_by_commands(self):
        window = self.launch_battle("agincourt", orders="add alencon Bd\n" * 400)
        open_screen(window)
        give(window, "set F2 status=eliminated")
        self.assertNotIn("F3, Men-at-arms", showing(window, "Boucicaut, 1 lost, routs at 5"))

    def after_a_peek(self, scenario, orders, secret, then, sign):
        """All that the screen says once the umpire has been told the secret."""
        for path in self.home.glob(".local/share/montjoy/battles/*"):
            path.unlink()
        window = self.launch_battle(scenario, orders=orders)
        open_screen(window)
        give(window, "peek")
        window.find(f"*{secret}*")
        give(window, then)
        shown = showing(window, sign)
        self.assertEqual([name for name in shown if secret in name], [])
        window.close()
        return shown

    def test_a_flank_march_looks_the_same_whatever_its_die(self):
        soon, late = (self.after_a_peek("agincourt",
                                        f"set marle banked=10\nflank-march F33 dice={die}\n",
                                        f"turn {die + 1}", "set F2 caps=3", "●3") for die in (2, 6))
        self.assertTrue(any(name.startswith("F33") and "marching" in name for name in soon))
        self.assertEqual(soon, late)

    def test_hands_and_the_first_bid_look_the_same_whatever_the_cards(self):
        high, low = (self.after_a_peek("five-contingents", f"deal dice={cards}\nbid red {bid}\n",
                                       secret, "set R2 hits=4", "4/10")
                     for cards, bid, secret in (("11,2,3,4,5,6,7,8", 11, "5, 6, 7"),
                                                ("1,5,6,7,9,10,11,12", 1, "9, 10, 11")))
        self.assertIn("face down", high)
        self.assertEqual(high, low)

    def with_hits_hidden(self, seed):
        """The screen's words and pixels, as field and as rosters, and the hits behind them."""
        for path in self.home.glob(".local/share/montjoy/battles/*"):
            path.unlink()
        window = self.launch_battle("auberoche", orders="opponent french\nsuspense on\n"
                                    "melee E3 F2\nshoot E1 F5\n", field=True, seed=seed)
        battle = window.window
        open_screen(window)
        window.focus("Players")
        seen = []
        for sign in "The field: Anglo-Gascon: 4 bases · French: 6 bases · E1 shoots at F5", "F5":
            seen += [showing(window, sign), steady_pixels(window)]
            window.key("f")
        window.window = battle
        xdotool("windowfocus", "--sync", battle)
        give(window, "suspense off")
        hits = [window.counter(unit, "hits") for unit in ("F2", "F5")]
        window.close()
        return seen, hits

    def test_hidden_hits_look_the_same_whatever_the_dice(self):
        (one, hits), (other, other_hits) = map(self.with_hits_hidden, (1, 2))
        self.assertTrue(all(a != b for a, b in zip(hits, other_hits)), (hits, other_hits))
        self.assertEqual(one, other)


main()
