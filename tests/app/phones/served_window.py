"""What the tests of the window with phones share."""

import re
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
sys.path += [str(TESTS / "app"), str(TESTS / "phones")]
from driver import WindowTest, main  # noqa: E402, F401
from served import INTERFACES, Seat, until  # noqa: E402, F401
from chromium import Phone  # noqa: E402, F401


class ServedWindowTest(WindowTest):
    def launch(self, *arguments, environment=(), **options):
        mocked = dict(environment, MONTJOY_INTERFACES=INTERFACES)
        return super().launch(*arguments, environment=mocked, **options)

    def invite(self, window):
        """Opens the invitation, and returns its links: a side's, the one to watch, the other's."""
        window.key("ctrl+j")
        window.focus("Invite players")
        return self.links(window)

    def links(self, window):
        def read():
            found = [name for name in reversed(window.names()) if re.match(r"http://127\.", name)]
            return list(dict.fromkeys(found)) if len(set(found)) == 3 else None
        return window.wait(read, "three links")

    def back_to_battle(self, window, title):
        window.key("Escape")
        window.gone("Turn phones off")
        window.focus(title)

    def scanned(self, window):
        """What a camera makes of the screen."""
        picture = self.home / "screen.png"
        window.screenshot(picture)
        return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", picture],
                              capture_output=True, text=True).stdout.split()
