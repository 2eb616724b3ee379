"""Checks a recorded handshake against the specification, step by step."""
