"""A relay on loopback between a phone and a server of ours, which can be lost as Wi-Fi is."""

import socket
import threading
from urllib.parse import urlsplit


class Wifi:
    """Once it is lost, no connection that was open or is then opened ever carries another byte."""

    def __init__(self, test, link):
        place = urlsplit(link)
        assert place.hostname == "127.0.0.1", link
        self.server = place.hostname, place.port
        self.listener = socket.create_server(("127.0.0.9", place.port))
        self.link = link.replace("127.0.0.1", "127.0.0.9")
        self.sockets, self.dead = [self.listener], set()
        self.is_lost = self.is_deaf = False  # one that is deaf delivers requests, but no answers
        threading.Thread(target=self.accept, daemon=True).start()
        test.addCleanup(lambda: [each.close() for each in self.sockets])

    def accept(self):
        while True:
            try:
                self.sockets.append(phone := self.listener.accept()[0])
            except OSError:
                return
            if self.is_lost:
                continue
            try:
                self.sockets.append(server := socket.create_connection(self.server))
            except ConnectionRefusedError:
                phone.close()
                continue
            if self.is_deaf:
                self.dead.add(server)
            for ends in (phone, server), (server, phone):
                threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        try:
            while data := source.recv(65536):
                if source not in self.dead:
                    sink.sendall(data.replace(b"127.0.0.9", b"127.0.0.1"))
            if source not in self.dead:
                sink.shutdown(socket.SHUT_WR)
        except OSError:
            if source not in self.dead:
                sink.close()

    def lose(self, deaf=False):
        self.is_lost, self.is_deaf = not deaf, deaf
        self.dead.update(self.sockets)

    def restore(self):
        self.is_lost = self.is_deaf = False
