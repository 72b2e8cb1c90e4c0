"""Classes, and the weekly sets of spelling sheets that are made for them."""
