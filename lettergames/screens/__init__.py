"""Screens arrange widgets and connect them to controllers."""
