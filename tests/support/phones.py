"""Phones for tests: a bare WebSocket client that keeps every byte, and helpers for the laptop's side."""

import json
import select
import socket
import struct
from urllib.parse import urlsplit

_open = []  # so that a phone which nobody refers to stays connected


def switch_on(app):
    """The link in the QR code."""
    app.window.run("phones")
    link = app.card.code.link
    app.click("Done")
    return link


def join(app, name, *, typed=False):
    if not app.window.phones.host.is_on:
        switch_on(app)
    phone = Phone(app.window.phones.host.link, app.wait_until)
    if typed:
        phone.send(do="name", name=name)
    else:
        phone.press(name)
    return phone


def hang_up():
    while _open:
        _open.pop().close()


def request(address, path="/", method="GET", **headers):
    """The bytes of an HTTP request. A header of None is left out."""
    headers = {"Host": address, **{name.replace("_", "-"): value for name, value in headers.items()}}
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value is not None)
    return f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode()


def upgrade(address, **headers):
    usual = {"Origin": f"http://{address}", "Sec_WebSocket_Key": "A" * 22 + "==", "Sec_WebSocket_Version": 13}
    return request(address, "/socket", Connection="Upgrade", Upgrade="websocket", **usual | headers)


def connect(address):
    ip, port = address.split(":")
    assert ip.startswith("127."), "tests use loopback only"
    return socket.create_connection((ip, int(port)), timeout=20)


def fetch(address, data):
    """The status, and all that came back."""
    with connect(address) as connection:
        connection.sendall(data)
        answer = connection.makefile("rb").read()
    return int(answer[9:12]), answer


class Phone:
    """Speaks as the page does. `wait` runs the laptop until a condition holds."""

    def __init__(self, link, wait, token=None, hello=True):
        self.link, self.wait, self.socket = link, wait, connect(address := urlsplit(link).netloc)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.received, self.messages, self.parts = bytearray(), [], {}
        self.is_closed, self.number, self._read_to = False, 0, None
        self.socket.sendall(upgrade(address))
        _open.append(self)
        if hello:
            self.until(lambda: self._read_to)
            self.send_text(json.dumps({"do": "hello", "secret": urlsplit(link).fragment, "token": token}))
            self.until(lambda: self.parts)

    def __getitem__(self, name):
        self.read()
        return self.parts.get(name)

    def until(self, condition):
        self.wait(lambda: self.read() or condition())

    def send_text(self, text, kind=1):
        data = text.encode()
        length = bytes([128 | len(data)]) if len(data) < 126 else struct.pack("!BH", 128 | 126, len(data))
        self.socket.sendall(bytes([128 | kind]) + length + bytes(4) + data)  # masked with zeros

    def post(self, **message):
        self.number += 1
        self.send_text(json.dumps({"number": self.number, "position": self["position"], **message}))

    def send(self, **message):
        """And wait for the answer."""
        self.post(**message)
        self.until(lambda: self.parts.get("answered") == self.number or self.is_closed)

    def press(self, label):
        holders = [
            self["question"],
            self["message"],
            self.parts,
            {"buttons": [(self["prompt"] or {}).get("offer")]},
        ]
        buttons = [button for holder in holders if holder for button in holder.get("buttons") or () if button]
        self.send(**next(button["send"] for button in buttons if button["label"].startswith(label)))

    def spell(self, word):
        for letter in word:
            self.send(do="type", letter=letter)

    def close(self):
        self.socket.close()
        self.is_closed = True

    def read(self):
        while not self.is_closed and select.select([self.socket], [], [], 0)[0]:
            try:
                data = self.socket.recv(1 << 20)
            except ConnectionError:
                data = b""
            self.received += data
            if not data:
                self.close()
        if self._read_to is None and b"\r\n\r\n" in self.received:
            self._read_to = self.received.index(b"\r\n\r\n") + 4
        while self._read_to and self._take_frame():
            pass

    def _take_frame(self):
        head = self.received[self._read_to : self._read_to + 10]
        extra = {126: 2, 127: 8}.get(head[1], 0) if len(head) > 1 else 0
        if len(head) < 2 + extra:
            return False
        start = self._read_to + 2 + extra
        end = start + (int.from_bytes(head[2 : 2 + extra], "big") if extra else head[1])
        if end > len(self.received):
            return False
        self._read_to, kind = end, head[0] & 15
        if kind == 1:
            self.messages.append(message := json.loads(self.received[start:end]))
            self.parts |= message.get("parts", {})
        elif kind == 9 and not self.is_closed:
            self.send_text("", 10)
        elif kind == 8:
            self.close()
        return True
