"""What packaging/build.py and the PyInstaller specs are made of."""
