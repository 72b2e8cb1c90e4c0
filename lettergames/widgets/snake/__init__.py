"""Letter Snake's widgets."""
