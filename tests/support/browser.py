"""The page in a real Chromium. Playwright has a thread of its own, so that the window keeps running."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Browser:
    """Chromium, driven from a thread of its own."""

    def __init__(self):
        from playwright.sync_api import sync_playwright

        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.run(lambda: sync_playwright().start())
        self.chromium = self.run(self._playwright.chromium.launch, executable_path=CHROMIUM, args=_OFFLINE)

    def run(self, function, *arguments, **keywords):
        future = self._thread.submit(function, *arguments, **keywords)
        while not future.done():
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.003)
        return future.result()

    def close(self):
        self.run(self.chromium.close)
        self.run(self._playwright.stop)
        self._thread.shutdown()


class Screen:
    """One phone's page, used by touch alone."""

    def __init__(self, browser, link, width=390, height=844, **options):
        self.run, self.errors, self.urls = browser.run, [], []
        size = {"width": width, "height": height}
        self.context = self.run(
            browser.chromium.new_context, viewport=size, has_touch=True, is_mobile=True, **options
        )
        self.run(self._open, link)

    def _open(self, link):
        self.page = page = self.context.new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        page.on("request", lambda request: self.urls.append(request.url))
        page.goto(link)

    def find(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str)).first

    def tap(self, name, within="body"):
        self.run(lambda: self.find(name, within).tap())

    def tap_at(self, x, y):
        self.run(self.page.touchscreen.tap, x, y)

    def middle_of(self, selector):
        box = self.run(lambda: self.page.locator(selector).first.bounding_box())
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_board(self, x, y):
        """Where a point of the sheet or the table is on the screen."""
        script = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
        point = self.run(self.page.evaluate, script, [x, y])
        return point["x"], point["y"]

    def touch(self, *paths):
        """Move one finger along each path, all at once."""

        def move():
            session = self.context.new_cdp_session(self.page)
            for step, points in enumerate([*zip(*paths, strict=True), ()]):
                kind = "touchStart" if not step else "touchMove" if points else "touchEnd"
                fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        self.run(move)

    def drag(self, start, end):
        self.touch([start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), end, end])

    def shows(self, text, within="body"):
        """Wait until it does."""
        self.run(lambda: self.page.locator(within).get_by_text(text).filter(visible=True).first.wait_for())

    def text(self, selector):
        return self.run(lambda: self.page.locator(selector).inner_text())

    def type_name(self, name):
        self.run(lambda: self.page.get_by_label("Your name").fill(name))
        self.tap("Join")

    def resize(self, width, height):
        self.run(self.page.set_viewport_size, {"width": width, "height": height})

    def evaluate(self, script):
        return self.run(self.page.evaluate, script)

    def close(self):
        self.run(self.context.close)
