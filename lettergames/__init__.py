"""Letter Snake and WordSnap for the desktop. The public Python surface is in docs/commands.md."""

__version__ = "0.2.0"
