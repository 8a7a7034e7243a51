"""Runs that git drives: one SDK commit for each spec commit, and their pull requests."""
