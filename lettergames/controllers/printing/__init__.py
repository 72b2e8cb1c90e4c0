"""Printing: what to print, and sending it to a file or a printer."""
