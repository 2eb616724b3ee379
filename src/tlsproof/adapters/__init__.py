"""The adapters that ship inside the package."""
