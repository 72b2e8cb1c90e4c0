"""Tables with cells to tick."""
