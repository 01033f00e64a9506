#!/usr/bin/python3
"""Inviting the players, and their orders in the window."""

from pathlib import Path

from served_window import Seat, ServedWindowTest, main, until


class Phones(ServedWindowTest):
    def test_a_player_is_invited_plays_and_is_sent_away(self):
        window = self.launch_battle("agincourt")
        self.assertNotRegex(Path(f"/proc/{window.process.pid}/maps").read_text(), "soup|qrencode")
        links = self.invite(window)
        self.assertTrue(links[0].startswith("http://127.0.0.2:"), "the Wi-Fi’s address")
        window.wait(lambda: sorted(self.scanned(window)) == sorted(links), "the codes to be read")
        anne = Seat(links[2], "Anne", "boucicaut").listen()
        window.find("Connected · Boucicaut")
        self.back_to_battle(window, "Agincourt")

        window.type("/note Half")
        anne.order("move F2")
        window.find("Anne · F2 moves")
        self.assertEqual(window.orders(), [])
        window.key("F12")
        window.logged("move F2")
        window.type(" typed\n")
        window.logged("note Half typed")
        until(lambda: anne.frames["seat"]["receipts"][0]["status"] == "done", "the receipt")
        window.find("Given by Anne*")

        path = window.battle_path()
        window.close()
        window = self.launch(path)
        window.find("0 phones…")
        self.assertEqual(anne.listen().frames["seat"]["name"], "Anne")
        self.assertEqual(self.invite(window), links)
        window.click("Send Anne away", "push button")
        until(lambda: anne.frames["seat"] == {"withdrawn": True}, "Anne to be told")
        self.assertNotIn(links[2], self.links(window))
        window.click("Turn phones off", "push button")
        window.gone("0 phones…")
        self.assertRaises(ConnectionRefusedError, Seat(links[0]).listen)


main()
