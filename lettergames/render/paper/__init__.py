"""Pages for paper, measured in tenths of a millimetre."""
