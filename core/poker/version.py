"""Which rules these are."""

RULES_VERSION = 1
"""Raise it with any change that could make a hand in progress go on differently.

A stored hand in progress that carries another version is called off, and not continued.
"""
