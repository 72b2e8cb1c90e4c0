"""The stored players, and who takes which seat."""
