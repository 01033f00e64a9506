#!/usr/bin/python3
"""montjoy-cli serve, and what its web server lets in."""

import http.client
import os
import re
import socket
import subprocess
import unittest
from urllib.parse import urlsplit

from served import Seat, Served, until


class Serve(unittest.TestCase):
    def setUp(self):
        self.served = Served(self, "agincourt")
        self.link = self.served.links["french"]
        self.seat = Seat(self.link)

    def test_links_last_until_they_are_withdrawn(self):
        links = self.served.links
        self.assertEqual(list(links), ["english", "french", "watch"])
        self.assertEqual(len(set(links.values())), 3)
        for link in links.values():
            self.assertRegex(link, r"^http://127\.0\.0\.1:\d+/[0-9a-z]{16}$")
        anne = Seat(self.link, "Anne")
        self.served.kill()
        self.served.start()
        self.assertEqual(self.served.links, links)
        self.assertEqual(anne.listen().frames["seat"]["name"], "Anne")
        self.served.kill()
        self.served.start("--new-links")
        self.assertFalse(set(self.served.links.values()) & set(links.values()))
        self.assertEqual(anne.listen().frames["seat"], {"withdrawn": True})
        self.assertEqual(self.seat.fetch("GET", urlsplit(self.link).path)[0], 404)

    def test_the_umpire_types_while_phones_play(self):
        anne = Seat(self.link, "Anne").listen()

        def titles():
            return [entry["title"] for entry in anne.frames["view"]["log"]]
        self.assertEqual(anne.order("move F2")["status"], "done")
        until(lambda: "    Given by Anne\n" in self.served.said, "the entry to be printed")
        self.assertIn("standard input:1: ", self.served.umpire("charge"))
        self.assertIn("2. F3 moves", self.served.umpire("move F3"))
        self.served.umpire("amend 2 move F4")
        until(lambda: titles() == ["F4 moves", "F2 moves"], "the amendment")
        self.served.umpire("undo")
        until(lambda: titles() == ["F3 moves", "F2 moves"], "the undo")
        self.served.process.stdin.close()
        self.assertEqual(anne.order("note On my own")["status"], "done")
        report = self.served.cli("report", self.served.path) + self.served.path.read_text()
        for secret in anne.token, self.seat.token, anne.host:
            self.assertNotIn(secret, report)

    def test_the_page_needs_nothing_from_elsewhere(self):
        with self.seat.open("GET", urlsplit(self.link).path) as page:
            self.assertEqual(page.status, 200)
            policy = page.headers["Content-Security-Policy"]
            self.assertIn("default-src 'none'", policy)
            self.assertNotRegex(policy, r"unsafe|http|\*")
            self.assertEqual(page.headers["X-Content-Type-Options"], "nosniff")
            wanted, seen = re.findall(r'(?:src|href)="(.*?)"', page.read().decode()), set()
        while wanted:
            seen.add(path := wanted.pop())
            status, body = self.seat.fetch("GET", path)
            self.assertEqual(status, 200, path)
            wanted += set(re.findall(r'from "\.(/.*?)"', body.decode())) - seen
        self.assertIn("/words.js", seen)

    def test_no_file_is_served_by_its_path(self):
        for path in ("/../game.montjoy", str(self.served.path), "/%2e%2e/game.montjoy",
                     "/types.js", "/game.montjoy", "/app/montjoy/Montjoy/page/page.css"):
            status, body = self.seat.fetch("GET", path)
            self.assertIn(status, (400, 404), path)
            self.assertEqual(body, b"")

    def test_another_site_is_turned_away(self):
        port = urlsplit(self.link).port
        for headers, status in (({"Origin": f"http://{self.seat.host}"}, 200),
                                ({"Host": f"localhost:{port}"}, 200),
                                ({"Host": f"site.invalid:{port}"}, 403),
                                ({"Host": "127.0.0.1:1"}, 403),
                                ({"Origin": "http://site.invalid"}, 403),
                                ({"Origin": "null"}, 403)):
            self.assertEqual(self.seat.fetch("GET", "/log", headers=headers)[0], status, headers)

    def test_what_is_too_large_is_refused_unread(self):
        anne = Seat(self.link, "Anne")
        for headers, status in (({"Content-Length": str((4 << 20) + 1)}, 413),
                                ({"Content-Length": "-5"}, 413),
                                ({"Transfer-Encoding": "chunked"}, 411)):
            self.assertEqual(anne.fetch("POST", "/photo", headers=headers)[0], status)
        self.assertEqual(anne.fetch("POST", "/photo", bytes(4 << 20), id="a")[0], 409)
        self.assertEqual(anne.fetch("GET", "/log", padding="x" * 16000)[0], 200)
        self.assertEqual(anne.fetch("GET", "/log", padding="x" * 17000)[0], 414)
        self.assertEqual(anne.fetch("PUT", "/log")[0], 405)

    def test_connections_are_counted(self):
        def connect(source):
            place = urlsplit(self.link)
            made = socket.create_connection((place.hostname, place.port), 20, (source, 0))
            self.addCleanup(made.close)
            return made
        held = [connect("127.0.0.6") for _ in range(64)]
        self.assertIn(b"429", connect("127.0.0.6").recv(100))
        self.assertEqual(self.seat.fetch("GET", "/log")[0], 200)
        held += [connect(source) for source in ("127.0.0.7", "127.0.0.8") for _ in range(64)]
        self.assertIn(b"429", connect("127.0.0.9").recv(100))

    def test_photographs_on_their_way_are_counted(self):
        anne = Seat(self.link, "Anne")
        promise = {"Content-Length": "9"}
        for _ in range(4):
            unfinished = http.client.HTTPConnection(anne.host)
            self.addCleanup(unfinished.close)
            unfinished.request("POST", f"/photo?token={anne.token}", b"a", promise)
        self.assertEqual(anne.fetch("GET", "/log")[0], 200)
        self.assertEqual(anne.fetch("POST", "/photo", headers=promise)[0], 429)
        self.assertEqual(anne.listen().order("note No room for a picture")["status"], "done")
        unfinished.close()
        self.assertEqual(anne.fetch("GET", "/log")[0], 200)
        until(lambda: anne.fetch("POST", "/photo", b"a", id="a")[0] == 409, "room for another")

    def test_requests_are_counted(self):
        anne, bert = Seat(self.link, "Anne"), Seat(self.link, "Bert")
        statuses = []
        while 429 not in statuses and len(statuses) < 5000:
            statuses.append(anne.fetch("GET", "/log")[0])
        self.assertEqual(statuses[-1], 429)
        self.assertGreater(len(statuses), 80)
        until(lambda: bert.fetch("GET", "/log")[0] == 200, "another player to be answered")

    def test_what_cannot_be_served_says_why(self):
        other = self.served.home / "other.montjoy"
        self.served.cli("new", other, "--scenario", "dba")
        for path, place, status, cause in (
                (other, "127.0.0.1", 2, "an address and a port"),
                (other, "laptop:80", 2, "an address and a port"),
                (other, "127.0.0.1:70000", 2, "an address and a port"),
                (other, self.seat.host, 1, "cannot be served at"),
                (self.served.path, "127.0.0.1:0", 1, "open in another")):
            done = subprocess.run([os.environ["MONTJOY_CLI"], "serve", path, "--listen", place],
                                  env=self.served.environment, capture_output=True, text=True,
                                  stdin=subprocess.DEVNULL, timeout=60)
            self.assertEqual(done.returncode, status, place)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
