"""The files that people exchange: sheets and saved games."""
