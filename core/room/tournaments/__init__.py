"""Tournaments: signing up, the levels, moving players between tables, prizes and seasons."""
