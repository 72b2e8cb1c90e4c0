"""Letter Snake and WordSnap for the desktop. Its public surface is in docs/developers/commands.md."""

__version__ = "0.2.0"
