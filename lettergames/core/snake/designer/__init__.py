"""Designing a sheet: the design, and the tools that fill and review it."""
