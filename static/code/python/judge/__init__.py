"""Runs a solution in Python, as ../../protocol.d.ts describes."""
