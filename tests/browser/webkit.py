"""WebKitGTK by its WebDriver. Playwright can drive only a WebKit of its own."""

import json
import os
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection

from tests.browser.servers import running
from tests.browser.visitor import PATIENCE


@contextmanager
def webkit(driver, home):
    """A window on a screen that nobody sees, with a new profile in `home`."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # Pages see reduced motion.
    quietly = partial(running, stderr=subprocess.DEVNULL)
    with ExitStack() as stack:
        screen = stack.enter_context(
            quietly(
                "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=subprocess.PIPE
            )
        )
        display = f":{int(screen.stdout.readline())}"
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        stack.enter_context(quietly(driver, f"--port={port}", env=env, stdout=subprocess.DEVNULL))
        window = Window(port)
        stack.callback(window.call, "DELETE", "")
        yield window


def wait_for(find, what):
    deadline = time.monotonic() + PATIENCE / 1000
    while not (found := find()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


class Window:
    def __init__(self, port):
        self._port, self._session = port, ""
        wait_for(self._is_listening, "the driver")
        session = self.call(
            "POST", "", capabilities={"alwaysMatch": {"timeouts": {"script": PATIENCE}}}
        )
        self._session = f"/{session['sessionId']}"

    def _is_listening(self):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self._port)):
            return True
        return False

    def call(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE / 1000)
        text = json.dumps(body) if method == "POST" else None
        connection.request(method, f"/session{self._session}{path}", text)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.call("POST", "/execute/sync", script=script, args=arguments)

    def wait_for(self, selector):
        find = "(selector) => document.querySelector(selector) !== null"
        wait_for(lambda: self.evaluate(find, selector), selector)

    def stroke(self, *points):
        """Press the mouse at the first point, and let go at the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        steps = [
            first,
            {"type": "pointerDown", "button": 0},
            *rest,
            {"type": "pointerUp", "button": 0},
        ]
        self.call(
            "POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}]
        )

    def screenshot(self):
        return b64decode(self.call("GET", "/screenshot"))
