#!/usr/bin/python3
"""Two phones in real Chromium, and the umpire in the real window."""

import re

from served_window import Phone, ServedWindowTest, main

# The French first line has come within bowshot.
IN_RANGE = "move boucicaut\nnext bound\nnext bound\nmove boucicaut\nnext bound\n"


class PhonesInChromium(ServedWindowTest):
    def seat(self, window, title, waits):
        """The second phone is French."""
        first, _, second = self.invite(window)
        phones = Phone(self), Phone(self, "fr-FR")
        phones[0].join(first, "Hal")
        phones[1].join(second, "Anne", button="Rejoindre")
        if not waits:
            window.click("The players’ orders wait*", "check box")
        self.back_to_battle(window, title)
        window.find("2 phones…")
        return phones

    def test_a_bound_of_agincourt(self):
        window = self.launch_battle("agincourt", "distance=6", orders=IN_RANGE, field=True)
        hal, anne = self.seat(window, "Agincourt", waits=True)

        def umpire_applies(order):
            hal.sees("Waiting for the umpire")
            window.wait(lambda: window.look_for("Hal · *") and not window.look_for("*Waiting for"),
                        "the order to be ready")
            window.key("F12")
            window.logged(order)
            hal.sees("Done")

        hal.sees("Your bound")
        hal.tap("Throw PIPs", "Henry V: 4", "Send 4")
        umpire_applies("pips dice=4")
        hal.tap("Move", "Stands E3 .*", "Full move")
        hal.sees("25 mm of 25 mm")
        hal.tap("Send")
        umpire_applies("move E3 ahead=full")

        # A shot that Hal declares. Both choose a face before either has sent one.
        hal.tap("Fire: E1 v .*", "Declare", "E1 Longbows: 6")
        anne.tap(r"F\d+ .*: 1")
        self.assertEqual(hal.faults() + anne.faults(), [])
        anne.tap("Envoyer 1")
        hal.tap("Send 6")
        anne.sees("9 contre 4.*On attend l’arbitre")
        umpire_applies("fire E1 *")
        anne.sees("éliminé.*Donné par Hal")

        # One that the umpire picks, and applies with Enter.
        window.type("e10 f6 ")
        hal.tap("E10 Longbows: 4", "Send 4")
        anne.tap(r"F6 .*: 2", "Envoyer 2")
        window.find("*7 against 6*")
        window.key("Return")
        window.logged("fire E10 F6 *")
        anne.tap("Armées")
        window.wait(lambda: anne.run("return document.querySelector('.caps')"), "the cap")

        window.key("Escape", "ctrl+z")
        anne.sees("L’arbitre a annulé : E10 tire")
        window.wait(lambda: not anne.run("return document.querySelector('.caps')"), "the undo")
        hal.tap("Play", "Next step|On to .*", "Skip to the next bound")
        window.wait(lambda: hal.run("return document.querySelector('.flag[aria-pressed=true]')"),
                    "the flag")
        hal.tap("Send")
        umpire_applies("next bound")
        anne.sees("À vous")
        self.assertEqual(hal.faults() + anne.faults(), [])

    def test_a_turn_of_five_contingents(self):
        window = self.launch_battle("five-contingents", field=True)
        red, blue = self.seat(window, "Five", waits=False)
        red.tap("Deal the hands")
        hands = [re.findall(r"\d+", phone.sees(pattern)[1]) for phone, pattern in
                 ((red, r"Red was dealt (.*?)\."), (blue, r"Bleu a reçu (.*?)\."))]
        self.assertEqual(len(set(hands[0] + hands[1])), 8)
        high, low = max(hands[0], key=int), min(hands[1], key=int)
        self.assertGreater(int(high), int(low))

        red.tap("Card for Red", f"Card {high}:.*", "Send")
        red.sees(f"Red has played {high} face down")
        blue.sees("face cachée")
        window.logged("bid red")
        blue.tap("Carte : Bleu", f"Carte {low} :.*", "Envoyer")
        red.sees(f"Red plays {high} and Blue plays {low}")
        window.logged(f"bid blue {low}")

        red.tap("Armies", "R3 .*", "Fire", "Target B9 .*", "Declare")
        red.type(".pad input", 99)
        red.tap("Send 99")
        window.logged("fire R3 B9 dice=99")
        blue.tap("Armées")
        self.assertEqual(window.counter("B9", "stands"), "2")
        window.wait(lambda: blue.run("return document.querySelector('.stands i:not(.on)')"),
                    "the lost stand")
        red.tap("Play", "Over to Blue", "Send")
        blue.sees("À vous")
        blue.tap("B3 .*", "Tir", "Cible R1 .*", "Déclarer", "Lancer pour moi")
        window.logged("fire B3 R1 *")
        blue.tap("Jouer", "Finir le tour|Terminer le tour", "Envoyer")
        red.sees("Turn 2.*Deal the hands")
        window.find("Given by Anne*")
        self.assertEqual(red.faults() + blue.faults(), [])

    def test_advice_when_nobody_comes(self):
        window = self.launch_battle("agincourt")
        first = self.invite(window)
        self.assertFalse(window.look_for("Nobody has joined*"))
        self.assertIn("hotspot", window.find("Nobody has joined*").name)
        window.click("Address")
        window.find("127.0.0.3 (cable)")
        window.key("Down", "Return")
        window.gone("Nobody has joined*")
        self.assertEqual(self.links(window), [link.replace(".0.2:", ".0.3:") for link in first])


main()
