#!/usr/bin/python3
"""A whole game against Montjoy in the real window, with the hits hidden."""

from driver import WindowTest, main

MOST_KEYS = 200
KEYS = {"Battle report…": None, "Play its bound": "F9", "Accept": "Return", "Confirm": "Return",
        "Let it go on": "Return"}


class SoloGame(WindowTest):
    def press_on(self, window):
        """Montjoy plays its bounds, and the player takes its advice. False once it is over."""
        window.settle()
        window.gone("Stop it thinking")
        names = window.names()
        key = next((key for button, key in KEYS.items() if button in names), "F7")
        if key:
            window.key(key)
        return key is not None

    def test_auberoche_from_the_first_shot_to_the_report(self):
        window = self.launch_battle("auberoche", orders="opponent french\nsuspense on\n",
                                    field=True)
        window.type("e1 f5 4\n")  # a die, out of habit
        window.find("“4” was not used*")
        window.key("Return", "Return")
        window.logged("shoot E1 F5")
        self.assertEqual(window.counter("F5", "hits"), "0")
        window.type("e3 f2 \n\n")
        window.logged("melee E3 F2*")
        window.key("Escape")
        window.click("Next step")
        window.find("Does E3 stand as it is drawn?")
        window.key("F9")
        window.find("To do on the table, in this order")
        window.click("Accept")  # before the figures have been moved
        window.find("Turn 2 · Anglo-Gascon bound")
        window.key("ctrl+z")
        window.find("To do on the table, in this order")

        for _ in range(24):
            self.assertTrue(self.press_on(window))
        window.key("ctrl+l")
        window.type("opponent english\n")  # advice is two keys an order, and this is two a bound
        window.logged("opponent english")
        window.key("Escape")
        for _ in range(MOST_KEYS):
            if not self.press_on(window):
                break
        window.find("Montjoy’s plan for French: *")
        report = window.report()
        window.find(report.find("result/verdict").text)
        self.assertRegex(window.orders()[2], r"shoot E1 F5 dice=\d")
        self.assertEqual([order for order in window.orders() if " force" in order], [])
        window.click("Battle report…")
        window.find("Replay")


main()
