"""The painters of WordSnap."""
