"""The window, its menus, the home screen and the way between screens."""
