"""A phone that joins a game of WordSnap and plays CAT: python phone.py COMMAND...

The command starts the app with --phones. The first seat's rack must begin with those three letters.
"""

import asyncio
import subprocess
import sys
from typing import Any

import aiohttp

_PATIENCE = 90  # seconds


async def play(link: str) -> None:
    address, secret = link.split("/#")
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        for path in ("/", "/main.js", "/page.css", "/AtkinsonHyperlegibleNext_700Bold.ttf"):
            await (await session.get(address + path)).read()
        socket = await session.ws_connect(f"{address}/socket", origin=address)
        parts: dict[str, Any] = {}

        async def send(number: int, **message: object) -> None:
            await socket.send_json({"number": number, "position": parts.get("position"), **message})
            while parts.get("answered") != number:
                parts.update((await socket.receive_json())["parts"])

        await send(0, do="hello", secret=secret)
        await send(1, **parts["message"]["buttons"][0]["send"])
        for slot in range(3):
            await send(2 + slot, do="lay", slot=slot)
        await send(5, do="confirm")
        await socket.close()


def main() -> None:
    app = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True)
    try:
        link = app.stdout.readline().strip() if app.stdout else ""
        if not link.startswith("http://127.0.0.1:"):
            sys.exit(f"The app printed {link!r} in place of a link.")
        asyncio.run(asyncio.wait_for(play(link), _PATIENCE))
    finally:
        app.kill()


if __name__ == "__main__":
    main()
