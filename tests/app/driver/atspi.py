"""Reads a program's accessibility tree, as a screen reader would, straight from the AT-SPI bus.

pyatspi asks for each node's name and children in turn, which takes seconds for a roster. The cache
interface gives the whole tree in one reply.
"""

import enum
from functools import cache
from typing import NamedTuple

import dbus
import dbus.lowlevel
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

ROOT = "/org/a11y/atspi/accessible/root"
EVENTS = "org.a11y.atspi.Event.Object"
WINDOW_COORDINATES = dbus.UInt32(1)
Gone = dbus.DBusException  # the widget went while it was being read

# The values of AtspiRole that tests name. GTK 4.8 calls a toggle button a push button, and a switch
# a check box; so do the tests.
ROLES = {2: "alert", 7: "check box", 11: "combo box", 23: "frame", 27: "image", 29: "label",
         31: "list", 32: "list item", 35: "menu item", 37: "page tab", 38: "page tab list",
         40: "password text", 43: "push button", 44: "radio button", 49: "scroll pane",
         51: "slider", 52: "spin button", 55: "table", 61: "text", 62: "push button", 79: "entry",
         88: "link", 98: "list box", 130: "check box"}


class State(enum.IntFlag):
    CHECKED = 1 << 4
    EXPANDED = 1 << 10
    FOCUSED = 1 << 12
    PRESSED = 1 << 20
    SELECTED = 1 << 23
    SENSITIVE = 1 << 24


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@cache
def bus():
    launcher = dbus.SessionBus().get_object("org.a11y.Bus", "/org/a11y/bus", introspect=False)
    return dbus.bus.BusConnection(launcher.GetAddress(dbus_interface="org.a11y.Bus"),
                                  mainloop=DBusGMainLoop())


def call(owner, path, method, *arguments):
    interface, _, name = f"org.a11y.atspi.{method}".rpartition(".")
    return bus().call_blocking(owner, path, interface, name, None, arguments, timeout=120)


def take_in_events():
    while GLib.MainContext.default().iteration(False):
        pass


class Node:
    """A widget as it stood when the tree was read."""

    def __init__(self, owner, item):
        (_, self.path), _, (_, self.parent_path), self.index, self.n_children = item[:5]
        self.owner, self.interfaces = owner, item[5]
        self.name, self.role = str(item[6]), ROLES.get(item[7], "other")
        self.states = int(item[9][0])
        self.children = []

    def had(self, state):
        return bool(self.states & state)

    def has(self, state):
        return bool(call(self.owner, self.path, "Accessible.GetState")[0] & state)

    @property
    def description(self):
        return str(bus().call_blocking(self.owner, self.path, dbus.PROPERTIES_IFACE, "Get", "ss",
                                       ["org.a11y.atspi.Accessible", "Description"]))

    def box(self):
        if "org.a11y.atspi.Component" not in self.interfaces:
            return Box(0, 0, 0, 0)
        return Box(*map(int, call(self.owner, self.path, "Component.GetExtents",
                                  WINDOW_COORDINATES)))

    def walk(self):
        """All that it holds, the last child first, since what lies on top comes last."""
        for child in reversed(self.children):
            yield child
            yield from child.walk()


class Program:
    def __init__(self, owner):
        self.owner = owner
        self.windows, self.nodes = [], {}  # as last read, and by path
        self.restless = set()  # the paths of nodes that have lost a child
        for signal, heard in (("ChildrenChanged", self._on_children),
                              ("PropertyChange", self._on_property)):
            bus().add_signal_receiver(heard, signal, EVENTS, owner, path_keyword="path")

    def _on_children(self, change, _index, _detail, child, *_, path):
        self.restless.add(path)
        if change == "remove" and path in self.nodes:
            node = self.nodes[path]
            node.children = [each for each in node.children if each.path != child[1]]

    def _on_property(self, name, _detail, _other, value, *_, path):
        if name == "accessible-name" and path in self.nodes:
            self.nodes[path].name = str(value)

    @staticmethod
    def with_pid(pid):
        """None until the program has a window."""
        for owner, _ in call("org.a11y.atspi.Registry", ROOT, "Accessible.GetChildren"):
            if bus().call_blocking(dbus.BUS_DAEMON_NAME, dbus.BUS_DAEMON_PATH,
                                   dbus.BUS_DAEMON_IFACE, "GetConnectionUnixProcessID", "s",
                                   [owner]) == pid and call(owner, ROOT, "Accessible.GetChildren"):
                return Program(owner)
        return None

    def top_of_pane(self, node):
        """The height above which a widget has been scrolled out of sight."""
        while node and node.role != "scroll pane":
            node = self.nodes.get(node.parent_path)
        return max(node.box().y, 0) if node else 0

    def frame_paths(self):
        return [path for _, path in call(self.owner, ROOT, "Accessible.GetChildren")]

    def _ask_children(self, paths, lists):
        """Asks for all at once, so that the replies are not waited for one by one."""
        def ask(path):
            def take(reply):
                answered = isinstance(reply, dbus.lowlevel.MethodReturnMessage)
                lists[path] = [child for _, child in reply.get_args_list()[0]] if answered else []
            return bus().send_message_with_reply(dbus.lowlevel.MethodCallMessage(
                self.owner, path, "org.a11y.atspi.Accessible", "GetChildren"), take)
        for pending in [ask(path) for path in paths]:
            pending.block()

    def _read_cache(self):
        items = call(self.owner, "/org/a11y/atspi/cache", "Cache.GetItems")
        return {node.path: node for node in (Node(self.owner, item) for item in items)}

    def frames(self):
        """The cache holds hidden nodes, and lacks those that nobody has asked for yet. So a node
        is asked for its children wherever there is cause to doubt what the cache says."""
        nodes = self._read_cache()
        take_in_events()
        lists = {}
        for node in sorted(nodes.values(), key=lambda node: node.index):
            lists.setdefault(node.parent_path, []).append(node.path)
        level = [ROOT] + [path for path, node in nodes.items() if path in self.restless
                          or len(lists.get(path, [])) != node.n_children]
        lacking = False
        while level:
            self._ask_children(level, lists)
            level = [child for path in level for child in lists[path] if child not in nodes]
            lacking |= bool(level)
        if lacking:
            nodes = self._read_cache()
        for path, node in nodes.items():
            node.children = [nodes[child] for child in lists.get(path, []) if child in nodes]
        self.windows, self.nodes = [nodes[path] for path in lists[ROOT] if path in nodes], nodes
        return self.windows

    def known_frames(self):
        """The last reading, less what has gone since and with names that have changed. It lacks
        what is new, which GTK does not announce."""
        paths = self.frame_paths()  # the reply comes after any signal that was on its way
        take_in_events()
        return self.windows if paths == [frame.path for frame in self.windows] else []

    def listen(self, state, heard):
        """Calls heard(path) from take_in_events() for each node that gains the state, such as
        "focused". Returns what stops it."""
        call("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "Registry.RegisterEvent",
             f"object:state-changed:{state}", dbus.Array([], "s"), "")

        def on_change(_state, gained, *_, path):
            if gained:
                heard(path)
        return bus().add_signal_receiver(on_change, "StateChanged", EVENTS, self.owner,
                                         path_keyword="path", arg0=state).remove
