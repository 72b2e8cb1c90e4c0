"""The rules: plain Python, with no Qt, no files and no clock."""
