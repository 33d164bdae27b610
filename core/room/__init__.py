"""Clubs, tables and tournaments. The loose files here are the transitions that span folders.

A transition is a plain function of a `Room`. It puts new values on the room's shelves or raises
a `Refusal`, and does no input or output: the dealer commits what it did, or undoes it.
"""
