#!/usr/bin/python3
"""Phones that stop reading or writing, which are only known by waiting."""

import socket
import unittest

from served import Seat, Served, until


class Stalled(unittest.TestCase):
    def connect(self, seat, request):
        host, port = seat.host.split(":")
        made = socket.socket()
        self.addCleanup(made.close)
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        made.settimeout(60)
        made.connect((host, int(port)))
        made.sendall(request.encode())
        return made

    def test_the_game_goes_on_and_they_are_cut_off(self):
        served = Served(self, "agincourt", "--no-field")
        anne = Seat(served.links["french"], "Anne").listen()
        bert = Seat(served.links["french"], "Bert")
        host = f"HTTP/1.1\r\nHost: {bert.host}\r\n"
        silent = [self.connect(bert, text) for text in ("", "GET /log HT", "\0\xff\r\n\r\n")]
        self.connect(bert, f"GET /events?token={bert.token} {host}\r\n")
        self.connect(bert, f"POST /photo?token={bert.token} {host}Content-Length: 900\r\n\r\nabc")
        for n in range(1, 301):
            served.umpire(f"note {n} {'words ' * 60}")
        until(lambda: anne.frames["view"]["log"][0]["n"] == 300, "the last entry")
        for connection in silent:
            while connection.recv(4096):
                pass
        # The name is free once Montjoy has let go of the stream that nobody reads.
        link = Seat(served.links["french"])
        until(lambda: link.fetch("POST", "/join", name="Bert")[0] == 200, "Bert to be cut off")
        self.assertTrue(anne.listener.is_alive())


if __name__ == "__main__":
    unittest.main()
