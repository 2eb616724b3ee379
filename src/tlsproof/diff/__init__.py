"""Diffs an implementation against the vectors, through its adapter."""
