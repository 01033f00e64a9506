#!/usr/bin/python3
"""The battle page by keyboard, and what a screen reader is told of it."""

from driver import WindowTest, main
from driver.atspi import State

SHOT = "next bound\nfire E1 F2 dice=6,1\n"


def is_in(window, state, name, role=None):
    return window.find(name, role).has(state)


def focused(window, name, role=None):
    window.wait(lambda: is_in(window, State.FOCUSED, name, role), f"the focus on “{name}”")


def pressed(window, name, on=True):
    window.wait(lambda: is_in(window, State.PRESSED, name, "push button") == on,
                f"“{name}” to be {'on' if on else 'off'}")


class Moving(WindowTest):
    def test_f6_goes_round_the_panes(self):
        window = self.launch_battle("agincourt", orders=SHOT)
        window.key("F6")
        focused(window, "E1, *")
        window.key("F6")
        focused(window, "E1 shoots at F2*", "list item")
        self.assertFalse(is_in(window, State.EXPANDED, "E1 shoots at F2*", "list item"))
        window.key("Return")
        window.find("Undo back to before 2")
        self.assertTrue(is_in(window, State.EXPANDED, "E1 shoots at F2*", "list item"))
        window.key("F6")
        focused(window, "Calculator")

    def test_f6_passes_over_a_folded_command_and_goes_to_a_picked_unit(self):
        window = self.launch_battle("agincourt")
        window.click("Fold Henry V", "push button")
        pressed(window, "Fold Henry V")
        window.key("F6")
        focused(window, "F1, *")
        window.type("f20")
        pressed(window, "F20, *")
        window.key("F6")
        focused(window, "F20, *")

    def test_arrows_cross_to_the_neighbour_in_the_other_army(self):
        window = self.launch_battle("auberoche")
        window.key("F6", "Down", "Down", "Down")
        focused(window, "E4, *")
        window.key("Right")
        focused(window, "F4, *")
        window.key("Up", "Left")
        focused(window, "E3, *")
        window.key("shift+F10")
        window.find("Set a figure", "label")

    def test_enter_goes_to_the_unit_that_was_found(self):
        window = self.launch_battle("agincourt")
        window.key("ctrl+k")
        window.type("alencon\n")
        focused(window, "F15, *")
        window.gone("E1, *")
        window.key("Escape")
        window.find("E1, *")

    def test_tab_passes_over_panes_that_have_no_controls(self):
        window = self.launch_battle("agincourt")
        window.key("ctrl+k")
        window.type("dragons")
        window.gone("E1, *")
        window.key("Tab", "Tab")
        focused(window, "Calculator")
        window.type("e1 ")
        window.find("Pick it, or type*")
        window.key(*["Tab"] * 5)
        focused(window, "Cancel", "push button")

    def test_tab_keeps_the_chosen_scenario_and_comes_round(self):
        window = self.launch()
        window.click("Smugglers’ Cove", "list item")
        window.key(*["Tab"] * 3)
        focused(window, "Play", "push button")
        window.key("Tab", "Tab")
        focused(window, "Montjoy plays", "combo box")
        for _ in range(20):
            if not is_in(window, State.FOCUSED, "Open…", "push button"):
                window.key("Tab")
                window.settle()
        focused(window, "Open…", "push button")
        self.assertTrue(is_in(window, State.SELECTED, "Smugglers’ Cove", "list item"))

    def test_tab_keeps_the_chosen_thing_to_print(self):
        window = self.launch_battle("agincourt")
        window.key("ctrl+p")
        focused(window, "Rosters", "list item")
        window.key("Down", "Tab")
        focused(window, "Paper", "combo box")
        window.key("shift+Tab")
        focused(window, "Unit cards", "list item")

    def test_every_calculator_of_a_game_with_four_has_its_key(self):
        window = self.launch_battle("cove")
        window.key("ctrl+4")
        pressed(window, "Parley")


class States(WindowTest):
    def test_toggles_say_whether_they_are_on_and_the_result_is_read_out(self):
        window = self.launch_battle("agincourt")
        window.type("f2 e3 ")
        for name in "Melee", "F2, *", "E3, *", "F2: Overlaps 0":
            pressed(window, name)
        for name in "Fire", "F3, *", "F2: Overlaps 1", "F2 Men-at-arms, die: 5", "Briefing":
            pressed(window, name, False)
        window.click("F2: Overlaps 1", "push button")
        pressed(window, "F2: Overlaps 1")
        pressed(window, "F2: Overlaps 0", False)
        window.type("61")
        pressed(window, "F2 Men-at-arms, die: 6")
        window.wait(lambda: "E3 Camoys recoils" in window.find("Calculator").description,
                    "the result")
        window.key("Escape")
        pressed(window, "F2, *", False)
        window.key("ctrl+b")
        pressed(window, "Briefing")


main()
