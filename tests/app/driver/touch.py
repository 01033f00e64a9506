"""A touch screen. Xvfb has none, so the window runs on GTK's Broadway display, and this stands in
for the browser that would show it and send it touches."""

import itertools
import os
import socket
import struct
import subprocess
import threading
import time

from . import PATIENCE

TOUCH, KEY_PRESS, KEY_RELEASE, ROUNDTRIP_DONE = 5, 7, 8, 14  # from a browser
WIDTH = 1024  # of the display, and so of the window
RETURN = 0xff0d
PAUSE = 0.1  # seconds
BEGIN, UPDATE, END = range(3)
NEW_SURFACE, MOVE_RESIZE, UPLOAD_TEXTURE, SET_NODES, ROUNDTRIP = 2, 8, 13, 15, 16
# The bytes that follow each kind of command that the display sends, but for data of its own length.
LENGTHS = {0: 3, 1: 0, 2: 10, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 3, 9: 4, 10: 0, 12: 2, 13: 8, 14: 4,
           15: 6, 16: 6}
DISPLAY = ":5"  # in this test's own runtime folder


class TouchScreen:
    def __init__(self, folder):
        self.environment = dict(GDK_BACKEND="broadway", BROADWAY_DISPLAY=DISPLAY,
                                XDG_RUNTIME_DIR=str(folder), GSK_RENDERER="broadway")
        self.process = subprocess.Popen(
            ["gtk4-broadwayd", "--unixsocket", folder / "browser", DISPLAY],
            env=dict(os.environ, **self.environment), stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + PATIENCE
        while not list(folder.glob("broadway*.socket")) and time.monotonic() < deadline:
            time.sleep(0.05)
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(folder / "browser"))
        self.socket.sendall(b"GET /socket HTTP/1.1\r\nHost: localhost\r\nOrigin: localhost\r\n"
                            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
        self.stream = self.socket.makefile("rb")
        while self.stream.readline().strip():
            pass
        self.fingers, self.frames = itertools.count(1), 0
        self.margin = 0  # the window's shadow
        self.lock = threading.Lock()
        self.serial, self.surface, self.began = 0, None, time.monotonic()
        threading.Thread(target=self.listen, daemon=True).start()

    def send(self, event, *arguments):
        now = int((time.monotonic() - self.began) * 1000) + 1
        data = struct.pack(f">{3 + len(arguments)}i", event, self.serial, now, *arguments)
        with self.lock:
            self.socket.sendall(bytes([0x82, 0x80 | len(data), 0, 0, 0, 0]) + data)

    def listen(self):
        try:
            while len(head := self.stream.read(2)) == 2:
                longer = {126: 2, 127: 8}.get(head[1])
                length = int.from_bytes(self.stream.read(longer), "big") if longer else head[1]
                self.obey(self.stream.read(length))
        except OSError:
            pass  # the display has been stopped

    def obey(self, data):
        """The window draws its next frame only when it has been told that the last was shown."""
        at = 0
        while at < len(data):
            command, self.serial = struct.unpack_from("<Bi", data, at)
            body, at = at + 5, at + 5 + LENGTHS[command]
            if command == NEW_SURFACE:
                self.surface = self.surface or struct.unpack_from("<H", data, body)[0]
            elif command == MOVE_RESIZE:
                moves, resizes = data[at - 1] & 1, data[at - 1] >> 1
                at += 4 * (moves + resizes)
                if resizes:
                    self.margin = (struct.unpack_from("<H", data, at - 4)[0] - WIDTH) // 2
            elif command in (UPLOAD_TEXTURE, SET_NODES):
                at += struct.unpack_from("<I", data, at - 4)[0] * (4 if command == SET_NODES else 1)
            elif command == ROUNDTRIP:
                self.frames += 1
                self.send(ROUNDTRIP_DONE, *struct.unpack_from("<Hi", data, body))

    def stop(self):
        self.process.terminate()
        self.process.wait()
        self.socket.close()

    def settle(self):
        """Waits until the window has stopped drawing."""
        seen = None
        while seen != self.frames:
            seen = self.frames
            time.sleep(6 * PAUSE)

    def stroke(self, *paths, hold=0):
        """Each path is a finger's points in the window, in order. They all go together."""
        fingers = [next(self.fingers) for _ in paths]
        steps = [(BEGIN, 0), *((UPDATE, n) for n in range(1, len(paths[0]))), (END, -1)]
        for kind, step in steps:
            time.sleep(hold if kind == END else 0)
            for finger, path in zip(fingers, paths):
                x, y = (round(along) + self.margin for along in path[step])
                self.send(TOUCH, kind, self.surface, finger, finger == fingers[0], x, y, x, y, 0)
            time.sleep(PAUSE)
        self.settle()

    def type(self, text):
        for key in text:
            for event in KEY_PRESS, KEY_RELEASE:
                self.send(event, RETURN if key == "\n" else ord(key), 0)


def line(x, y, right, down):
    return [(x + right * step / 4, y + down * step / 4) for step in range(5)]
