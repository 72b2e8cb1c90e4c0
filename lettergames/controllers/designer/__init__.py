"""The sheet designer's and the library's controllers."""
