"""Real Chromium at a phone's size, driven by taps through ChromeDriver."""

import base64
import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from served import PATIENCE, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
         *(["--no-sandbox"] if os.geteuid() == 0 else [])]
# Chromium counts loopback as secure. A phone will not count the laptop so.
AS_INSECURE = """
for (const name of ["wakeLock", "serviceWorker", "clipboard", "mediaDevices", "locks", "storage",
                    "share"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
delete window.caches;
Object.defineProperty(window, "isSecureContext", {value: false});
"""
FIND = """
const [pattern] = arguments;
const nameOf = (e) => (e.getAttribute("aria-label") || e.innerText || "").replace(/\\s+/g, " ");
return [...document.querySelectorAll("footer button, footer input"),
        ...document.querySelectorAll("button, summary, input, label")].find((e) =>
  e.checkVisibility() && !e.disabled && new RegExp(`^(${pattern})$`).test(nameOf(e).trim()));
"""
FAULTS = """
const faults = [];
for (const e of document.querySelectorAll("body, main, footer, .sheet, nav, button"))
  if (e.scrollWidth > e.clientWidth + 1) faults.push(`too wide: ${e.tagName} ${e.innerText}`);
for (const e of document.querySelectorAll("button, input, summary")) {
  const box = e.getBoundingClientRect();
  if (!e.checkVisibility() || e.closest(".watch")) continue;
  if (Math.min(box.width, box.height) < 36) faults.push(`too small: ${e.outerHTML}`);
  if (!(e.getAttribute("aria-label") || e.innerText || e.closest("label")))
    faults.push(`no name: ${e.outerHTML}`);
}
return faults;
"""


class Phone:
    def __init__(self, test, language="en", size=(360, 640)):
        profile = tempfile.mkdtemp()
        test.addCleanup(shutil.rmtree, profile, ignore_errors=True)
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE,
                                       stderr=subprocess.DEVNULL, text=True,
                                       env=dict(os.environ, HOME=profile, TMPDIR=profile))
        self.session = ""
        test.addCleanup(self.quit)
        self.port = next(int(found[1]) for line in self.driver.stdout
                         if (found := re.search(r"successfully on port (\d+)", line)))
        options = {"binary": shutil.which("chromium"),
                   "args": [*FLAGS, f"--user-data-dir={profile}/profile",
                            f"--accept-lang={language}"],
                   "mobileEmulation": {"deviceMetrics": {
                       "width": size[0], "height": size[1], "pixelRatio": 1, "touch": True}}}
        self.session = "/session/" + self.call("/session", capabilities={"alwaysMatch": {
            "goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}
        }})["sessionId"]
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=AS_INSECURE)

    def call(self, path, method="POST", **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=4 * PATIENCE)
        connection.request(method, self.session + path,
                           json.dumps(body) if method == "POST" else None)
        response = connection.getresponse()
        value = json.loads(response.read())["value"]
        connection.close()
        if response.status != 200:
            raise RuntimeError(value["message"])
        return value

    def quit(self):
        try:
            if self.session:
                self.call("", "DELETE")
        finally:
            self.driver.kill()
            self.driver.wait()
            self.driver.stdout.close()

    def devtools(self, command, **parameters):
        return self.call("/goog/cdp/execute", cmd=command, params=parameters)

    def run(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def visit(self, link):
        assert link.startswith("http://127."), link
        self.call("/url", url=link)

    def text(self):
        return re.sub(r"\s+", " ", self.run("return document.body.innerText"))

    def sees(self, pattern):
        return until(lambda: re.search(pattern, self.text()), lambda: f"{pattern}: {self.text()}")

    def lacks(self, pattern):
        until(lambda: not re.search(pattern, self.text()), lambda: f"no {pattern}: {self.text()}")

    def act(self, name, action, **body):
        """On the control whose name matches. The page may replace it meanwhile."""
        def attempt():
            element = self.run(FIND, name)
            try:
                return element and not self.call(f"/element/{element[ELEMENT]}/{action}", **body)
            except RuntimeError as error:
                assert re.search("stale|intercepted|not interactable", str(error)), error
        until(attempt, lambda: f"a control called {name}: {self.text()}")

    def tap(self, *names):
        for name in names:
            self.act(name, "click")

    def type(self, selector, text):
        element = until(lambda: self.run("return document.querySelector(arguments[0])", selector),
                        selector)
        self.call(f"/element/{element[ELEMENT]}/value", text=str(text))

    def tap_base(self, unit, ahead=0):
        """Or so many pixels up the screen from it."""
        x, y = until(lambda: self.run("""
            const base = document.querySelector(`polygon[data-unit=${arguments[0]}]`);
            if (!base) return null;
            base.scrollIntoView({block: "center", inline: "center"});
            const box = base.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];""", unit), unit)
        for kind, points in ("touchStart", [{"x": x, "y": y - ahead}]), ("touchEnd", []):
            self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def join(self, link, name, *commands, button="Join"):
        self.visit(link)
        self.type("input", name)
        self.tap(*commands, button)
        self.sees(f"{re.escape(name)} · ")

    def lock(self):
        """As a locked screen does: the page is hidden, and then stopped."""
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=False)
        self.devtools("Page.setWebLifecycleState", state="frozen")

    def unlock(self):
        self.devtools("Page.setWebLifecycleState", state="active")
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=True)

    def faults(self):
        """In its layout, and in its console, but for a connection that has failed."""
        return self.run(FAULTS) + [line["message"] for line in self.call("/se/log", type="browser")
                                   if line["source"] != "network"]

    def screenshot(self, path):
        until(lambda: self.run("return [...document.images].every((i) => i.complete)"), "pictures")
        time.sleep(0.3)
        Path(path).write_bytes(base64.b64decode(self.call("/screenshot", "GET")))
