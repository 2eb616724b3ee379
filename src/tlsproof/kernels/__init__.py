"""Checking, compiling and timing the Jasmin kernels."""
