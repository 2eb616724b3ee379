"""Live checks of a TLS 1.3 server or client, with the specification as the other end."""
