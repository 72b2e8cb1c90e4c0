"""The sheet designer's widgets."""
