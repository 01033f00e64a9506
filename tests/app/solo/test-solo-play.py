#!/usr/bin/python3
"""A solo game from the start page, and the balance test beside it."""

from driver import WindowTest, main


class SoloPlay(WindowTest):
    def test_a_balance_test_and_then_a_bound_against_montjoy(self):
        window = self.launch()
        window.click("Auberoche 1345*")
        window.click("Balance…")
        window.click("Games", "spin button")
        window.key("ctrl+a")
        window.type("2")
        window.click("Play the Games")
        window.find("From 2 games")
        window.click("Open that game as a battle")
        window.find("Ended in turn*")
        window.key("alt+Left")
        window.find("From 2 games")
        window.key("alt+Left")

        window.click("Montjoy plays", "combo box")
        window.find("Chosen commands")
        window.key("Down", "Return")
        window.gone("Chosen commands")
        window.click("Play", "push button")
        window.click("Play its bound")
        window.find("To do on the table, in this order")
        window.gone("Play its bound")
        window.click("Accept")
        window.find("Turn 1 · French bound")


main()
