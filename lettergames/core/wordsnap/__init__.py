"""The rules of WordSnap."""
