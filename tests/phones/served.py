"""A battle that montjoy-cli serves on loopback, and a seat at it with no browser."""

import http.client
import json
import os
import secrets
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from urllib.parse import urlencode, urlsplit

PATIENCE = int(os.environ.get("MONTJOY_PATIENCE", 60))
# No test sees this computer's own interfaces.
INTERFACES = "docker0:127.0.0.4 tun0:127.0.0.5 eth0:127.0.0.3:hardware wlan0:127.0.0.2:wireless"


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        result = condition()
        if result:
            return result
        time.sleep(0.02)
    raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")


class Served:
    def __init__(self, test, scenario, *options, orders="", seed=1):
        scratch = tempfile.TemporaryDirectory()
        test.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.path = self.home / "game.montjoy"
        self.environment = dict(os.environ, HOME=scratch.name, XDG_DATA_HOME=scratch.name,
                                MONTJOY_INTERFACES=INTERFACES)
        self.cli("new", self.path, "--scenario", scenario, "--seed", seed, *options)
        self.cli("play", self.path, orders=orders)
        self.start()
        test.addCleanup(self.kill)

    def cli(self, *arguments, orders=""):
        return subprocess.run([os.environ["MONTJOY_CLI"], *map(str, arguments)], input=orders,
                              env=self.environment, check=True, capture_output=True,
                              text=True).stdout

    def start(self, *options):
        self.process = subprocess.Popen(
            [os.environ["MONTJOY_CLI"], "serve", self.path, "--listen", "127.0.0.1:0", *options],
            env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, text=True)
        self.links = dict(self.process.stdout.readline().rstrip("\n").split("\t") for _ in range(3))
        self.said = []
        self.reader = threading.Thread(target=self.said.extend, args=(self.process.stdout,))
        self.reader.start()

    def kill(self):
        was_running = self.process.poll() is None
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stdin.close()
        self.process.stdout.close()
        assert was_running, "".join(self.said)

    def umpire(self, order):
        """Gives an order on standard input, and returns the first line of the answer."""
        count = len(self.said)
        print(order, file=self.process.stdin, flush=True)
        return until(lambda: [line for line in self.said[count:] if line[0] != " "], order)[0]


class Seat:
    """It asks and listens as the page does."""

    def __init__(self, link, name=None, commands="", language="en"):
        parts = urlsplit(link)
        assert parts.hostname.startswith("127."), link
        self.host, self.token, self.language = parts.netloc, parts.path[1:], language
        self.frames, self.heard = {}, []
        if name:
            self.token = self.ask("POST", "/join", name=name, commands=commands)["token"]

    def open(self, method, path, body=None, headers=None, **query):
        connection = http.client.HTTPConnection(self.host, timeout=PATIENCE)
        connection.request(method, f"{path}?{urlencode({'token': self.token, **query})}", body,
                           {"Accept-Language": self.language, **(headers or {})})
        return connection.getresponse()

    def fetch(self, method, path, body=None, headers=None, **query):
        with self.open(method, path, body, headers, **query) as response:
            return response.status, response.read()

    def ask(self, method, path, **query):
        status, body = self.fetch(method, path, **query)
        assert status == 200, f"{path}: {status} {body.decode()}"
        return json.loads(body)

    def listen(self):
        def read(response):
            with response:
                for line in response:
                    name, _, value = line.decode().rstrip("\n").partition(": ")
                    if name == "event":
                        event = value
                    elif name == "data" and event != "beat":
                        self.heard.append((time.perf_counter(), event))
                        self.frames[event] = json.loads(value)
        self.frames.clear()
        self.listener = threading.Thread(target=read, args=(self.open("GET", "/events"),),
                                         daemon=True)
        self.listener.start()
        until(lambda: "seat" in self.frames, "the first frames")
        return self

    def order(self, order, **query):
        return self.ask("POST", "/order", **{"id": secrets.token_hex(8), "order": order,
                                             "position": self.frames["view"]["position"], **query})
