"""The parts of the print screen."""
