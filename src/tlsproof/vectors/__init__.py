"""Test vectors: the cases, their answers, and their files."""
