"""Machine-checked claims, an executable specification and test vectors for TLS handshakes."""
