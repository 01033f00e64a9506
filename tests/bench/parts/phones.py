"""The umpire's Enter with 30 seats connected, and how soon a phone is up to date again."""

import multiprocessing
import selectors
import shutil
import socket
import subprocess
import sys
import time
import unittest
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

import driver
import stopwatch
from kit import CLI, ORDERS_A_RUN, RUNS, Bench, Row, in_ms, medians, ratio, side_by_side
from stopwatch import Cost

sys.path.append(str(Path(__file__).resolve().parents[2] / "phones"))
from chromium import Phone  # noqa: E402
from served import INTERFACES, Seat, Served  # noqa: E402
from wifi import Wifi  # noqa: E402

PLAYERS_A_SIDE, WATCHERS = 14, 2
NOTE_ARRIVAL = """
const [text] = arguments;
window.arrived = 0;
new MutationObserver((changes, observer) => {
  if (!document.body.innerText.includes(text)) return;
  window.arrived = Date.now();
  observer.disconnect();
}).observe(document.body, {subtree: true, childList: true, characterData: true});
"""


def within(what: str, seconds: float, most: float) -> Row:
    return Row(what, in_ms(seconds), "", "", f"≤ {most * 1000:,.0f} ms", seconds <= most)


def seat_everyone(bench: Bench, path: Path) -> list[Seat]:
    """Half of them are French. The window then serves them as soon as it opens that path."""
    with subprocess.Popen([CLI, "serve", path, "--listen", "127.0.0.1:0"], text=True,
                          env=bench.environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            *sides, watch = (server.stdout.readline().split()[1] for _ in range(3))
            return [Seat(link, name, language=("en", "fr")[n % 2]) for link in (*sides, watch)
                    for n in range(WATCHERS if link == watch else PLAYERS_A_SIDE)
                    for name in [None if link == watch else f"Player {n}"]]
        finally:
            server.kill()


def listen(seats: list[Seat], pipe: Connection) -> None:
    """In a process of its own. Given a time, it says when each seat next had a whole view."""
    ready = selectors.DefaultSelector()
    ready.register(pipe, selectors.EVENT_READ)
    heard: list[list[float]] = [[] for _ in seats]
    for seat, times in zip(seats, heard):
        host, port = seat.host.split(":")
        stream = socket.create_connection((host, int(port)))
        stream.sendall(f"GET /events?token={seat.token} HTTP/1.1\r\nHost: {seat.host}\r\n"
                       f"Accept-Language: {seat.language}\r\n\r\n".encode())
        ready.register(stream, selectors.EVENT_READ, (stream, bytearray(), times))
    while True:
        for key, _ in ready.select():
            if not key.data:
                since = pipe.recv()
                pipe.send([min((at for at in times if at > since), default=0) for times in heard])
                continue
            stream, unread, times = key.data
            unread += stream.recv(1 << 20)
            *events, unread[:] = unread.split(b"\n\n")
            times += [time.perf_counter() for event in events if b"event: view" in event]


def shoot(bench: Bench, pid: int, path: Path, pipe: Connection, delays: list[float]) -> Cost:
    driver.xdotool("type", "--delay", 5, "e1 f2 52")
    bench.screen.last_frame(pid)
    start = time.perf_counter()
    cost = bench.time_until_drawn(pid, lambda: bench.screen.press("Return"))
    pipe.send(start)
    arrivals = pipe.recv()
    if 'order="fire E1 F2' not in path.read_text() or not all(arrivals):
        raise RuntimeError("the shot did not reach every seat")
    delays.append(max(arrivals) - start)
    driver.xdotool("key", "ctrl+z")
    bench.screen.last_frame(pid)
    return cost


def measure_enter(bench: Bench) -> Iterator[Row]:
    battle, played = bench.home / "phones.montjoy", bench.home / "played.montjoy"
    stopwatch.run(CLI, "new", battle, "--scenario", "agincourt", "--seed", 1)
    stopwatch.run(CLI, "play", battle, "next bound")
    bench.environment["MONTJOY_INTERFACES"] = INTERFACES
    delays: list[float] = []

    def with_seats() -> Cost:
        seats = seat_everyone(bench, Path(shutil.copy(battle, played)))
        ours, theirs = multiprocessing.Pipe()
        listener = multiprocessing.get_context("fork").Process(target=listen, args=(seats, theirs))
        with bench.playing(battle) as (pid, path):
            listener.start()
            try:
                bench.screen.last_frame(pid)
                return medians([shoot(bench, pid, path, ours, delays) for _ in range(ORDERS_A_RUN)])
            finally:
                listener.kill()
                shutil.rmtree(bench.home / ".local/share/montjoy/phones")

    def with_none() -> Cost:
        with bench.playing(battle) as (pid, path):
            return medians([bench.shoot(pid, path) for _ in range(ORDERS_A_RUN)])

    seated, alone = side_by_side(with_seats, with_none)
    yield ratio("Enter to the drawn frame with 30 seats connected, against phones off",
                seated.seconds, alone.seconds, 1.2)
    yield within("From that Enter until the last seat has the change", median(delays), 0.1)


def measure_return(test: unittest.TestCase) -> Iterator[Row]:
    """Each absence is a little longer than the last, so as to end at every point of a retry."""
    served = Served(test, "agincourt")
    wifi = Wifi(test, served.links["french"])
    phone = Phone(test)
    phone.join(wifi.link, "Anne")

    def slowest(leave: Callable[[], object], come_back: Callable[[], object]) -> float:
        delays = []
        for run in range(RUNS):
            text = f"Mark {time.time()}"
            phone.run(NOTE_ARRIVAL, text)
            leave()
            if served.process.poll() is None:
                served.umpire(f"note {text}")
            else:
                served.cli("play", served.path, f"note {text}")
            time.sleep(2 + 1.5 * run / RUNS)
            start = time.time()
            come_back()
            phone.sees(text)
            delays.append(phone.run("return window.arrived") / 1000 - start)
        return float(max(delays))

    yield within("Until a phone is up to date after lost Wi-Fi, at the slowest",
                 slowest(wifi.lose, wifi.restore), 2)
    yield within("The same after a restart of the server", slowest(served.kill, served.start), 2)
    yield within("The same after a locked screen", slowest(phone.lock, phone.unlock), 2)


def measure(bench: Bench) -> Iterator[Row]:
    yield from measure_enter(bench)
    test = unittest.TestCase()
    try:
        yield from measure_return(test)
    finally:
        test.doCleanups()
