"""Runs the provers, keeps their evidence, and turns it into verdicts. It fails closed."""
